"""Each game's saved attempts: all that are unfinished, and the last few that are over.

Each attempt has a key of its own, so that two tabs never write different games to the same place.
"""

import json
import random
from collections.abc import Iterator, Sequence
from operator import attrgetter

from patience.deals.dailies import Daily
from patience.engine.game import Game
from patience.play.attempt import Attempt

from .favourites import games_in, read_game
from .fields import Fields
from .packing import end_order
from .saves import LAST_ID, Save, dump
from .store import Store, Trouble

MOST_UNFINISHED = 40
"""No deal of a game is begun or imported while this many are unfinished."""
_KEPT = {"lost": 4, "won": 1, "unplayed": 2}
"""How many of a game's other attempts are kept, besides the one on the table."""
ID_SCATTER = 2**16
_LATEST_CLOCK, _LATEST_FOLLOWED = LAST_ID - 2**37, LAST_ID - ID_SCATTER


def key_of(game: Game, attempt_id: int) -> str:
    return f"deal:{game.id}:{attempt_id}"


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, game: Game, attempt_id: int | None) -> Save | None:
        save: Save | None = None if attempt_id is None else self._store.read(key_of(game, attempt_id))
        return save

    def all(self, game: Game) -> list[Save]:
        """The latest first: by when it ended if it is over, and otherwise by when it was dealt."""
        saves = (self.get(game, attempt_id) for attempt_id in self._ids(game))
        return sorted(filter(None, saves), key=attrgetter("order"), reverse=True)

    def everything(self) -> Iterator[Save]:
        """Of every game."""
        return filter(None, map(self._store.read, self._store.names("deal:")))

    def unfinished(self, game: Game) -> list[Attempt]:
        """Newest first, and without their undo history."""
        return [save.summary for save in self.all(game) if save.summary.outcome == "playing"]

    def current(self, game: Game) -> Attempt | None:
        """The ordinary deal that was last on a table, without its undo history."""
        save = self.get(game, self._store.read(f"current:{game.id}"))
        return save.summary if save else None

    def in_progress(self, game: Game) -> Attempt | None:
        """The current deal if it is unfinished, or else the newest ordinary one that is."""
        if (current := self.current(game)) and current.outcome == "playing":
            return current
        return next((attempt for attempt in self.unfinished(game) if attempt.ordinary), None)

    def of_daily(self, daily: Daily) -> Attempt | None:
        """The newest try at a daily deal that has not been played out, without its undo history."""
        deal = daily.deal
        tries = (save.summary for save in self.all(deal.variant.game))
        wanted = (each for each in tries if (each.daily, each.number) == (daily.day, deal.number))
        return max((each for each in wanted if not each.position.won), key=attrgetter("id"), default=None)

    def games(self) -> list[Game]:
        """Those that have any save."""
        return games_in(self._store.names("deal:"))

    def last(self) -> tuple[Game, int] | None:
        """The game and the attempt that were last on a table."""
        last: tuple[Game, int] | None = self._store.read("last")
        return last

    def new_id(self, game: Game, now: float) -> int:
        """Later than any before it, whatever the clock says, and scattered so that no two devices agree."""
        latest = next((known for known in self._ids(game) if known < _LATEST_FOLLOWED), 0)
        return max(min(round(now * 1000), _LATEST_CLOCK), latest) + random.randint(1, ID_SCATTER)

    def text(self, attempt: Attempt) -> str | None:
        """What is stored for an attempt now, which another tab may have changed."""
        return self._store.raw(key_of(attempt.game, attempt.id))

    def save(self, attempt: Attempt, ended: int | None) -> str:
        return self._store.write(key_of(attempt.game, attempt.id), dump(attempt, ended))

    def amend(self, attempt: Attempt, text: str, **fields: object) -> None:
        """Stores the text of a save with some fields changed, which needs no replay. None drops a field."""
        data = {name: value for name, value in (json.loads(text) | fields).items() if value is not None}
        self._store.write(key_of(attempt.game, attempt.id), data)

    def load(self, game: Game, attempt_id: int | None) -> Attempt | None:
        """The whole attempt. Moves that no longer replay are set aside, and play resumes without them."""
        if not (save := self.get(game, attempt_id)):
            return None
        if not (attempt := save.replayed()):
            attempt = save.summary
            self._store.set_aside(key_of(game, attempt.id), Trouble.HISTORY_DROPPED)
            self.save(attempt, save.ended)
        return attempt

    def remove(self, attempt: Attempt) -> None:
        self._store.remove(key_of(attempt.game, attempt.id))

    def make_current(self, attempt: Attempt) -> None:
        pointer = f"current:{attempt.game.id}"
        if attempt.ordinary and self._store.read(pointer) != attempt.id:
            self._store.write(pointer, {"id": attempt.id})
        if self.last() != (attempt.game, attempt.id):
            self._store.write("last", {"game": attempt.game.id, "id": attempt.id})

    def prune(self, game: Game, *in_use: int) -> None:
        """Of attempts that are won, given up or never begun, keeps the latest and the last daily deal."""
        others = [save.summary for save in self.all(game) if save.summary.id not in in_use]
        daily = max((other for other in others if other.daily), key=attrgetter("id"), default=None)
        others = [other for other in others if other is not daily]
        for outcome, kept in _KEPT.items():
            for attempt in [other for other in others if other.outcome == outcome][kept:]:
                self._store.discard(key_of(game, attempt.id))

    def _ids(self, game: Game) -> list[int]:
        tails = (key.rpartition(":")[2] for key in self._store.names(f"deal:{game.id}:"))
        return sorted((int(tail) for tail in tails if tail.isdecimal()), reverse=True)


def would_prune(attempt: Attempt, ended: int | None, others: Sequence[Save]) -> bool:
    if attempt.daily or attempt.outcome not in _KEPT:
        return False
    order = end_order(attempt.id, ended)
    later = [save.summary.outcome for save in others if save.order > order]
    return later.count(attempt.outcome) >= _KEPT[attempt.outcome]


def read_last(_: None, fields: Fields) -> tuple[Game, int]:
    return read_game(fields.text("game")), fields.whole("id")
