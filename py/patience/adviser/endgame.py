"""Where nothing is unseen, the solver may be asked without peeking."""

from patience.engine.moves import Move
from patience.engine.zones import RESERVE, STOCK, TABLEAU
from patience.models import clearing
from patience.search.work import Work
from patience.solver import Search

from .budget import Budget
from .view import View

_OPEN_GAME, _ENDGAME = 20_000, 2_000
"""Positions. A game that hides nothing from the start is all one problem, and worth a second."""
_ON_MASKS = 10
"""A clearing game's positions are about so many times quicker to look at."""
_TRIMMING = 80
"""Steps of shortening a line. Seeing that through would take several times as long as finding it."""


def solved(view: View, budget: Budget) -> Work[list[Move]]:
    """A winning line, if no card is unseen and the solver soon finds one."""
    if view.unseen or view.position.may_reshuffle:
        return []
    variant, search, trimmed = view.position.variant, Search(view.position), 0
    hides = STOCK in variant.index or variant.dealing.hides(TABLEAU) or variant.dealing.hides(RESERVE)
    # Some of the budget is kept for the planner, in case this fails.
    most = _ENDGAME if hides else _OPEN_GAME * (_ON_MASKS if clearing.covers(variant) else 1)
    effort = min(most, budget.left * 0.8)
    try:
        while not search.done and (trimmed < _TRIMMING if search.result.moves else search.positions < effort):
            trimmed += bool(search.result.moves)
            before = search.positions
            search.step(0)  # With no time at all, it does a single batch of work.
            if not budget.spend(search.positions - before):
                break
            yield
        return search.result.moves
    finally:
        search.cancel()
