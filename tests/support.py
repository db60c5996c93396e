"""What the unit and browser tests share: known wins, arranged positions and random play."""

import json
import random
from base64 import b64encode
from collections import Counter, defaultdict
from datetime import date, timedelta
from pathlib import Path

import pytest

import patience
from patience.adviser.casual import casual_game
from patience.app.address import address_of
from patience.app.controller import Controller
from patience.app.intents import PlayMove
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.storage.keys import reader_for
from patience.storage.records import Records
from patience.storage.store import MemoryStorage, StorageError, Store

DATA = Path(__file__).parent / "data"
RANKS, SUITS = "A23456789TJQK", "CDHS"


def records(name):
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


WINS = records("wins.jsonl") + records("wins-five.jsonl") + records("wins-more.jsonl")
VARIANTS = [variant for game in patience.GAMES.values() for variant in game.variants()]

TABLES = {(360, 640): (360, 496), (640, 360): (552, 324), (1280, 720): (1280, 620)}
"""For each size of screen, the size of table that the bars leave."""


def first_win(game_id):
    """A game's first known win under its default options."""
    return next(win for win in WINS if win["game"] == game_id and not win.get("options"))


def shortest_win(game_id):
    return min((win for win in WINS if win["game"] == game_id), key=lambda win: len(win["line"].split()))


def win_for(variant):
    """A known win that can be recast to a variant: one with the same pack."""
    wins = (win for win in WINS if win["game"] == variant.game.id)
    return next(win for win in wins if opening(win).variant.pack == variant.pack)


def opening(win):
    """The position that a known win starts from."""
    return patience.deal(win["game"], win["deal"], **win.get("options", {}))


def played(position, line):
    """The position after moves written with spaces between them."""
    for move in line.split():
        position = position.play(move)
    return position


def positions(win):
    """Every position of a known win, from its opening on."""
    path = [opening(win)]
    for move in win["line"].split():
        path.append(path[-1].play(move))
    return path


def walk(position, seed, steps):
    """A list of the position and those that random moves lead to. It ends early if the moves run out."""
    chance, path = random.Random(seed), [position]
    while len(path) <= steps and (moves := path[-1].moves()):
        path.append(path[-1].play(chance.choice(moves)))
    return path


def piles(position):
    """Each pile as the notation writes it: `{"t2": "[JS] TS", ...}`."""
    lines = (line.partition(":") for line in str(position).splitlines())
    return {name: cards.strip() for name, _, cards in lines if name not in ("game", "redeals")}


def cards(position):
    """Every card on the table, written face up."""
    return [card.strip("[]") for pile in piles(position).values() for card in pile.split()]


def recast(position, variant):
    """The same cards under other options of their game, with every redeal still to come."""
    text = "\n".join(f"{name}: {pile}" for name, pile in piles(position).items())
    if variant.options.get("piles") == "open":
        text = text.replace("[", "").replace("]", "")
    return patience.parse(f"game: {variant}\n{text}")


def arranged(text):
    """A whole position from the piles that matter: `arranged("game: klondike; t1: 9S; t2: 8H; t3:")`.

    A semicolon may stand for a line break, and `JC..2C` for a suit's cards going up. Each tableau pile left
    out gets one spare card, so that there is no space unless one is asked for. The other spares go where
    `...` is written, or else to the first of the stock and the last tableau piles to be left out.
    """
    lines = (line.partition(":") for line in text.replace(";", "\n").splitlines() if line.strip())
    given = {
        label.strip(): [card for word in words.split() for card in _spelled_out(word)]
        for label, _, words in lines
    }
    game, *options = given["game"]
    dealt = patience.deal(game, 1, **dict(option.split("=") for option in options))
    used = Counter(word.strip("[]") for words in given.values() for word in words)
    # Kings come first: they are the spares least likely to offer a move.
    spares = sorted((Counter(cards(dealt)) - used).elements(), key=lambda c: (-RANKS.index(c[0]), c[1]))

    left_out = [name for name in piles(dealt) if name not in given]
    tableau = [name for name in left_out if name.startswith("t")]
    for name in tableau:
        given[name], spares = spares[:1], spares[1:]
    if spares and not any("..." in words for words in given.values()):
        if not (homes := ["s"] if "s" in left_out else tableau):
            raise ValueError("write ... where the spare cards should go")
        given.setdefault(homes[-1], []).insert(0, "...")
    text = "\n".join(f"{label}: {' '.join(words)}" for label, words in given.items())
    return patience.parse(text.replace("...", " ".join(spares)))


def _spelled_out(word):
    if word == "..." or ".." not in word:
        return [word]
    (first, suit), (last, _) = word.split("..")
    ranks = (RANKS * 2)[RANKS.index(first) :]
    return [rank + suit for rank in ranks[: ranks.index(last) + 1]]


