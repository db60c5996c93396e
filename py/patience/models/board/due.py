"""When each card is *due*: how many must go home before it, and how long those will be in coming."""

from functools import cache
from typing import TypeAlias

from patience.engine.cards import ALL_UP, CARDS, FACE_DOWN, Card, Pile
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU
from patience.search.memo import Memo

from .homes import SPACE, Homes
from .weights import Weights

LATEST = 63
UNIT = 2
"""A card is due at a time from 0 to `LATEST`, in which each card that must go home first counts `UNIT`."""

Group: TypeAlias = tuple[int, int | None, Pile, tuple[bytes, ...]]
"""Foundations that compete for the same cards: their number, the base, the stock, and each top and length."""


@cache
def _chain(variant: Variant, foundation: int, top: Card, length: int, base: int | None) -> bytes:
    """The kinds of card that a foundation still needs, in order."""
    accepted = variant.accepted(TABLEAU, foundation, base)
    if not accepted or not accepted[top] or length >= variant.goal // len(variant.foundations):
        return b""
    card = min(accepted[top])
    return bytes([card]) + _chain(variant, foundation, card, length + 1, base)


class DueTimes:
    """Cards that can stand in for each other on a foundation are of one *kind*, known by its lowest card."""

    def __init__(self, variant: Variant, weights: Weights, *, order_known: bool = True) -> None:
        self._variant, self._weights, self._order_known = variant, weights, order_known
        suits = [variant.zones[pile].suit(variant.ordinal(pile)) for pile in variant.foundations]
        self._kinds = [card & ~3 if suits[0] is None else card for card in CARDS]
        self._groups = [
            [place for place, own in enumerate(suits) if own == suit] for suit in dict.fromkeys(suits)
        ]
        self._spread = dict.fromkeys(self._kinds, 0)
        for card, kind in enumerate(self._kinds):
            self._spread[kind] += (1 << 8 * card) + (1 << 8 * (card + FACE_DOWN))
        self._arrivals, self._parts = Memo(self._depths_in, 1_000), Memo(self._part, 20_000)

    def table(self, homes: Homes, stock: Pile) -> bytes:
        """A table for `bytes.translate`, from each card to when it is due."""
        piles, total = homes.piles, 0
        for number, places in enumerate(self._groups):
            tops = tuple([piles[place][-1:] + bytes([len(piles[place])]) for place in places])
            total += self._parts[number, homes.base, stock, tops]
        return total.to_bytes(256, "little")

    def _depths_in(self, stock: Pile) -> dict[Card, list[int]]:
        depths: dict[Card, list[int]] = {kind: [] for kind in self._spread}
        for depth, card in enumerate(stock.translate(ALL_UP)[::-1], 1):
            depths[self._kinds[card]].append(depth)
        return depths

    def _part(self, group: Group) -> int:
        """A group's share of the table, as one long number."""
        number, base, stock, tops = group
        variant, weights, arrivals = self._variant, self._weights, self._arrivals[stock]
        chains = [
            _chain(variant, variant.foundations[place], top[0] if top[-1] else SPACE, top[-1], base)
            for place, top in zip(self._groups[number], tops, strict=True)
        ]
        chains.sort(key=len)
        needs, waits, turns = b"".join(chains), [0.0] * len(chains), dict[Card, list[float]]()
        # Foundations take cards in step with each other, so the nearest need gets the first copy to come.
        for distance in range(len(chains[-1])):
            for place, chain in enumerate(chains):
                if distance < len(chain):
                    times, depths = turns.setdefault(kind := chain[distance], []), arrivals[kind]
                    copy = len(times) - needs.count(kind) + len(depths)
                    times.append(distance + waits[place] * weights.wait / 100)
                    if copy >= 0:
                        waits[place] = self._longer(waits[place], depths, copy, len(stock))
        total = 0
        for kind, times in turns.items():
            due = times[0]
            if len(times) > 1:
                due += (times[max(len(times) - len(arrivals[kind]) - 1, 0)] - due) * weights.twin / 100
                due += (times[-1] - due) * weights.late / 100
            total += self._spread[kind] * max(0, min(round(due * UNIT), LATEST))
        return total

    def _longer(self, wait: float, depths: list[int], copy: int, stock: int) -> float:
        """The cards to be drawn, once a foundation has to wait for one more."""
        if self._order_known:
            return max(wait, depths[copy])
        # The last of n cards to come lies, on average, n / (n + 1) of the way through the stock.
        awaited = wait / (stock - wait) + (copy + 1) / (len(depths) - copy)
        return stock * awaited / (awaited + 1)
