"""Everything in one store, and the bookkeeping that ties an attempt's save to its result and its match."""

import time
from collections.abc import Callable

from patience.play.attempt import Attempt
from patience.play.match import Match

from .dailies import Dailies
from .favourites import Favourites
from .matches import Matches
from .packing import LAST_END, GameResult
from .results import Results
from .saved_games import SavedGames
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
        self.shelf = Favourites(store)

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
        return self.save(attempt)

    def save(self, attempt: Attempt) -> str:
        """Saves an attempt whose outcome is as it was."""
        self.scores.record(attempt, None)
        return self.saved_games.save(attempt, self._end(attempt))

    def withdraw(self, attempt: Attempt) -> None:
        """Strikes out an attempt that goes on as another. It counts as neither played nor lost."""
        if attempt.number:
            self.results.record(attempt.variant, GameResult(attempt.id, "unplayed"))
        self.saved_games.remove(attempt)

    def _end(self, attempt: Attempt) -> int | None:
        """When an attempt ended. A new end follows its game's last, whatever the clock says."""
        if attempt.outcome not in ("won", "lost"):
            return None
        result = self.results.find(attempt.variant, attempt.id)
        if result and (result.outcome == attempt.outcome or result.outcome == "won"):
            return result.ended
        saves = self.saved_games.all(attempt.game)
        over = {save.summary.id: save for save in saves if save.summary.outcome in ("won", "lost")}
        if (own := over.get(attempt.id)) and own.summary.outcome == attempt.outcome:
            return own.ended
        last = max([self.results.last_end(attempt.game), *(save.order[0] // 1000 for save in over.values())])
        return min(max(int(self._now()), last + 1), LAST_END)