def refused(position, move):
    """Why a move is illegal. Fails if the move is offered or can be played."""
    assert move not in map(str, position.moves())
    with pytest.raises(patience.IllegalMove) as caught:
        position.play(move)
    return str(caught.value)


def legal(position):
    """The notation of every legal move."""
    return {str(move) for move in position.moves()}


class LimitedStorage(MemoryStorage):
    """Stands in for localStorage. With `room` set, it holds no more characters than that."""

    room = None

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def set(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if self.room is not None and growth > 0 and self.size + growth > self.room:
            raise StorageError("full")
        self[key] = text


class Crash(BaseException):
    """The tab is closed between two writes."""


class CountingStorage(LimitedStorage):
    """Counts the writes that are tried, and crashes when the count reaches `crash_at`."""

    writes, crash_at = 0, None

    def set(self, key, text):
        if self.writes == self.crash_at:
            raise Crash
        self.writes += 1
        super().set(key, text)


def perform(app, line):
    """Plays each move of a line as a turn of its own."""
    for move in line.split():
        app.dispatch(PlayMove(move))
    return app


def app_with(attempt, storage=None, *, auto_play=False, **clocks):
    """A controller that has resumed an attempt from its save."""
    storage = LimitedStorage() if storage is None else storage
    records = Records(Store(storage, reader_for))
    records.settings.choose("auto_play", "on" if auto_play else "off")
    records.settings.first_time("met", attempt.game.id)
    records.keep(attempt)
    records.saved_games.make_current(attempt)
    records.store.commit()
    return Controller(storage, address_of(attempt), attempt.id, **clocks)


def app_at(position, storage=None, **options):
    """A controller with any position on its table, saved as deal 1 of its game."""
    return app_with(Attempt(2**41, 1, History.starting(position)), storage, **options)


def one_slip_from_lost():
    """A position that can be won, and a move that loses it without ending the game."""
    homes = "f1: AC..9C; f2: AD..KD; f3: AH..KH; f4: AS..KS"
    return arranged(f"game: klondike; {homes}; s: KC QC JC; w: TC; t1:; t2:; t3:; t4:; t5:; t6:; t7:"), "draw"


def well_used():
    """The storage of someone who has played for a while, as format 1 froze it."""
    return LimitedStorage(json.loads((DATA / "format-1" / "storage.json").read_text(encoding="utf-8")))


def result_pages(count):
    """Klondike wins, one an hour from 1990 on, as format 1 stored them. The keys have no prefix."""
    pages = defaultdict(bytearray)
    for attempt_id in range(631_152_000_000, 631_152_000_000 + count * 3_600_000, 3_600_000):
        pages[attempt_id >> 32] += (attempt_id << 30 | 3 << 28 | 300 << 14 | 120 << 2).to_bytes(9)
    return {
        f"results:klondike:{page}": f'{{"format":1,"packed":"{b64encode(data).decode()}"}}'
        for page, data in pages.items()
    }


def daily_pages(count):
    """Daily wins, of ten games a day from 2020 on, likewise."""
    months, games = defaultdict(lambda: defaultdict(dict)), list(patience.GAMES)
    for number in range(count):
        day, win = date(2020, 1, 1) + timedelta(number // 10), {"seconds": 60, "moves": 99, "helped": False}
        months[f"dailies:{day:%Y-%m}"][day.day][games[number % 10]] = win
    return {
        key: json.dumps({"format": 1, "days": days}, separators=(",", ":")) for key, days in months.items()
    }


def format_1_export(texts):
    """The file that the released versions made of such values."""
    values = {key: json.loads(text) for key, text in texts.items()}
    return json.dumps({"app": "patience", "format": 1, "values": values, "unreadable": {}}, indent=1).encode()


ODDITIES = [None, True, -1, 0, 10**30, 1.5, "", "x", "<b>", "\ud800", "9" * 5000, [], [[]], {}, {"id": None}]


def mangled(text, chance):
    """JSON with one value swapped for an odd one, or any text with a few characters changed."""
    if text.startswith("{") and chance.random() < 0.6:
        data = holder = json.loads(text)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.8):
                holder[key] = chance.choice(ODDITIES)
                return json.dumps(data)
            holder = holder[key]
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        text = (
            text[:at] + chance.choice(["", *'0 9-/?=&%_+:,"[]{}\\xK\0é²']) + text[at + chance.randint(0, 2) :]
        )
    return text


def casual_loss(game, number, seed=None, **options):
    """A deal's opening, and the moves by which the casual player loses it."""
    opening = patience.deal(game, number, **options)
    game = list(casual_game(opening, number if seed is None else seed))
    assert not game[-1][1].won
    return opening, [move for move, _ in game]
