"""One go at one deal."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from patience.deals.proved import Proved
from patience.engine.game import Game
from patience.engine.position import Position
from patience.engine.scoring import Scoring
from patience.engine.variant import Variant

from .history import History

Outcome = Literal["unplayed", "playing", "lost", "won"]

MOST_ABANDONED = 3
_SLIP = 4
"""Taking back fewer turns than this says little."""


@dataclass(frozen=True)
class Attempt:
    id: int
    """About when it was dealt, in milliseconds. It tells the attempt from every other."""
    number: int | None
    """None for a position that the player brought, which the statistics leave out."""
    history: History
    seconds: float = 0
    outcome: Outcome = "unplayed"
    """A win stands, whatever is undone afterwards. A loss lasts until the deal is taken up again."""
    helped: bool = False
    proved: Proved | None = None
    """The proof, if the app chose this deal because it could be won."""
    daily: date | None = None
    watched: bool = False
    """Whether any of the solution has been played for the player. Such a win is not their own."""
    abandoned: tuple[str, ...] = ()
    """The logs of a few lines that the player went back from, for the review."""
    scoring: str | None = None
    """The way of scoring that was chosen when it began, where its game has a choice."""
    continues: int | None = None
    """The id that it had until the limit on passes was lifted."""
    rival: str | None = None
    """The win to beat, as the letters of the link that brought it."""

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def variant(self) -> Variant:
        return self.history.opening.variant

    @property
    def game(self) -> Game:
        return self.variant.game

    @property
    def ordinary(self) -> bool:
        """Not a daily deal or a pasted position, which never become their game's current deal."""
        return self.daily is None and self.number is not None

    def points(self, scoring: Scoring) -> int:
        return self.history.now.scores[self.game.scorings.index(scoring)].points

    def with_history(self, history: History) -> Attempt:
        won = self.outcome == "won" or history.position.won
        begun = history.can_undo or self.outcome != "unplayed"
        return replace(self, history=history, outcome="won" if won else "playing" if begun else "unplayed")

    def leaving(self, line: History, *, lost: bool) -> Attempt:
        """Remembers a line. One that is not known to be lost can take only the last place."""
        others = tuple(log for log in self.abandoned if log != line.log)[: MOST_ABANDONED - 1]
        if lost:
            return replace(self, abandoned=(line.log, *others))
        mere_slip = len(line.turns) - line.cursor <= _SLIP and len(self.abandoned) == MOST_ABANDONED
        return self if mere_slip else replace(self, abandoned=(*others, line.log))

    def given_up(self) -> Attempt:
        return replace(self, outcome="lost") if self.outcome == "playing" else self

    def taken_up(self) -> Attempt:
        return replace(self, outcome="playing") if self.outcome == "lost" else self
