"""Scores a state, pile by pile, so that a step's effect can be found from the two piles it touches."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from patience.engine.cards import ACE, FACE_DOWN, KING, Pile, rank_of
from patience.engine.relations import ANYTHING
from patience.engine.variant import Variant
from patience.engine.zones import CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, WASTE

from .memo import Memo
from .urgency import LATEST, UNIT
from .weights import Weights

SCALE = 16
"""Costs are whole numbers, so that every Python adds them alike. This many make one unit of weight."""

_SUIT = 13 * UNIT


class Costs:
    """`burial[pile]` prices a pile's cards by when they are due, and `shape[pile]` by what they are."""

    def __init__(self, variant: Variant, weights: Weights, base: int | None) -> None:
        prices = _Prices(variant, weights, base)
        endless = variant.redeal is not None and variant.redeal.limit is None
        by_kind: dict[str, Callable[[Pile], int]] = {
            STOCK: partial(_each, weights.stock),
            WASTE: partial(_each, weights.stock)
            if endless
            else prices.stack(weights.waste, weights.waste_block, weights.waste_dig),
            RESERVE: prices.stack(weights.reserve, weights.waste_block, weights.reserve_dig),
            CELL: partial(_each, weights.cell),
            FOUNDATION: partial(_each, 0),
            TABLEAU: prices.stack(weights.card, 1, weights.dig, tableau=True),
        }
        memos = {kind: Memo(price) for kind, price in by_kind.items()}
        self.burial = [memos[zone.kind] for zone in variant.zones]
        self.shape: Memo[Pile, int] = Memo(prices.shape)


class _Prices:
    def __init__(self, variant: Variant, weights: Weights, base: int | None) -> None:
        self._weights = weights
        start = variant.zones[variant.foundations[0]].empty.wanted(base) or ACE
        self._order = [(rank_of(card) - start) % KING for card in range(2 * FACE_DOWN)]
        self._near = [1 / (1 + due / UNIT / weights.horizon) for due in range(LATEST + 1)]
        build = variant.tableau_zone.build
        self._followers = build.followers if build and build != ANYTHING else None

    def shape(self, pile: Pile) -> int:
        followers = self._followers
        if not followers:
            return 0
        loose = mound = own = 0
        lowest = [KING] * 4
        for under, over in pairwise(pile):
            if under >= FACE_DOWN or over not in followers[under]:
                loose += 1
            elif loose:
                mound += 1
            lowest[under & 3] = min(lowest[under & 3], self._order[under])
            own += self._order[over] > lowest[over & 3]
        weights = self._weights
        return round((loose * weights.loose + mound * weights.mound + own * weights.own) * SCALE)

    def stack(
        self, card: float, blocking: float, dig: float, *, tableau: bool = False
    ) -> Callable[[Pile], int]:
        weights = self._weights
        blocks = Memo(partial(self._blocks, card, blocking))
        digs = [round(near * dig * SCALE) for near in self._near]
        bottoms = [
            round((card + (weights.occupied + weights.bottom * near) * tableau) * SCALE)
            for near in self._near
        ]
        descent = round(weights.descent * blocking * SCALE)
        pairs = round(weights.pairs * blocking * SCALE)
        hidden = round(weights.hidden * tableau * SCALE)

        def price(pile: Pile) -> int:
            if not pile:
                return 0
            dues = pile.translate(_DUE)
            soonest = last = dues[0]
            cost, beneath, row = bottoms[soonest], digs[soonest], blocks[soonest]
            times = _BITS[soonest]
            for due in dues[1:]:
                cost += row[due] + beneath
                beneath += digs[due]
                if due > soonest:
                    cost += (times % _BITS[due]).bit_count() * pairs + (descent if due > last else 0)
                elif due < soonest:
                    soonest, row = due, blocks[due]
                times |= _BITS[due]
                last = due
            # A face-down card on top is about to turn up.
            return cost + hidden * pile[:-1].translate(_HIDDEN).count(1)

        return price

    def _blocks(self, card: float, share: float, soonest: int) -> list[int]:
        """What a card costs, by when it is due, above a pile whose most urgent card is due at `soonest`."""
        weights = self._weights
        block = weights.block + weights.urgent * self._near[soonest]
        costs = [weights.slack * min(soonest - due, _SUIT) / _SUIT for due in range(soonest)]
        costs.append(weights.tie)
        costs += [block + weights.gap * min(gap, _SUIT) / _SUIT for gap in range(1, LATEST - soonest + 1)]
        return [round((card + cost * share) * SCALE) for cost in costs]


_BITS = [1 << due for due in range(LATEST + 1)]
_DUE = bytes(due & LATEST for due in range(256))
_HIDDEN = bytes(due >= FACE_DOWN for due in range(256))


def _each(weight: float, pile: Pile) -> int:
    return round(len(pile) * weight * SCALE)
