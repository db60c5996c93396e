"""Prices a pile by what its cards are and how they lie on each other, whenever they may be due."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from patience.engine.cards import ACE, CARDS, FACE_DOWN, KING, Card, Pile, face_up, rank_of
from patience.engine.relations import ANYTHING, Relation
from patience.engine.variant import Variant

from .memo import Memo
from .weights import SCALE, Weights

_LAST = KING - 1


class Shapes:
    def __init__(self, variant: Variant, weights: Weights, base: int | None, seed: int) -> None:
        """Any seed but 0 gives the search its whims."""
        foundation = variant.zones[variant.foundations[0]]
        start = foundation.empty.wanted(base) or ACE
        self._weights = weights
        self._order = [(rank_of(card) - start) % KING for card in range(2 * FACE_DOWN)]
        self._builds, self._follows = _followers(variant.tableau_zone.build), _followers(foundation.build)
        self._whims = Random(seed).randbytes(len(CARDS) ** 2) if seed else None

    def tableau(self) -> Callable[[Pile], int]:
        weights, order, builds = self._weights, self._order, self._builds
        neighbours = Memo(self._in_tableau)
        loosely, mounded = (_whole(weights.loose), _whole(weights.mound)) if any(builds) else (0, 0)
        own, tall = _whole(weights.own), _whole(weights.tall)
        footings = [_whole(weights.footing * (_LAST - place) / _LAST) for place in order]

        def price(pile: Pile) -> int:
            if not pile:
                return 0
            cost, mound = footings[pile[0]] + tall * (len(pile) * (len(pile) - 1) // 2), 0
            lowest = [KING] * 4
            for pair in pairwise(pile):
                under, over = pair
                cost += neighbours[pair]
                if under >= FACE_DOWN or over not in builds[under]:
                    cost, mound = cost + loosely, mounded
                else:
                    cost += mound
                if order[under] < lowest[under & 3]:
                    lowest[under & 3] = order[under]
                if order[over] > lowest[over & 3]:
                    cost += own
            return cost

        return price

    def waste(self) -> Callable[[Pile], int]:
        neighbours = Memo(self._in_waste).__getitem__
        twin = [_whole(self._weights.waste_twin * (KING - place) / KING) for place in self._order].__getitem__

        def price(pile: Pile) -> int:
            cost = sum(map(neighbours, pairwise(pile)))
            if len(cards := set(pile)) < len(pile):
                cost += sum(map(twin, pile)) - sum(map(twin, cards))
            return cost

        return price

    def _in_tableau(self, pair: tuple[Card, Card]) -> int:
        under, over = map(face_up, pair)
        return _whole(self._weights.unlinked * (under not in self._follows[over]) + self._whim(under, over))

    def _in_waste(self, pair: tuple[Card, Card]) -> int:
        under, over = pair
        return _whole(self._weights.waste_loose * (under not in self._builds[over]) + self._whim(under, over))

    def _whim(self, under: Card, over: Card) -> float:
        return self._weights.whim * (self._whims[under * len(CARDS) + over] / 128 - 1) if self._whims else 0


def _followers(build: Relation | None) -> tuple[frozenset[Card], ...]:
    return build.followers if build and build != ANYTHING else (frozenset[Card](),) * len(CARDS)


def _whole(cost: float) -> int:
    return round(cost * SCALE)
