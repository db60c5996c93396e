"""All that a search needs to know about one state of the foundations, worked out once."""

from functools import cache, cached_property
from typing import NamedTuple

from patience.engine.cards import CARDS, FACE_DOWN, Card, Pile, rank_of
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, KINDS, TABLEAU
from patience.models.safety import safe_homes

SPACE = 52
"""Stands for the top card of an empty pile."""
_FACES = range(FACE_DOWN)
"""The cards, and the numbers after them, which build on nothing and so can stand for an unknown card."""


class Seats(NamedTuple):
    """Where in the tableau a card from one kind of pile may go, by the engine's own tables."""

    hosts: tuple[bytes, ...]
    """For each card, a table for `bytes.translate` that turns each card it builds on to 1."""
    spaces: frozenset[Card]


@cache
def seats(variant: Variant, base: int | None) -> dict[str, Seats]:
    found = {}
    for kind in KINDS:
        accepted = variant.accepted(kind, variant.tableau[0], base) or (frozenset[Card](),) * (SPACE + 1)
        hosts = tuple(bytes(card in accepted[top] for top in CARDS).ljust(256, b"\0") for card in _FACES)
        found[kind] = Seats(hosts, accepted[SPACE])
    return found


class Homes:
    def __init__(self, variant: Variant, piles: tuple[Pile, ...], opening_base: int | None) -> None:
        """`opening_base` is the only base to allow, if the player has yet to choose one."""
        self._variant, self.piles = variant, piles
        cards = b"".join(piles)
        self.count = len(cards)
        self.won = self.count >= variant.goal
        self.base = (rank_of(cards[0]) if cards else opening_base) if variant.has_base else None
        self.seats = seats(variant, self.base)
        # A foundation's first card and length fix the rest. Its suit counts only where it is built in suit.
        mask = ~0 if variant.zones[variant.foundations[0]].suit(0) is not None else ~3
        self.key = b"".join(sorted([bytes((pile[0] & mask, len(pile))) for pile in piles if pile]))
        self.wanted: dict[Card, list[int]] = {}
        """The foundations that take each card: one of each kind, since a second would be no different."""
        zones = variant.zones
        for index, pile in zip(variant.foundations, piles, strict=True):
            if accepted := variant.accepted(TABLEAU, index, self.base):
                for card in accepted[pile[-1] if pile else SPACE]:
                    if card not in self.wanted:
                        self.wanted[card] = [index]
                    elif zones[self.wanted[card][-1]] is not zones[index]:
                        self.wanted[card].append(index)

    @cached_property
    def safe(self) -> dict[Card, int]:
        return safe_homes(self._variant, self.piles, self.base)

    @cached_property
    def leavers(self) -> list[tuple[int, Card]]:
        """The foundations whose top card may leave, with that card."""
        variant = self._variant
        if all(source != FOUNDATION for source, _ in variant.routes):
            return []
        piles = zip(variant.foundations, self.piles, strict=True)
        return [(index, pile[-1]) for index, pile in piles if len(pile) > variant.zones[index].keeps]
