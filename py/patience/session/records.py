"""The bookkeeping behind an attempt: its save, its result and its place in a match."""

from .attempt import Attempt
from .dailies import Dailies
from .ledger import Ledger
from .match import Matches
from .results import Result
from .shelf import Shelf
from .store import Store


class Records:
    def __init__(self, store: Store) -> None:
        self.shelf = Shelf(store)
        self.ledger = Ledger(store)
        self.matches = Matches(store)
        self.dailies = Dailies(store)

    def keep(self, attempt: Attempt) -> None:
        """Saves an attempt whose outcome may have changed.

        The result goes first. After a crash between the two writes the game resumes a move early, and its
        win, already in the ledger under the same id, is neither lost nor counted again.
        """
        if attempt.outcome != "unplayed" and attempt.number:
            self.ledger.record(attempt.variant, Result.of(attempt))
        if attempt.outcome == "won" and (match := self.matches.latest(attempt.variant.game)):
            self.matches.save(match.scored(attempt))
        self.dailies.record(attempt)
        self.shelf.save(attempt)

    def bring_out(self, attempt: Attempt, outgoing: Attempt | None) -> Attempt | None:
        """Makes an attempt its game's deal in progress, and returns any that this gives up."""
        game, shelf = attempt.variant.game, self.shelf
        other = self._displaced(attempt, outgoing) if attempt.displaces else None
        self.keep(attempt)
        shelf.make_current(attempt)
        if other and other.outcome == "playing":
            self.keep(other.given_up())
        if other and (match := self.matches.latest(game)):
            self.matches.save(match.resumed(attempt, other).scored(other))
        for dropped in shelf.prune(attempt):
            if dropped.outcome == "playing" and dropped.number:
                self.ledger.record(dropped.variant, Result.of(dropped.given_up()))
        self.ledger.tidy(attempt.variant)
        return other if other and other.outcome == "playing" else None

    def _displaced(self, attempt: Attempt, outgoing: Attempt | None) -> Attempt | None:
        """The deal that this tab had on its table, rather than one that another tab may be playing."""
        game = attempt.variant.game
        ours = outgoing and outgoing.variant.game is game and outgoing.displaces
        other_id = outgoing.id if outgoing and ours else self.shelf.current_id(game.id)
        return None if other_id is None or other_id == attempt.id else self.shelf.load(game.id, other_id)
