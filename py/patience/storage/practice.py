"""The player's mistakes, which come back until they are solved, and their first try at each puzzle."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from patience.engine.game import Game
from patience.engine.moves import Move, read_move
from patience.games import GAMES
from patience.language import msg
from patience.practice.rating import Tries, Try

from .fields import Damaged, Fields
from .packing import LAST_END
from .past_games import Transcript
from .store import Store, Trouble

MOST_MISTAKES, MOST_TRIES = 100, 500
"""In all, and for each game."""
LONGEST_LINE = 60
"""Moves of a better line."""


class Mistake(NamedTuple):
    id: int
    """That of its attempt."""
    turn: int
    transcript: Transcript
    """As far as the mistake, which is its last move."""
    better: tuple[Move, ...]
    due: date
    solved: bool = False

    @property
    def key(self) -> str:
        return f"mistake:{self.transcript.variant.game.id}:{self.id}:{self.turn}"

    @property
    def order(self) -> tuple[int, int]:
        return self.id, self.turn


class Practice:
    def __init__(self, store: Store) -> None:
        self._store = store

    def mistakes(self) -> list[Mistake]:
        """The latest first. One that is solved stays, or an old backup would bring it back."""
        found = filter(None, map(self._store.read, self._store.names("mistake:")))
        return sorted(found, key=lambda mistake: mistake.order, reverse=True)

    def due(self, today: date) -> list[Mistake]:
        """The longest waiting first."""
        waiting = (each for each in self.mistakes() if not each.solved and each.due <= today)
        return sorted(waiting, key=lambda mistake: (mistake.due, mistake.order))

    def knows(self, mistake: Mistake) -> bool:
        return self._store.read(mistake.key) is not None

    def set_aside(self, mistake: Mistake) -> None:
        """One whose moves cannot be played."""
        self._store.set_aside(mistake.key, Trouble.DAMAGED)
        self._store.remove(mistake.key)

    def offer(self, mistake: Mistake) -> bool:
        """Keeps a mistake, unless it is too old, or is known to have been solved or put off further."""
        known, others = self._store.read(mistake.key), self.mistakes()
        too_old = len(others) >= MOST_MISTAKES and mistake.order < others[MOST_MISTAKES - 1].order
        if too_old or (known and (known.solved, known.due) >= (mistake.solved, mistake.due)):
            return False
        better = " ".join(map(str, mistake.better[:LONGEST_LINE]))
        fields = {"better": better, "due": mistake.due.isoformat(), "solved": mistake.solved}
        self._store.write(mistake.key, mistake.transcript.fields() | fields)
        for old in self.mistakes()[MOST_MISTAKES:]:
            self._store.discard(old.key)
        return True

    def tries(self) -> Tries:
        return {
            (GAMES[key.partition(":")[2]], number): tried
            for key in self._store.names("puzzles:")
            for number, tried in (self._store.read(key) or {}).items()
        }

    def add_tries(self, game: Game, tries: Mapping[int, Try]) -> int:
        """Keeps the first try at each puzzle, and counts those that are new."""
        known: Mapping[int, Try] = self._store.read(f"puzzles:{game.id}") or {}
        merged = {**known, **{number: min(each, known.get(number, each)) for number, each in tries.items()}}
        kept = dict(sorted(merged.items(), key=lambda entry: entry[1])[-MOST_TRIES:])
        if kept != known:
            rows = {
                str(number): [when, rating, int(solved)] for number, (when, rating, solved) in kept.items()
            }
            self._store.write(f"puzzles:{game.id}", {"tries": rows})
        return len(kept.items() - known.items())


def read_mistake(name: tuple[tuple[Game, int], int], fields: Fields) -> Mistake:
    (game, attempt_id), turn = name
    better = tuple(map(read_move, fields.text("better", 12 * LONGEST_LINE).split()))
    transcript = Transcript.read(game, fields)
    if not better or len(transcript.moves.split()) != turn + 1:
        raise Damaged(msg("its moves do not lead to a mistake"))
    return Mistake(
        attempt_id, turn, transcript, better, date.fromisoformat(fields.text("due")), fields.flag("solved")
    )


def read_tries(_: Game, fields: Fields) -> Mapping[int, Try]:
    rows, tries = fields.section("tries"), {}
    for number in rows.names()[:MOST_TRIES]:
        when, rating, solved = rows.items(number, int)
        if not (0 <= when <= LAST_END and 0 < rating < 5_000):
            raise Damaged(msg("a try is out of range"))
        tries[int(number)] = Try(when, rating, bool(solved))
    return tries
