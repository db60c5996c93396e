"""Games that are won by clearing the tableau, on bit masks. Each test here is something that they assume."""

from collections.abc import Callable
from functools import cache

from patience.engine.actions import DealOut, DiscardFreePair, Draw, TurnWaste
from patience.engine.cards import CARDS, rank_of
from patience.engine.overlap import Overlap
from patience.engine.position import Position
from patience.engine.relations import ANY_SUIT
from patience.engine.rule import ClearTableau
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, FREE, Discards, Empty, Foundations, OpenStock, Stock, Waste
from patience.models.coverage import uses_only

from .building import Building
from .discarding import CountedPasses, EndlessPasses
from .model import Clearing
from .supply import MOST_SEATS

_KNOWN = {
    *(ClearTableau, Overlap, Foundations, Discards, Stock, OpenStock, Waste),
    *(Draw, DealOut, TurnWaste, DiscardFreePair),
}


def covers(variant: Variant) -> bool:
    return bool(models_for(variant))


@cache
def models_for(variant: Variant) -> tuple[Callable[[Position], Clearing], ...]:
    """The game's own model comes last. One before it allows more, so a position lost there is lost."""
    if not uses_only(variant, _KNOWN) or variant.tableau_zone.receives or len(variant.foundations) != 1:
        return ()
    if len(set(variant.pack.cards)) < len(variant.pack.cards):
        return ()
    if _discards(variant):
        endless = variant.redeal and variant.redeals is None
        return (EndlessPasses,) if endless else (EndlessPasses, CountedPasses)
    return (Building,) if _builds(variant) else ()


def _builds(variant: Variant) -> bool:
    *talon, home = variant.zones[: variant.tableau[0]]
    return (
        (talon, [*variant.actions.values()]) in (([Stock()], [DealOut(FOUNDATION, 1)]), ([], []))
        and home.sources == FREE
        and not isinstance(home, Discards)
        and home.build is not None
        and home.build.suit is ANY_SUIT
        and all(sum(card in cards for cards in home.followers) <= MOST_SEATS for card in CARDS)
    )


def _discards(variant: Variant) -> bool:
    *talon, home = variant.zones[: variant.tableau[0]]
    if not variant.pairing or talon != [OpenStock(), Waste()] or variant.actions.get("draw") != Draw(1):
        return False
    relation = variant.pairing.relation
    partners = relation.followers
    return (
        home in (Discards(), Discards(empty=Empty(home.empty.rank)))
        and relation.suit is ANY_SUIT
        and all(len(set(map(rank_of, cards))) <= 1 for cards in partners)
        and all(card in partners[other] for card in CARDS for other in partners[card])
        and not any(partners[card] for card in home.followers[0])
    )
