"""Games that are won by sorting runs or groups on the tableau. It cuts corners, so it proves no loss."""

from functools import cache

from patience.engine.actions import DealOut, DealOutUnlessSpace
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.relations import DOWN
from patience.engine.routes import Groups, Runs, TakeBack
from patience.engine.rule import Goal
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU, Foundations, Stock, SuitFoundations
from patience.models.coverage import uses_only

_COMMON = {Goal, Groups, Stock, DealOut, DealOutUnlessSpace}
_WHOLE_SUITS = _COMMON | {SuitFoundations, RemoveWholeSuits, Runs}
_CARD_BY_CARD = _COMMON | {Foundations, TakeBack}


@cache
def covers(variant: Variant) -> bool:
    build, deal = variant.tableau_zone.build, variant.rules.one(DealOut)
    return (
        (uses_only(variant, _WHOLE_SUITS) or uses_only(variant, _CARD_BY_CARD))
        and variant.runs is not None
        and build is not None
        and build.rank is DOWN
        and TABLEAU in variant.tableau_zone.sources
        and (deal is None or deal.onto == TABLEAU)
        and variant.goal == len(variant.pack.cards)
        and not variant.has_base
    )
