"""The dialogs that make a link, and those of a challenge."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from patience.play.history import Played

from .dialogs import Dialog
from .links.handover import Handover, hand_over
from .links.lines import MOST_MOVES
from .links.shared_game import SharedGame
from .session import Session


@dataclass(frozen=True)
class SendGame(Dialog):
    name = "send"
    game: SharedGame
    to_beat: bool
    daily: date | None = None
    streak: int = 0

    @classmethod
    def read(cls, session: Session) -> Self:
        return cls(SharedGame.of(session.own, session.scoring), to_beat=False)

    @property
    def fragment(self) -> str | None:
        """None for a game that is too long."""
        kind = "challenge" if self.to_beat else "review"
        return f"#{kind}/{self.game.letters()}" if self.game.line.length <= MOST_MOVES else None


class SendWin(SendGame):
    @classmethod
    def read(cls, session: Session) -> Self:
        game, day = SharedGame.of(session.own, session.scoring), session.own.daily
        streak = session.records.dailies.streak_up_to(day) if day else 0
        return cls(game, game.won and bool(game.line.length), day, streak)


@dataclass(frozen=True)
class HandOver(Dialog):
    name = "continue"
    handover: Handover

    @classmethod
    def read(cls, session: Session) -> Self:
        return cls(hand_over(session.records, session.own, session.today))


@dataclass(frozen=True)
class RivalsGame(Dialog):
    """The sender's game, played back."""

    name = "review"
    game: Played
    turn: int = 0
    running: bool = True

    def at(self, turn: int, *, running: bool) -> Self:
        last = len(self.game.moves)
        return replace(self, turn=max(0, min(turn, last)), running=running and turn < last)
