"""The state as the controller has it: with the records behind it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from patience.deals.grades import Grade
from patience.play.attempt import Attempt
from patience.play.history import Played
from patience.storage.records import Records
from patience.storage.settings import Settings
from patience.storage.steps import Steps

from .state import Standing, State

if TYPE_CHECKING:
    from patience.practice.puzzles import Puzzle
    from patience.storage.merge import Merge


class Session(State):
    settings: Settings

    def __init__(self, records: Records, monotonic: Callable[[], float], now: Callable[[], float]) -> None:
        super().__init__(records.settings, monotonic, now)
        self.records, self.monotonic = records, monotonic
        self.importing: Steps[Merge] | None = None
        """The rest of an import that is being written."""
        self.arriving: Attempt | None = None
        """The game in hand, if that import has come in a link."""
        self.revision = 0
        """Rises whenever the records are outdated."""
        self.saved_text: str | None = None
        """The attempt's save as this tab last knew it. Any other text is another tab's doing."""
        self.supply_low: list[Grade | None] | None = None
        """The grades that could do with more winnable deals, or None until that is worked out again."""
        self.unreviewed: list[Played] | None = None
        """The next past game to review, if there is one, or None until that is worked out again."""
        self.puzzles_met: list[Puzzle] = []
        self.score_to_beat: int | None = None
        """The best score before the win on the table, if this tab saw that win."""
        self._read_at: object = None

    def read_rules(self) -> None:
        """The match and the scoring that the deal on the table is played under."""
        attempt = self.attempt
        self.latest_match = self.records.matches.latest(attempt.game)
        if attempt.game.scorings[1:]:
            self.scoring_chosen = attempt.scoring or self._scoring_to_begin_with()

    def _scoring_to_begin_with(self) -> str:
        """A deal that format 1 saved names no scoring, but it is in a running total only if it was staked."""
        attempt, running = self.attempt, self.attempt.game.running_scoring
        chosen = self.settings.dealing(attempt.game)["scoring"]
        if attempt.outcome == "unplayed" or not running:
            return chosen
        if self.records.scores.is_staked(attempt, running):
            return running.id
        return "none" if chosen == running.id else chosen

    def outdate(self) -> None:
        """Notes that the records have changed by something other than play on the table."""
        self._read_at = self.supply_low = self.unreviewed = None
        self.revision += 1

    def read_records(self) -> None:
        """Copies into the state whatever the page shows of the records."""
        attempt = self.attempt
        self.unsaved = self.records.store.failing
        self.read_rules()
        self.stake = self.records.scores.stake(attempt, self.scoring) if self.scoring else 0
        if self.dialog:
            self.dialog = self.dialog.reread(self)
        # These look through many keys, which no ordinary move can afford.
        if (stage := (attempt.id, attempt.outcome, attempt.position.won, self.today)) != self._read_at:
            self._read_at, self.standing, self.victory = stage, self._standing(), None
            if attempt.position.won and not self.exercise:
                from .victory import Victory

                self.victory = Victory.read(self)

    def _standing(self) -> Standing:
        attempt, saved = self.attempt, self.records.saved_games
        return Standing(
            has_chosen_options=self.settings.chosen_variant(attempt.game) is not None,
            other_deal_waiting=not attempt.ordinary and saved.in_progress(attempt.game) is not None,
            daily_won=self.today in self.records.dailies,
            other_points=self.records.scores.total(self.scoring) - self.stake
            if self.scoring and self.scoring.runs_on
            else 0,
            opens_next=saved.last() == (attempt.game, attempt.id),
        )
