"""Which node to try next. This changes how soon a win is found, and never whether."""

from operator import getitem

from patience.engine.cards import CARDS, KING, Card, Pile, suit_of

from ..memo import Memo
from .model import EVERY_CARD, Model, Node
from .weights import Weights

_EARLY = 3, 6, 9
"""A card is the more urgent for each of these places on its foundation that it comes before."""


class Costs:
    def __init__(self, model: Model, weights: Weights) -> None:
        self._model, self._weights = model, weights
        self._reserved = model.reserves.cards
        prices = [self._price(card, under) for card, under in enumerate(_lying_under(model))]
        self._prices = [_sums(prices[first : first + 8]) for first in CARDS[::8]]
        """The price of the cards that are left, for each byte of a mask."""
        self._wastes = Memo(self._cost_of_waste, limit=20_000)

    def rate(self, node: Node) -> tuple[int, int]:
        """The node's queue, by how much of the stock it has spent, and its cost."""
        weights, turn, left, most = self._weights, node.turn, EVERY_CARD ^ node.out, node.most
        cost = (
            sum(map(getitem, self._prices, left.to_bytes(len(self._prices), "little")))
            + weights.reserved * (left & ~node.roots & self._reserved).bit_count()
            + weights.talon * turn.size
            - weights.homeless * sum(most)
            - weights.lagging * min(most)
            - weights.crowded * node.spaces
        )
        if turn.drawn and self._model.on_last_pass(node):
            cost += self._wastes[node.talon[: turn.drawn]]
        return node.stage + turn.drawn - turn.size - len(CARDS) * turn.redeals, cost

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
            cost += weights.low_in_waste * (KING - level) // 4 + weights.rising * (level > beneath)
            cost += weights.blocking * (level > lowest[suit])
            cost += weights.gap * ((level - beneath - 1) % KING) // 4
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


def _sums(prices: list[int]) -> list[int]:
    sums = [0]
    for price in prices:
        sums += [total + price for total in sums]
    return sums
