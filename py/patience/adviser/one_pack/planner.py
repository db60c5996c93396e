"""Which games this planner takes, and the order in which it tries its means."""

from patience.adviser.budget import Budget
from patience.adviser.endgame import solved
from patience.adviser.planning import Planning
from patience.adviser.view import View
from patience.engine.cards import CARDS
from patience.engine.moves import DRAW
from patience.engine.reflexes import ForcedFill
from patience.engine.shortcuts import Shortcut
from patience.engine.variant import Variant
from patience.engine.zones import STOCK

from .lookahead import Lookahead
from .weights import Weights, weights_of

_SOLVER_EFFORT = 1_500


def applies(variant: Variant) -> bool:
    return (
        variant.allows(Shortcut.FAST_PATH | Shortcut.SAFE_MOVES)
        and sorted(variant.pack.cards) == list(CARDS)
        and STOCK in variant.index
        and variant.tableau_zone.build is not None
        and not isinstance(variant.fill, ForcedFill)
    )


def plan(view: View, budget: Budget, weights: Weights | None = None) -> Planning:
    position = view.position
    if line := (yield from solved(view, budget, _SOLVER_EFFORT)):
        return line
    search = Lookahead(view, weights or weights_of(position.variant))
    if steps := search.safe_steps():
        return search.board.spell(position, steps)
    if search.looks_through_first:
        return [DRAW]
    return search.board.spell(position, (yield from search.run(budget)))
