"""Which models, if any, play by a game's rules. Each test here is something that their arguments assume."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from patience.engine.actions import DealOut, Draw
from patience.engine.cards import CARDS, rank_of
from patience.engine.position import Position
from patience.engine.relations import ANY_SUIT
from patience.engine.shortcuts import Shortcut
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, FREE, Discards, Empty, OpenStock, Stock, Waste

from .building import Building
from .discarding import CountedPasses, EndlessPasses
from .model import Model
from .supply import MOST_SEATS


@cache
def models_for(variant: Variant) -> tuple[Callable[[Position], Model], ...]:
    """The game's own model comes last. One before it allows more, so a position lost there is lost."""
    # No other goal than a clear tableau opts in, and no reflex, route, reserve or cell.
    if not variant.allows(Shortcut.CLEARING) or variant.tableau_zone.receives:
        return ()
    if len(variant.foundations) > 1 or max(Counter(variant.pack.cards).values()) > 1:
        return ()
    if _builds(variant):
        return (Building,)
    if _discards(variant):
        endless = variant.redeal and variant.redeals is None
        return (EndlessPasses,) if endless else (EndlessPasses, CountedPasses)
    return ()


def _builds(variant: Variant) -> bool:
    *talon, home = variant.zones[: variant.tableau[0]]
    return (
        talon == [Stock()]
        and list(variant.actions.values()) == [DealOut(FOUNDATION, 1)]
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
