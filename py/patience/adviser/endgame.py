"""Where nothing is unseen, the solver may be asked without peeking."""

from patience.solver import Search

from .budget import Budget
from .planning import Planning
from .view import View

_TRIMMING = 80
"""Steps of shortening a line. Seeing that through would take several times as long as finding it."""


def solved(view: View, budget: Budget, positions: int) -> Planning:
    """A winning line, if no card is unseen and the solver finds one within so many positions."""
    if view.unseen:
        return []
    search, trimmed = Search(view.position), 0
    try:
        while not search.done and (
            trimmed < _TRIMMING if search.result.moves else search.positions < positions
        ):
            trimmed += bool(search.result.moves)
            before = search.positions
            # With no time at all, the search does a single batch of work.
            search.step(0)
            if not budget.spend(search.positions - before):
                break
            yield
        return search.result.moves
    finally:
        search.cancel()
