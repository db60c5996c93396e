"""Klondike, Canfield and their kin, with every move that can be undone forgotten."""

from collections import Counter
from functools import cache

from patience.engine import zones
from patience.engine.actions import DealOut, Draw, TurnWaste
from patience.engine.cards import ACE, CARDS
from patience.engine.reflexes import Fill, LayOutLast
from patience.engine.relations import SAME_SUIT, UP, UP_WRAPPING, Relation
from patience.engine.routes import Runs, TakeBack
from patience.engine.rule import Goal
from patience.engine.variant import Variant
from patience.engine.zones import FREE, RESERVE, STOCK, THE_BASE, WASTE, Empty, Foundations, OpenStock
from patience.models import safety
from patience.models.board.pruning import runs_swap_seats
from patience.models.coverage import uses_only

from .seats import SUITS

_COMMON = {Goal, Foundations, TakeBack, Runs, zones.Stock, zones.Reserve}
_WITH_A_WASTE = _COMMON | {OpenStock, zones.Waste, Draw, TurnWaste, Fill}
_DEALT_TO_RESERVES = _COMMON | {DealOut, LayOutLast}

_FROM_ACES = Foundations(build=Relation(UP, SAME_SUIT), empty=Empty(ACE))
_FROM_A_BASE = Foundations(build=Relation(UP_WRAPPING, SAME_SUIT), empty=THE_BASE)


@cache
def covers(variant: Variant) -> bool:
    return (
        (uses_only(variant, _WITH_A_WASTE) or uses_only(variant, _DEALT_TO_RESERVES))
        and safety.covers(variant)
        and len(variant.pack.cards) == variant.goal == len(CARDS)
        and [*variant.rules.all(Foundations)] == [_FROM_A_BASE if variant.dealing.sets_base else _FROM_ACES]
        and _seats_can_be_counted(variant)
        and _feeds_are_known(variant)
    )


def _seats_can_be_counted(variant: Variant) -> bool:
    tableau = variant.tableau_zone
    classes = Counter(filter(None, tableau.followers))
    seatless = set(CARDS).difference(*classes)
    return (
        runs_swap_seats(variant)
        and max(*classes.values(), *map(len, classes), len(seatless), 0) <= len(SUITS)
        and tableau.sources == FREE
        and set(tableau.empty.sources) in (set(FREE), {STOCK, WASTE})
    )


def _feeds_are_known(variant: Variant) -> bool:
    """Playing from an open stock must be the same as drawing the card and playing it."""
    draw, deal, fill = variant.rules.one(Draw), variant.rules.one(DealOut), variant.fill
    return (
        (not variant.rules.one(OpenStock) or draw == Draw(1))
        and (deal is None or deal.onto == RESERVE)
        and (fill is None or (fill.sources == RESERVE and len(variant.piles_of(RESERVE)) == 1))
    )
