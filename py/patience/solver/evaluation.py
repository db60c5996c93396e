"""Scores a state, pile by pile, so that a step's effect can be found from the two piles it touches."""

from collections.abc import Callable
from functools import partial

from patience.engine.cards import FACE_DOWN, Pile
from patience.engine.variant import Variant
from patience.engine.zones import CELL, RESERVE, STOCK, TABLEAU, WASTE

from .memo import Memo
from .shape import Shapes
from .urgency import LATEST, UNIT
from .weights import SCALE, Weights

_SUIT = 13 * UNIT


class Costs:
    """`burial[pile]` prices a pile's cards by when they are due, and `shape[pile]` by what they are."""

    def __init__(self, variant: Variant, weights: Weights, base: int | None, seed: int) -> None:
        prices, shapes = _Prices(weights), Shapes(variant, weights, base, seed)
        endless = variant.redeal is not None and variant.redeal.limit is None
        nothing = Memo(partial(_each, 0))
        by_kind: dict[str, Callable[[Pile], int]] = {
            STOCK: partial(_each, weights.stock),
            WASTE: partial(_each, weights.stock)
            if endless
            else prices.stack(weights.waste, weights.waste_block, weights.waste_dig),
            RESERVE: prices.stack(weights.reserve, weights.waste_block, weights.reserve_dig),
            CELL: partial(_each, weights.cell),
            TABLEAU: prices.stack(weights.card, 1, weights.dig, tableau=True),
        }
        memos = {kind: Memo(price) for kind, price in by_kind.items()}
        self.burial = [memos.get(zone.kind, nothing) for zone in variant.zones]
        shaped = {TABLEAU: Memo(shapes.tableau())} | ({} if endless else {WASTE: Memo(shapes.waste())})
        self.shape = [shaped.get(zone.kind, nothing) for zone in variant.zones]


class _Prices:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._near = [1 / (1 + due / UNIT / weights.horizon) for due in range(LATEST + 1)]

    def stack(
        self, card: float, blocking: float, dig: float, *, tableau: bool = False
    ) -> Callable[[Pile], int]:
        weights = self._weights
        cards = [card + weights.distant * tableau * min(due, _SUIT) / _SUIT for due in range(LATEST + 1)]
        blocks = Memo(partial(self._blocks, cards, blocking))
        digs = [round(near * dig * SCALE) for near in self._near]
        bottoms = [
            round((own + (weights.occupied + weights.bottom * near) * tableau) * SCALE)
            for own, near in zip(cards, self._near, strict=True)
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

    def _blocks(self, cards: list[float], share: float, soonest: int) -> list[int]:
        """What a card costs, by when it is due, above a pile whose most urgent card is due at `soonest`."""
        weights = self._weights
        block = weights.block + weights.urgent * self._near[soonest]
        costs = [weights.slack * min(soonest - due, _SUIT) / _SUIT for due in range(soonest)]
        costs.append(weights.tie)
        costs += [block + weights.gap * min(gap, _SUIT) / _SUIT for gap in range(1, LATEST - soonest + 1)]
        return [round((card + cost * share) * SCALE) for card, cost in zip(cards, costs, strict=True)]


_BITS = [1 << due for due in range(LATEST + 1)]
_DUE = bytes(due & LATEST for due in range(256))
_HIDDEN = bytes(due >= FACE_DOWN for due in range(256))


def _each(weight: float, pile: Pile) -> int:
    return round(len(pile) * weight * SCALE)
