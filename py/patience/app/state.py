"""Everything that the page shows. Only the controller changes it, and rendering only reads it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from patience.coach.coach import Coach
from patience.deals.grades import Grade
from patience.engine.position import Position
from patience.engine.scoring import Scoring, ruled_out
from patience.engine.variant import Variant
from patience.play.attempt import Attempt
from patience.play.hand import Hand
from patience.play.history import History
from patience.play.match import Match
from patience.storage.records import Records

from .events import News
from .lesson import Lesson
from .playback import Playback
from .stopwatch import Stopwatch


class OpenDialog(NamedTuple):
    name: str
    subject: Any = None
    """What it is about, where the table does not say: a pile, a day or a backup."""


class Installation(NamedTuple):
    offline: bool = False
    newly_offline: bool = False
    update_waiting: bool = False


class State:
    attempt: Attempt
    hand: Hand

    def __init__(self, records: Records, monotonic: Callable[[], float], now: Callable[[], float]) -> None:
        self.records, self.settings, self.now = records, records.settings, now
        self.stopwatch = Stopwatch(monotonic)
        self.coach = Coach()
        self.playback = Playback()
        self.lesson: Lesson | None = None
        self.installation = Installation()
        self.dialog: OpenDialog | None = None
        self.news: News | None = None
        """The last that the controller returned, until the player's next action."""
        self.visible = True
        self.saved_text: str | None = None
        """The attempt's save as this tab last knew it. Any other text is another tab's doing."""
        self.restarted_from: int | None = None
        self.awaited: Variant | None = None
        """The game whose next deal is waiting for the worker to find one that can be won."""
        self.supply_low: list[Grade | None] | None = None
        """The grades that could do with more winnable deals, or None until that is worked out again."""

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def history(self) -> History:
        return self.attempt.history

    @property
    def variant(self) -> Variant:
        return self.attempt.variant

    @property
    def seconds(self) -> float:
        return self.attempt.seconds + self.stopwatch.seconds

    @property
    def today(self) -> date:
        return date.fromtimestamp(self.now())

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self.restarted_from is not None

    @property
    def match(self) -> Match | None:
        """The match whose latest round is on the table."""
        match = self.records.matches.latest(self.attempt.game)
        return match if match and match.is_at(self.attempt) else None

    @property
    def scoring(self) -> Scoring | None:
        return self.settings.scoring(self.variant)

    @property
    def scoring_ruled_out(self) -> Scoring | None:
        return ruled_out(self.variant, self.settings["scoring"])

    @property
    def indicator(self) -> bool:
        """Whether the verdict is on show."""
        return self.settings.on("indicator") and self.settings.on("peek")

    @property
    def rules_fixed(self) -> bool:
        """A match, a daily deal and a deal that has been won keep the rules that they began with."""
        return bool(self.match or self.attempt.daily) or self.attempt.outcome == "won"

    @property
    def showing_solution(self) -> bool:
        return self.playback.at is self.position and bool(self.coach.knowledge.next_move(self.position))

    def shows(self, dialog: str) -> bool:
        return self.dialog is not None and self.dialog.name == dialog
