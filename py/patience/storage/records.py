"""Everything in one store, and the bookkeeping that ties an attempt's save to its result and its match."""

import time
from collections.abc import Callable
from dataclasses import replace

from patience.engine.game import Game
from patience.play.attempt import Attempt
from patience.play.match import Match

from .dailies import Dailies
from .favourites import Favourites
from .matches import Matches
from .packing import LAST_END, GameResult
from .past_games import PastGames
from .practice import Practice
from .results import Results
from .saved_games import SavedGames
from .saves import Save
from .scores import Scores
from .settings import Settings
from .store import Store
from .supply import Supplies


class Records:
    def __init__(self, store: Store, now: Callable[[], float] = time.time) -> None:
        self.store, self._now = store, now
        self.settings = Settings(store)
        self.saved_games = SavedGames(store)
        self.results = Results(store)
        self.matches = Matches(store)
        self.dailies = Dailies(store)
        self.scores = Scores(store)
        self.supplies = Supplies(store)
        self.favourites = Favourites(store)
        self.past_games = PastGames(store)
        self.practice = Practice(store)

    def latest_round(self, match: Match) -> Attempt:
        """As it stands, without its undo history."""
        save = self.saved_games.get(match.variant.game, match.rounds[-1].id)
        return save.summary if save else match.unplayed_round()

    def is_open_round(self, attempt: Attempt) -> bool:
        match = self.matches.latest(attempt.game)
        return bool(match and match.is_open(attempt))

    def keep(self, attempt: Attempt) -> str:
        """Saves an attempt whose outcome may have changed, and returns the text of its save.

        The result goes first. After a crash between the two writes the game resumes a move early, and its
        win, already recorded under the same id, is neither lost nor counted again.
        """
        if attempt.outcome != "unplayed" and attempt.number:
            self.results.record(attempt.variant, GameResult.of(attempt, self._end(attempt)))
        if (
            attempt.outcome == "won"
            and (match := self.matches.latest(attempt.game))
            and match.is_open(attempt)
        ):
            self.matches.save(match.scored(attempt))
        text = self.save(attempt)
        self.past_games.record(attempt, self._end(attempt))
        return text

    def save(self, attempt: Attempt) -> str:
        """Saves an attempt whose outcome is as it was."""
        self.scores.record(attempt, None)
        return self.saved_games.save(attempt, self._end(attempt))

    def withdraw(self, attempt: Attempt) -> None:
        """Strikes out an attempt that goes on as another. It counts as neither played nor lost."""
        if attempt.number:
            self.results.record(attempt.variant, GameResult(attempt.id, "unplayed"))
        self.saved_games.remove(attempt)
        self.past_games.forget(attempt)

    def follow_result(self, save: Save) -> bool:
        """Brings a save up to a result from elsewhere, and says whether the deal has been won there."""
        attempt = save.summary
        result = self.results.find(attempt.variant, attempt.id)
        if not result or result.outcome not in ("won", "lost"):
            return False
        won = result.outcome == "won" != attempt.outcome
        if won or (result.outcome == attempt.outcome and result.ended != save.ended):
            text = self.saved_games.text(attempt) or ""
            self.saved_games.amend(attempt, text, outcome=result.outcome, ended=result.ended)
        return won

    def reconcile(self) -> None:
        """Mends saves and results that disagree. A tab of an older release can store only the save."""
        for save in self.saved_games.everything():
            attempt = save.summary
            result = self.results.find(attempt.variant, attempt.id)
            ahead = {"won": ("playing", "lost"), "lost": ("playing",)}.get(attempt.outcome, ())
            if result and result.outcome in ahead and (whole := save.replayed()):
                self.results.record(attempt.variant, GameResult.of(whole, save.ended))
            else:
                self.follow_result(save)

    def without_save(self, attempt: Attempt) -> Attempt:
        """An attempt whose save another tab has removed, which happens only once it is over."""
        result = self.results.find(attempt.variant, attempt.id)
        return replace(attempt, outcome="won") if result and result.outcome == "won" else attempt.given_up()

    def next_end(self, game: Game) -> int:
        """Now, in seconds, but after the game's last end whatever the clock says."""
        over = (save for save in self.saved_games.all(game) if save.summary.outcome in ("won", "lost"))
        last = max([self.results.last_end(game), *(save.order[0] // 1000 for save in over)])
        return min(max(int(self._now()), last + 1), LAST_END)

    def _end(self, attempt: Attempt) -> int | None:
        if attempt.outcome not in ("won", "lost"):
            return None
        result = self.results.find(attempt.variant, attempt.id)
        if result and result.outcome in (attempt.outcome, "won"):
            return result.ended
        save = self.saved_games.get(attempt.game, attempt.id)
        return save.ended if save and save.summary.outcome == attempt.outcome else self.next_end(attempt.game)
