"""The last games that were won or given up, each with what its review found."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from patience.engine.dealing import LAST_DEAL
from patience.engine.game import Game
from patience.engine.moves import read_move
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES, parse
from patience.language import msg
from patience.play.attempt import Attempt
from patience.play.history import Played

from .fields import Damaged, Fields
from .packing import LAST_END
from .store import Store, Trouble

Cause = Literal["mistake", "bad luck", "stopped", "unclear"]

MOST_PAST = 50
_LONGEST_LOG, _LONGEST_POSITION = 12_000, 5_000
"""Characters. That is about 2,000 moves."""


class Transcript(NamedTuple):
    """A game as it is stored. Reading it costs little, since it is replayed only when it is wanted."""

    variant: Variant
    number: int | None
    opening: str | None
    """None where the number gives it."""
    moves: str

    @classmethod
    def of(cls, game: Played, number: int | None) -> Transcript:
        variant = game.opening.variant
        dealt = number and variant.deal(number) == game.opening
        return cls(variant, number, None if dealt else str(game.opening), " ".join(map(str, game.moves)))

    @classmethod
    def read(cls, game: Game, fields: Fields) -> Transcript:
        variant = read_variant(fields.text("game"), GAMES)
        number = fields.whole("number", 1, LAST_DEAL) if "number" in fields else None
        opening = fields.text("opening", _LONGEST_POSITION) if "opening" in fields or not number else None
        if variant.game is not game:
            raise Damaged(msg("it is stored under another game's name"))
        return cls(variant, number, opening, fields.text("moves", _LONGEST_LOG))

    def fields(self) -> dict[str, object]:
        given = {
            "game": str(self.variant),
            "number": self.number,
            "opening": self.opening,
            "moves": self.moves,
        }
        return {name: value for name, value in given.items() if value is not None}

    def played(self) -> Played | None:
        """None if the moves cannot be played."""
        try:
            opening = parse(self.opening) if self.opening else self.variant.deal(self.number or 0)
            game = Played(opening, tuple(map(read_move, self.moves.split())))
            game.path()
        except ValueError:
            return None
        return game if game.moves else None


class PastGame(NamedTuple):
    id: int
    transcript: Transcript
    won: bool
    ended: int
    cause: Cause | None = None
    """Of a loss, once it has been reviewed."""
    habits: tuple[str, ...] = ()
    """The name of each mistake's kind."""

    @property
    def game(self) -> Game:
        return self.transcript.variant.game

    @property
    def order(self) -> tuple[int, int]:
        return self.ended, self.id

    @property
    def progress(self) -> tuple[bool, int, bool]:
        """Of two records of one attempt, the greater is the later."""
        return self.won, self.ended, self.cause is not None


class PastGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[PastGame]:
        """The latest first."""
        games = filter(None, map(self._store.read, self._store.names("past:")))
        return sorted(games, key=lambda past: past.order, reverse=True)

    def get(self, game: Game, attempt_id: int) -> PastGame | None:
        past: PastGame | None = self._store.read(_key(game, attempt_id))
        return past

    def record(self, attempt: Attempt, ended: int | None) -> None:
        """Keeps an attempt that is over, and forgets one that has been taken up again."""
        known, won = self.get(attempt.game, attempt.id), attempt.outcome == "won"
        if ended is None or attempt.watched:
            self.forget(attempt)
        elif (
            attempt.history.log
            and won == attempt.history.turns[-1].position.won
            and not (known and known.won)
        ):
            transcript = Transcript.of(attempt.history.played, attempt.number)
            if len(transcript.moves) <= _LONGEST_LOG:
                self.offer(PastGame(attempt.id, transcript, won, ended))

    def forget(self, attempt: Attempt) -> None:
        if self.get(attempt.game, attempt.id):
            self._store.discard(_key(attempt.game, attempt.id))

    def set_aside(self, past: PastGame) -> None:
        """One whose moves cannot be played."""
        self._store.set_aside(_key(past.game, past.id), Trouble.DAMAGED)
        self._store.remove(_key(past.game, past.id))

    def offer(self, past: PastGame) -> bool:
        """Keeps a game, unless it is too old or known further already."""
        known, others = self.get(past.game, past.id), self.all()
        too_old = len(others) >= MOST_PAST and past.order < others[MOST_PAST - 1].order
        if too_old or (known and known.progress >= past.progress):
            return False
        self.save(past)
        for old in self.all()[MOST_PAST:]:
            self._store.discard(_key(old.game, old.id))
        return True

    def save(self, past: PastGame) -> None:
        review = {"cause": past.cause, "habits": past.habits} if past.cause else {}
        fields = past.transcript.fields() | {"won": past.won, "ended": past.ended, **review}
        self._store.write(_key(past.game, past.id), fields)


def _key(game: Game, attempt_id: int) -> str:
    return f"past:{game.id}:{attempt_id}"


def read_past(name: tuple[Game, int], fields: Fields) -> PastGame:
    return PastGame(
        name[1],
        Transcript.read(name[0], fields),
        fields.flag("won"),
        fields.whole("ended", most=LAST_END),
        fields.choice("cause", get_args(Cause)) if "cause" in fields else None,
        tuple(name[:20] for name in fields.items("habits", str)[:3]) if "habits" in fields else (),
    )
