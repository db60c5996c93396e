"""The saved attempts: each game's deal in progress, and the last few that were put aside.

Each attempt has a key of its own, so that two tabs never write different games to the same place.
"""

from collections.abc import Callable
from typing import TypeVar

from patience.games import GAMES

from . import saves
from .attempt import Attempt
from .fields import Damaged, Fields
from .store import Store

KEPT = 4
"""How many attempts a game keeps besides the one in progress."""

T = TypeVar("T")


def key_of(game: str, attempt_id: int) -> str:
    return f"deal:{game}:{attempt_id}"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def save(self, attempt: Attempt) -> None:
        self._store.write(key_of(attempt.variant.game.id, attempt.id), saves.dump(attempt))

    def load(self, game: str, attempt_id: int) -> Attempt | None:
        key = key_of(game, attempt_id)

        def decode(fields: Fields) -> Attempt:
            attempt, whole = saves.load(fields)
            check_key(key, attempt)
            if not whole:
                if not self._store.set_aside(key, self._store.raw(key) or ""):
                    self._store.leave_alone(key, "history dropped")
                self._store.report("history dropped")
                self.save(attempt)
            return attempt

        return self._store.read(key, decode)

    def glance(self, game: str, attempt_id: int) -> Attempt | None:
        key = key_of(game, attempt_id)
        return self._store.read(key, lambda fields: check_key(key, saves.glance(fields)))

    def ids(self, game: str) -> list[int]:
        """The game's saved attempts, oldest first."""
        start = f"deal:{game}:"
        tails = (key.removeprefix(start) for key in self._store.names(start))
        return sorted(int(tail) for tail in tails if tail.isdecimal())

    def current_id(self, game: str) -> int | None:
        pointed = self._pointer(game)
        if pointed is not None:
            return pointed
        saved = (self.glance(game, attempt_id) for attempt_id in reversed(self.ids(game)))
        return next((attempt.id for attempt in saved if attempt and not attempt.guest), None)

    def current(self, game: str) -> Attempt | None:
        return self._if_any(self.load, game)

    def in_progress(self) -> list[Attempt]:
        """Every game's deal in progress, without its undo history."""
        saved = {key.split(":")[1] for key in self._store.names("deal:")}
        attempts = (self._if_any(self.glance, game) for game in GAMES if game in saved)
        return [attempt for attempt in attempts if attempt and attempt.outcome == "playing"]

    def given_up(self, game: str) -> list[Attempt]:
        """The attempts that can be had back, newest first and without their undo history."""
        current = self.current_id(game)
        others = (self.glance(game, other) for other in reversed(self.ids(game)) if other != current)
        return [other for other in others if other and other.outcome in ("playing", "lost")]

    def guest(self, game: str, wanted: Callable[[Attempt], bool]) -> Attempt | None:
        """An unfinished daily deal or pasted position."""
        for attempt_id in reversed(self.ids(game)):
            seen = self.glance(game, attempt_id)
            if (
                seen
                and seen.guest
                and not seen.position.won
                and (saved := self.load(game, attempt_id))
                and wanted(saved)
            ):
                return saved
        return None

    def last(self) -> tuple[str, int] | None:
        """The game and the attempt that were last on a table."""
        return self._store.read("last", read_last)

    def make_current(self, attempt: Attempt) -> None:
        game = attempt.variant.game.id
        if attempt.displaces and self._pointer(game) != attempt.id:
            self._store.write(f"current:{game}", {"id": attempt.id})
        if self.last() != (game, attempt.id):
            self._store.write("last", {"game": game, "id": attempt.id})

    def prune(self, playing: Attempt) -> list[Attempt]:
        """Removes the attempts at the same game that are not worth keeping, and returns them."""
        game = playing.variant.game.id
        in_use = (self.current_id(game), playing.id)
        others = [
            found for other in self.ids(game) if other not in in_use and (found := self.glance(game, other))
        ]
        # The newest is kept whatever became of it, since Back leads there.
        others[:-1] = sorted(others[:-1], key=_worth)
        for attempt in others[:-KEPT]:
            self._store.remove(key_of(game, attempt.id))
        return others[:-KEPT]

    def _pointer(self, game: str) -> int | None:
        return self._store.read(f"current:{game}", lambda fields: fields.whole("id"))

    def _if_any(self, read: Callable[[str, int], T | None], game: str) -> T | None:
        attempt_id = self.current_id(game)
        return None if attempt_id is None else read(game, attempt_id)


def _worth(attempt: Attempt) -> tuple[bool, bool]:
    unfinished = attempt.outcome in ("playing", "lost")
    return unfinished, unfinished and attempt.daily is not None


def read_last(fields: Fields) -> tuple[str, int]:
    return fields.choice("game", GAMES), fields.whole("id")


def check_key(key: str, attempt: Attempt) -> Attempt:
    if key != key_of(attempt.variant.game.id, attempt.id):
        raise Damaged("it is stored under another deal's name")
    return attempt
