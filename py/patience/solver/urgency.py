"""How soon each card is due: how far it is from a foundation, and how deep in the stock its
forerunners lie.
"""

from functools import cache, partial
from typing import TypeAlias

from patience.engine.cards import ALL_UP, CARDS, FACE_DOWN, Card, Pile
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU

from .homes import SPACE, Homes
from .memo import Memo
from .weights import Weights

LATEST = 63
UNIT = 2
"""A card is due at a time from 0 to `LATEST`, in which each card that must go home first counts `UNIT`."""

Chain: TypeAlias = tuple[int, ...]
"""The kinds of card that a foundation still needs, in order. Cards of a kind can stand in for each other."""
Group: TypeAlias = tuple[int, int | None, Pile, tuple[bytes, ...]]
"""Foundations that compete for the same cards: their number, the base, the stock, and each top and length."""


def _arrivals(kinds: tuple[Card, ...], stock: Pile) -> dict[int, list[int]]:
    """How deep in the stock each card of each kind lies."""
    arrivals: dict[int, list[int]] = {kind: [] for kind in kinds}
    for depth, card in enumerate(stock.translate(ALL_UP)[::-1], 1):
        arrivals[kinds[card]].append(depth)
    return arrivals


@cache
def kinds_of(variant: Variant) -> tuple[Card, ...]:
    """For each card, the lowest card that follows the same ones on a foundation."""
    build = variant.zones[variant.foundations[0]].build
    suited = build is not None and variant.zones[variant.foundations[0]].suit(0) is not None
    return tuple(card if suited else card & ~3 for card in CARDS)


@cache
def chain_of(variant: Variant, foundation: int, top: Card, length: int, base: int | None) -> Chain:
    welcome = variant.welcome(TABLEAU, foundation, base)
    if not welcome or not welcome[top] or length >= variant.goal // len(variant.foundations):
        return ()
    card = min(welcome[top])
    return (card, *chain_of(variant, foundation, card, length + 1, base))


class Urgency:
    def __init__(self, variant: Variant, weights: Weights) -> None:
        self._variant, self._weights = variant, weights
        self._kinds = kinds_of(variant)
        suits = [variant.zones[pile].suit(variant.ordinal(pile)) for pile in variant.foundations]
        self._groups = [
            [place for place, own in enumerate(suits) if own == suit] for suit in dict.fromkeys(suits)
        ]
        self._spread = dict.fromkeys(self._kinds, 0)
        for card, kind in enumerate(self._kinds):
            self._spread[kind] += (1 << 8 * card) + (1 << 8 * (card + FACE_DOWN))
        self._face_down = sum(FACE_DOWN << 8 * (card + FACE_DOWN) for card in CARDS)
        self._arrivals: Memo[Pile, dict[int, list[int]]] = Memo(partial(_arrivals, self._kinds), 1_000)
        self._parts: dict[Group, int] = {}

    def table(self, homes: Homes, stock: Pile) -> bytes:
        """A table for `bytes.translate`, from each card to when it is due. Face-down cards stay marked so."""
        piles, parts, total = homes.piles, self._parts, self._face_down
        for number, places in enumerate(self._groups):
            tops = tuple([piles[place][-1:] + bytes([len(piles[place])]) for place in places])
            group = number, homes.base, stock, tops
            if group not in parts:
                parts[group] = self._part(group)
            total += parts[group]
        return total.to_bytes(256, "little")

    def _part(self, group: Group) -> int:
        """A group's share of the table, as one long number."""
        number, base, stock, tops = group
        variant, weights = self._variant, self._weights
        chains = [
            chain_of(variant, variant.foundations[place], top[0] if top[-1] else SPACE, top[-1], base)
            for place, top in zip(self._groups[number], tops, strict=True)
        ]
        chains.sort(key=len)
        arrivals, needs = self._arrivals[stock], b"".join(map(bytes, chains))
        turns: dict[int, list[float]] = {}
        # Foundations take cards in step with each other, so the nearest need gets the first copy to come.
        waits = [0] * len(chains)
        for distance in range(max(map(len, chains))):
            for place, chain in enumerate(chains):
                if distance < len(chain):
                    kind = chain[distance]
                    times = turns.setdefault(kind, [])
                    copy = len(times) - needs.count(kind) + len(arrivals[kind])
                    times.append(distance + waits[place] * weights.wait)
                    if copy >= 0 and arrivals[kind][copy] > waits[place]:
                        waits[place] = arrivals[kind][copy]
        total, late = 0, weights.late / (1 + weights.late)
        for kind, times in turns.items():
            due = times[0]
            if len(times) > 1:
                out = len(times) - len(arrivals[kind])
                rival = max(out - 1, 1 if arrivals[kind] and arrivals[kind][0] * weights.wait <= due else 0)
                due += (times[rival] - due) * weights.twin
                due += (times[-1] - due) * late
            total += self._spread[kind] * max(0, min(round(due * UNIT), LATEST))
        return total
