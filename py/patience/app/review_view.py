"""The Review dialog's own state: which game, moment and turn are on show."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from patience.analysis.moments import Moment, Review
from patience.coach.coach import Coach
from patience.coach.messages import Examine
from patience.coach.modes import Reviewing
from patience.play.history import History, Played

from .dialogs import Dialog
from .session import Session

ALL_ROUNDS = 3


@dataclass(frozen=True)
class ReviewView(Dialog):
    name = "review"
    games: tuple[Played, ...]
    """The game, and then any lines that the player went back from."""
    histories: tuple[History, ...] = ()
    """The same, if they are of the attempt on the table, and so can be played on from."""
    sent: bool = False
    """Whether it has come in a link."""
    line: int = 0
    rounds: int = 1
    chosen: tuple[int, str] | None = None
    """The turn and kind of the moment on show. Until the player chooses, it is the first."""
    turn: int | None = None
    """Where the player has moved the slider to, away from the moment."""
    step: int | None = None
    """How many moves of the moment's better line have been made, while that is on show."""

    @classmethod
    def read(cls, session: Session) -> Self:
        histories = [session.history]
        for log in session.attempt.abandoned:
            with suppress(ValueError):
                histories.append(History.from_log(session.history.opening, log))
        return cls(tuple(history.played for history in histories), tuple(histories))

    def reread(self, session: Session) -> Self:
        """Another tab may have played on, and then this is no longer the game on the table."""
        outdated = self.histories and self.histories[0].log != session.history.log
        return replace(self, histories=()) if outdated else self

    @property
    def game(self) -> Played:
        return self.games[self.line]

    @property
    def task(self) -> Reviewing:
        return Reviewing(Examine(self.game, self.rounds))

    def review(self, coach: Coach) -> Review:
        return examined.review if (examined := coach.reviews.get(self.game)) else Review([])

    def moment(self, coach: Coach) -> Moment | None:
        moments = self.review(coach).moments
        chosen = (each for each in moments if (each.turn, each.kind) == self.chosen)
        return next(chosen, next(iter(moments), None))

    def turn_shown(self, coach: Coach) -> int:
        if self.turn is not None:
            return self.turn
        return moment.turn if (moment := self.moment(coach)) else len(self.game.moves)
