"""Prices a state pile by pile, so that a step's effect can be found from the two piles that it touches."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from patience.engine.cards import ACE, CARDS, FACE_DOWN, KING, Card, Pile, face_up, rank_of
from patience.engine.relations import ANYTHING, Relation
from patience.engine.variant import Variant
from patience.engine.zones import CELL, RESERVE, STOCK, TABLEAU, WASTE
from patience.search.memo import Memo

from .due import LATEST, UNIT
from .weights import Weights

_SUIT = KING * UNIT
_TIMES = range(LATEST + 1)
_URGENCY = [128 // (4 + due) for due in _TIMES]
_BITS = [1 << due for due in _TIMES]
_DUE = bytes(due & LATEST for due in range(256))
_NOISE = 2_000
"""The most that a restart likes or dislikes, for no reason, one card lying on another."""


class Costs:
    """`by_due[pile]` prices a pile's cards by when they are due, and `by_card[pile]` by what they are."""

    def __init__(self, variant: Variant, weights: Weights, base: int | None, seed: int = 0) -> None:
        """Any seed but 0 adds noise."""
        foundation = variant.zones[variant.foundations[0]]
        first = foundation.empty.wanted(base) or ACE
        self._weights, self._noise = weights, Random(seed).randbytes(len(CARDS) ** 2) if seed else None
        self._order = [(rank_of(card) - first) % KING for card in range(2 * FACE_DOWN)]
        self._builds, self._follows = _followers(variant.tableau_zone.build), _followers(foundation.build)

        # With unlimited passes, a card in the waste is no worse off than one in the stock.
        endless = variant.redeal is not None and variant.redeal.limit is None
        in_stock, nothing = Memo(partial(_each, weights.stock)), Memo(partial(_each, 0))
        by_due = {
            STOCK: in_stock,
            WASTE: in_stock if endless else Memo(_by_due(_beside(weights, weights.waste))),
            RESERVE: Memo(_by_due(_beside(weights, weights.reserve))),
            CELL: Memo(partial(_each, weights.cell)),
            TABLEAU: Memo(_by_due(weights)),
        }
        by_card = {TABLEAU: Memo(self._tableau()), WASTE: nothing if endless else Memo(self._waste())}
        self.by_due = [by_due.get(zone.kind, nothing) for zone in variant.zones]
        self.by_card = [by_card.get(zone.kind, nothing) for zone in variant.zones]

    def of(self, pile: int, cards: Pile, due: bytes) -> int:
        return self.by_due[pile][cards.translate(due)] + self.by_card[pile][cards]

    def _tableau(self) -> Callable[[Pile], int]:
        order, neighbours, own = self._order, Memo(self._in_tableau), self._weights.own
        footings = [self._weights.footing * (KING - 1 - place) for place in order]

        def price(pile: Pile) -> int:
            cost, lowest = footings[pile[0]] if pile else 0, [KING] * 4
            for pair in pairwise(pile):
                under, over = pair
                cost += neighbours[pair]
                if order[under] < lowest[under & 3]:
                    lowest[under & 3] = order[under]
                if order[over] > lowest[over & 3]:
                    cost += own
            return cost

        return price

    def _waste(self) -> Callable[[Pile], int]:
        neighbours = Memo(self._in_waste).__getitem__
        twin = [self._weights.waste_twin * (KING - place) for place in self._order].__getitem__

        def price(pile: Pile) -> int:
            cost = sum(map(neighbours, pairwise(pile)))
            if len(cards := set(pile)) < len(pile):
                cost += sum(map(twin, pile)) - sum(map(twin, cards))
            return cost

        return price

    def _in_tableau(self, pair: tuple[Card, Card]) -> int:
        weights, (under, over), hidden = self._weights, map(face_up, pair), pair[0] >= FACE_DOWN
        loose = any(self._builds) and (hidden or over not in self._builds[under])
        cost = weights.hidden * hidden + weights.loose * loose + self._noise_of(under, over)
        return cost + weights.unlinked * (under not in self._follows[over])

    def _in_waste(self, pair: tuple[Card, Card]) -> int:
        under, over = pair
        return self._weights.waste_loose * (under not in self._builds[over]) + self._noise_of(under, over)

    def _noise_of(self, under: Card, over: Card) -> int:
        return _NOISE * (self._noise[under * len(CARDS) + over] - 128) // 128 if self._noise else 0


def _beside(weights: Weights, card: int) -> Weights:
    """The weights under which a tableau pile would cost what a waste or a reserve does."""
    none = Weights(*[0] * len(weights))
    return none._replace(card=card, block=weights.waste_block, gap=weights.waste_gap, dig=weights.waste_dig)


def _by_due(weights: Weights) -> Callable[[Pile], int]:
    capped = [min(due, _SUIT) for due in _TIMES]
    cards = [weights.card + weights.distant * capped[due] for due in _TIMES]
    digs = [weights.tall + weights.dig * _URGENCY[due] + weights.dig_late * capped[due] for due in _TIMES]
    bottoms = [cards[due] + weights.occupied + weights.bottom * _URGENCY[due] for due in _TIMES]
    descent, pairs = weights.descent, weights.pairs

    def above(soonest: int) -> list[int]:
        """What a card costs, by when it is due, on a pile whose most urgent card is due at `soonest`."""
        block = weights.block + weights.urgent * _URGENCY[soonest]
        costs = [weights.slack * capped[soonest - due] for due in range(soonest)]
        costs += [weights.tie, *(block + weights.gap * gap for gap in capped[1 : LATEST - soonest + 1])]
        return [card + cost for card, cost in zip(cards, costs, strict=True)]

    rows = Memo(above)

    def price(pile: Pile) -> int:
        if not pile:
            return 0
        dues = pile.translate(_DUE)
        soonest = last = dues[0]
        cost, beneath, row, times = bottoms[soonest], digs[soonest], rows[soonest], _BITS[soonest]
        for due in dues[1:]:
            cost += row[due] + beneath
            beneath += digs[due]
            if due > soonest:
                cost += (times % _BITS[due]).bit_count() * pairs + (descent if due > last else 0)
            elif due < soonest:
                soonest, row = due, rows[due]
            times |= _BITS[due]
            last = due
        return cost

    return price


def _each(weight: int, pile: Pile) -> int:
    return len(pile) * weight


def _followers(build: Relation | None) -> tuple[frozenset[Card], ...]:
    return build.followers if build and build != ANYTHING else (frozenset[Card](),) * len(CARDS)
