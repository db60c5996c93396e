"""Which games this planner takes, and the order in which it tries its means."""

from patience.adviser.budget import Budget
from patience.adviser.endgame import solved
from patience.adviser.planning import Planning
from patience.adviser.view import View
from patience.engine.cards import KING
from patience.engine.shortcuts import Shortcut
from patience.engine.variant import Variant
from patience.engine.zones import STOCK, TABLEAU

from .lookahead import Lookahead
from .weights import style_for

_SOLVER_EFFORT, _BEFORE_GIVING_UP = 700, 4000


def applies(variant: Variant) -> bool:
    wholly_open = STOCK not in variant.index and not variant.dealing.hides(TABLEAU)
    if not variant.allows(Shortcut.FAST_PATH) or variant.pairing or variant.deals_onto(TABLEAU):
        return False
    return variant.pack.copies == 2 or wholly_open


def plan(view: View, budget: Budget) -> Planning:
    return (
        (yield from solved(view, budget, _SOLVER_EFFORT))
        or (yield from _look_ahead(view, budget))
        or (yield from solved(view, budget, _BEFORE_GIVING_UP))
    )


def _look_ahead(view: View, budget: Budget) -> Planning:
    position, style = view.position, style_for(view.position)
    choosing = position.variant.has_base and position.base is None
    searches = []
    for base in range(1, KING + 1) if choosing else [position.base]:
        searches.append(Lookahead(view, style, base))
        yield
    search = min(searches, key=lambda search: search.opening_cost)
    return search.board.spell(position, (yield from search.run(budget)))
