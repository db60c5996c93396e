"""Prices the piles by playing the end of the game backwards.

The last card home is a king, and the one before it is a queen or another king. Working back like that from
the bottoms of all the piles at once finds the cards that are *settled*: they can wait where they lie until
the end, however untidy they look. Only the cards above them are a worry.
"""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from patience.engine.cards import KING

from ..memo import Memo
from .weights import Weights

Ranks: TypeAlias = bytes
"""A pile's cards, from 0 for an ace."""


class Settled(NamedTuple):
    depths: list[int]
    """How many cards, from the bottom of each pile."""
    counts: list[int]
    """How many of each rank, and then a number that the kings never reach."""


def settled(piles: tuple[Ranks, ...], known: Settled | None = None) -> Settled:
    """Goes on from what is `known`, if the piles have only grown since."""
    depths = known.depths.copy() if known else [0] * len(piles)
    counts = known.counts.copy() if known else [0] * KING + [255]
    growing = True
    while growing:
        growing = False
        for place, pile in enumerate(piles):
            for rank in pile[depths[place] :]:
                if counts[rank] == counts[rank + 1]:
                    break
                counts[rank] += 1
                depths[place] += 1
                growing = True
    return Settled(depths, counts)


class Costs:
    def __init__(self, weights: Weights, reserves: int, piles: int) -> None:
        self._weights, self._reserves = weights, reserves
        self.of_pile = [Memo(self._of_reserve)] * reserves + [Memo(self._of_waste_pile)] * piles
        """For each place, by its pile and how many of those cards are settled."""

    def total(self, piles: tuple[Ranks, ...], depths: list[int], wanted: bytes) -> int:
        cost = sum(map(Memo.__getitem__, self.of_pile, zip(piles, depths, strict=True)))
        for reserve in filter(None, piles[: self._reserves]):
            cost += self._weights.waiting * (reserve[-1] - len(wanted[: reserve[-1]].rstrip(b"\0")))
        return cost

    def _of_reserve(self, key: tuple[Ranks, int]) -> int:
        pile, depth = key
        return self._weights.reserved * len(pile) + self._weights.unsettled_reserve * (len(pile) - depth)

    def _of_waste_pile(self, key: tuple[Ranks, int]) -> int:
        weights, (pile, depth) = self._weights, key
        cost = weights.settled_low * ((KING - 1) * depth - sum(pile[:depth]))
        if not (rest := pile[depth:]):
            return cost
        cost += weights.closed + weights.high * sum(rest)
        lowest = rest[0]
        for under, over in pairwise(rest):
            if over > lowest:
                cost += weights.blocking * (over - lowest) + weights.rising * (over > under)
            else:
                lowest = over
            cost -= weights.linked * (over == under - 1)
        return cost
