"""Which games the search can play."""

from functools import cache

from patience.engine.dealing import Deal
from patience.engine.relations import ANY_SUIT, ANYTHING, UP, Relation
from patience.engine.rule import Goal, Pack
from patience.engine.variant import Variant
from patience.engine.zones import STOCK, Foundations, OpenStock, Reserve, Tableau


@cache
def applies(variant: Variant) -> bool:
    """Whether the stock is laid on any pile, from which cards go only to foundations that ignore suits."""
    # A subclass is another rule, so types are compared exactly.
    kinds = {type(rule) for rule in variant.rules}
    return (
        kinds - {Reserve} == {Pack, Goal, Deal, Foundations, Tableau, OpenStock}
        and [*variant.rules.all(Foundations)]
        == [Foundations(len(variant.foundations), build=Relation(UP, ANY_SUIT))]
        and variant.tableau_zone == Tableau(len(variant.tableau), build=ANYTHING, sources=STOCK)
        and variant.goal == len(variant.pack.cards)
    )
