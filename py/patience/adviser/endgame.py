"""Where nothing is unseen, the solver may be asked without peeking."""

from patience.solver import Search

from .budget import Budget
from .planning import Planning
from .view import View


def solved(view: View, budget: Budget, positions: int) -> Planning:
    """A winning line, if no card is unseen and the solver finds one within so many positions."""
    if view.unseen:
        return []
    search = Search(view.position)
    try:
        while not search.done and (search.result.moves or search.positions < positions):
            before = search.positions
            # With no time at all, the search does a single batch of work.
            search.step(0)
            if not budget.spend(search.positions - before):
                break
            yield
        return search.result.moves
    finally:
        search.cancel()
