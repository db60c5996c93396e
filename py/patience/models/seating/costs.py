"""Which node to try next. This changes how soon a win is found, and never whether."""

from typing import NamedTuple

from patience.engine.cards import CARDS, KING, Card, Pile, suit_of
from patience.engine.variant import Variant
from patience.engine.zones import RESERVE
from patience.search.memo import Memo
from patience.weights import WeightSets

from ..masks import adder
from .model import EVERY_CARD, Model, Node

_EARLY = 3, 6, 9
"""A card is the more urgent for each of these places on its foundation that it comes before."""


class Weights(NamedTuple):
    hidden: int = 1000  # A card of the tableau that has yet to move.
    reserved: int = 700  # A card in a reserve.
    low: int = 120  # More for either, by how early the foundations want it,
    high: int = 100  # if they want it last, so that it has no seat but a space,
    deep: int = 100  # for each card beneath it,
    over_suit: int = 100  # if one of those must go home before it,
    over_seat: int = 100  # and for each of those that it could be built on.
    talon: int = 600  # A card in the stock or waste.
    low_in_talon: int = 50
    low_in_waste: int = 40  # These four are for a waste that will not be turned again.
    blocking: int = 150  # A card above a lower one of its suit.
    rising: int = 150  # A card that outranks the one beneath.
    gap: int = 25  # For each rank that would have to come between the two, were both built.
    homeless: int = 60  # A card that could not go home yet.
    lagging: int = 300  # More for such a card in the suit that has got least far.
    crowded: int = 120  # A pile that is not a space.


def _family(variant: Variant) -> str:
    if variant.deals_onto(RESERVE):
        return "dealt-reserves"
    return "redeals" if variant.redeal else "one-pass"


SEATING = WeightSets("seating", Weights, _family)


class Costs:
    def __init__(self, model: Model, weights: Weights) -> None:
        self._model, self._weights = model, weights
        self._reserved = model.reserves.cards
        prices = [self._price(card, under) for card, under in enumerate(_lying_under(model))]
        self._price_of = adder(prices)
        self._wastes = Memo(self._cost_of_waste, limit=20_000)

    def rate(self, node: Node) -> tuple[int, int]:
        """The node's stage, by how much of the stock it has spent, and its cost."""
        weights, turn, left, most = self._weights, node.turn, EVERY_CARD ^ node.out, node.most
        cost = (
            self._price_of(left)
            + weights.reserved * (left & ~node.roots & self._reserved).bit_count()
            + weights.talon * turn.size
            - weights.homeless * sum(most)
            - weights.lagging * min(most)
            - weights.crowded * node.spaces
        )
        if turn.drawn and self._model.on_last_pass(node):
            cost += self._wastes[node.talon[: turn.drawn]]
        return node.deals - len(self._model.reserves.stages) + turn.drawn - turn.size - len(
            CARDS
        ) * turn.redeals, cost

    def _price(self, card: Card, under: int | None) -> int:
        weights, seats = self._weights, self._model.seats
        urgency = sum(seats.levels[card] < end for end in _EARLY)
        if under is None:
            return weights.low_in_talon * urgency
        return (
            weights.hidden * (card in self._model.beneath)
            + weights.low * urgency
            + weights.high * (seats.levels[card] == KING - 1)
            + weights.deep * under.bit_count()
            + weights.over_suit * bool(under & seats.lower[card])
            + weights.over_seat * (under & seats.hosts[card]).bit_count()
        )

    def _cost_of_waste(self, waste: Pile) -> int:
        weights, levels = self._weights, self._model.seats.levels
        cost, beneath, lowest = 0, KING, [KING] * 4
        for card in waste:
            level, suit = levels[card], suit_of(card)
            cost += weights.low_in_waste * (KING - level) + weights.rising * (level > beneath)
            cost += weights.blocking * (level > lowest[suit])
            cost += weights.gap * ((level - beneath - 1) % KING)
            beneath, lowest[suit] = level, min(level, lowest[suit])
        return cost


def _lying_under(model: Model) -> list[int | None]:
    """For each card of the tableau or a reserve, a mask of those beneath it that have yet to move."""
    under: list[int | None] = [None] * len(CARDS)
    # Each run is listed after those that it lies on.
    for card, run in model.beneath.items():
        under[card] = run.roots | sum(under[root] or 0 for root in run.root)
    for pile in model.reserves.stages[-1]:
        for place, card in enumerate(pile, 1):
            under[card] = sum(1 << lower for lower in pile[place:])
    return under
