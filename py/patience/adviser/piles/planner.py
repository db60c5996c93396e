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
from .weights import Style, style_for


def applies(variant: Variant) -> bool:
    wholly_open = STOCK not in variant.index and not variant.dealing.hides(TABLEAU)
    if not variant.allows(Shortcut.FAST_PATH) or variant.pairing or variant.deals_onto(TABLEAU):
        return False
    return variant.pack.copies == 2 or wholly_open


def plan(view: View, budget: Budget, style: Style | None = None) -> Planning:
    position = view.position
    style = style or style_for(position)
    if line := (yield from solved(view, budget, round(style.outlook.solver_effort))):
        return line
    choosing = position.variant.has_base and position.base is None
    searches = []
    for base in range(1, KING + 1) if choosing else [position.base]:
        searches.append(Lookahead(view, style, base))
        yield
    search = min(searches, key=lambda search: search.opening_cost)
    return search.board.spell(position, (yield from search.run(budget)))
