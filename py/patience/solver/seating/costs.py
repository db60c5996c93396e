"""Which node to try next. This changes how soon a win is found, and never whether."""

from patience.engine.cards import CARDS, KING, Pile, suit_of

from ..memo import Memo
from .model import Model, Node
from .weights import Weights

_EARLY = 3, 6, 9
"""A card is the more urgent for each of these places on its foundation that it comes before."""


class Costs:
    def __init__(self, model: Model, weights: Weights) -> None:
        self._model, self._weights = model, weights
        levels = model.seats.levels
        self._reserved = model.reserves.cards
        self._hidden = sum(1 << card for card in model.beneath)
        laid = self._reserved | self._hidden
        self._early = [laid & sum(1 << card for card in CARDS if levels[card] < end) for end in _EARLY]
        self._wastes = Memo(self._cost_of_waste, limit=20_000)

    def rate(self, node: Node) -> tuple[int, int]:
        """The node's queue, by how much of the stock it has spent, and its cost."""
        weights, turn, left, most = self._weights, node.turn, ~node.out, node.most
        first, second, third = self._early
        cost = (
            weights.hidden * (left & self._hidden).bit_count()
            + weights.reserved * (left & ~node.roots & self._reserved).bit_count()
            + weights.talon * turn.size
            + weights.low
            * ((left & first).bit_count() + (left & second).bit_count() + (left & third).bit_count())
            - weights.homeless * sum(most)
            - weights.lagging * min(most)
            - weights.crowded * node.spaces
        )
        if turn.drawn and self._model.on_last_pass(node):
            cost += self._wastes[node.talon[: turn.drawn]]
        return node.stage + turn.drawn - turn.size - len(CARDS) * turn.redeals, cost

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
