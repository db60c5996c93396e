"""Everything that the page shows. Only the controller changes it, and rendering reads nothing else."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from patience.coach.coach import Coach
from patience.deals.grades import Order
from patience.engine.errors import ParseError
from patience.engine.position import Position
from patience.engine.scoring import Scoring, in_force, ruled_out
from patience.engine.variant import Variant
from patience.play.attempt import Attempt
from patience.play.hand import Hand
from patience.play.history import History
from patience.play.match import Match
from patience.storage.settings import Choices

from .events import News
from .exercise import Exercise
from .lesson import Lesson
from .playback import Playback
from .stopwatch import Stopwatch

if TYPE_CHECKING:
    from .dialogs import Dialog
    from .links.shared_game import SharedGame
    from .victory import Victory


class Installation(NamedTuple):
    offline: bool = False
    newly_offline: bool = False
    update_waiting: bool = False
    kept: bool = False
    """Whether the browser has granted persistent storage."""


class Standing(NamedTuple):
    """What the records say round the deal on the table. A move that ends nothing changes none of it."""

    has_chosen_options: bool
    """Whether the player has ever chosen this game's options."""
    other_deal_waiting: bool
    """Whether a daily deal or a pasted position has put an unfinished deal of its game aside."""
    daily_won: bool
    """Whether one of today's daily deals has been won."""
    other_points: int
    """What every other deal has added to the running total."""
    opens_next: bool
    """Whether the next visit will open on this deal, and not on another tab's."""


class State:
    attempt: Attempt
    hand: Hand
    standing: Standing

    def __init__(self, settings: Choices, monotonic: Callable[[], float], now: Callable[[], float]) -> None:
        self.settings, self.now = settings, now
        self.stopwatch = Stopwatch(monotonic)
        self.coach = Coach()
        self.playback = Playback()
        self.lesson: Lesson | None = None
        self.exercise: Exercise | None = None
        self.installation = Installation()
        self.dialog: Dialog | None = None
        self.news: News | None = None
        """The last that the controller returned, until the player's next action."""
        self.visible = True
        self.unsaved = False
        """Whether something that should be stored is held only in memory."""
        self.import_unfinished = False
        self.latest_match: Match | None = None
        """Of the game on the table."""
        self.scoring_chosen = "none"
        """For the deal on the table, whose options may rule it out."""
        self.stake = 0
        """What the deal on the table adds to the running total."""
        self.victory: Victory | None = None
        self.restarted_from: int | None = None
        self.awaited: Order | None = None
        """The deal that the player is waiting for the worker to find."""

    @property
    def own(self) -> Attempt:
        """The player's own game: the one on the table, or the one that waits for an exercise to end."""
        return self.exercise.own if self.exercise else self.attempt

    @property
    def shows_every_card(self) -> bool:
        return bool(self.exercise and self.exercise.puzzle)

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
        match = self.latest_match
        return match if match and match.is_at(self.attempt) else None

    @property
    def scoring(self) -> Scoring | None:
        return None if self.exercise else in_force(self.variant, self.scoring_chosen)

    @property
    def total(self) -> int | None:
        """The running total, where the scoring has one."""
        return self.standing.other_points + self.stake if self.scoring and self.scoring.runs_on else None

    @property
    def scoring_ruled_out(self) -> Scoring | None:
        return None if self.exercise else ruled_out(self.variant, self.scoring_chosen)

    @property
    def indicator(self) -> bool:
        """Whether the verdict is on show. In a match it would cost the best score unasked."""
        wanted = self.settings.on("indicator") and self.settings.on("peek")
        return wanted and not (self.position.won or self.match or self.exercise)

    @property
    def rules_fixed(self) -> bool:
        """A match, a daily deal, a challenge and a deal that has been won keep their rules."""
        attempt = self.attempt
        return bool(self.match or attempt.daily or attempt.rival or self.exercise) or attempt.outcome == "won"

    @property
    def rival(self) -> SharedGame | None:
        """The win to beat. It may have come in a backup, so it is checked like any link."""
        if self.attempt.rival and not self.exercise:
            from .links.shared_game import read_challenge

            with suppress(ParseError):
                if (rival := read_challenge(self.attempt.rival)).line.history.opening == self.history.opening:
                    return rival
        return None

    @property
    def showing_solution(self) -> bool:
        return self.playback.at is self.position and bool(self.coach.knowledge.next_move(self.position))

    def shows(self, dialog: str) -> bool:
        return self.dialog is not None and self.dialog.name == dialog
