"""The order in which cards go to the foundations."""

from functools import lru_cache

from patience.engine.cards import Card
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU


def wanted(position: Position) -> frozenset[Card]:
    """The cards that a foundation would take now."""
    return frozenset[Card]().union(*(order[0] for order in _orders(position) if order))


def wait(position: Position, card: Card) -> int | None:
    """How many cards must go home before this one can, if it ever can."""
    waits = (turn for order in _orders(position) for turn, cards in enumerate(order) if card in cards)
    return min(waits, default=None)


def goes_first(position: Position, card: Card, other: Card) -> bool:
    """Whether every foundation that could take `other` needs a card like `card` before it."""
    orders = [order for order in _orders(position) if any(other in cards for cards in order)]
    return bool(orders) and all(
        next(other not in cards for cards in order if card in cards or other in cards) for order in orders
    )


def _orders(position: Position) -> list[tuple[frozenset[Card], ...]]:
    if position.variant.restriction:
        return []
    variant, piles, base = position.variant, position.piles, position.base
    return [
        _order(variant, home, piles[home][-1] if piles[home] else -1, base) for home in variant.foundations
    ]


@lru_cache(maxsize=512)
def _order(variant: Variant, home: int, top: Card, base: int | None) -> tuple[frozenset[Card], ...]:
    """The cards that one foundation could take next, then those after them, and so on."""
    if not (accepted := variant.accepted(TABLEAU, home, base)):
        return ()
    order, cards, met = [], accepted[top], set[Card]()
    while cards := cards - met:
        order.append(cards)
        met |= cards
        cards = frozenset[Card]().union(*(accepted[card] for card in cards))
    return tuple(order)
