"""Reflexes: what happens by itself as part of a move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .cards import ACE, ALL_UP, FACE_DOWN, KING, SUIT_NAMES, Pile, card_of
from .moves import Move, transfer
from .rule import Rule
from .words import counted
from .zones import RESERVE, STOCK, TABLEAU, WASTE, Tableau, places

if TYPE_CHECKING:
    from .variant import Variant

WHOLE_SUITS = tuple(
    bytes(card_of(rank, suit) for rank in range(KING, ACE - 1, -1)) for suit in range(len(SUIT_NAMES))
)


def settle(variant: Variant, piles: list[Pile]) -> None:
    """Carries out the game's reflexes, then turns up every free card."""
    for reflex in variant.reflexes:
        reflex.apply(variant, piles)
    for index in variant.free_piles:
        pile = piles[index]
        if pile and pile[-1] >= FACE_DOWN and not variant.is_covered(piles, index):
            piles[index] = pile[:-1] + pile[-1:].translate(ALL_UP)


@dataclass(frozen=True)
class Reflex(Rule):
    def apply(self, variant: Variant, piles: list[Pile]) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Fill(Reflex):
    """A space is filled by itself, from the first of these kinds of pile to hold a card."""

    sources: str

    slot = "fill"
    topic = "Spaces"

    def stocked(self, variant: Variant, piles: Sequence[Pile]) -> list[int]:
        return [pile for kind in self.sources for pile in variant.piles_of(kind) if piles[pile]]

    def automatic(self, stocked: list[int]) -> bool:
        return bool(stocked)

    def apply(self, variant: Variant, piles: list[Pile]) -> None:
        for space in variant.tableau:
            if not piles[space] and self.automatic(stocked := self.stocked(variant, piles)):
                source = stocked[0]
                piles[space], piles[source] = piles[source][-1:].translate(ALL_UP), piles[source][:-1]

    def describe(self, variant: Variant) -> str:
        first, others = self.sources[0], self.sources[1:]
        fallback = f", or of {places(others)} if {places(first)} is empty" if others else ""
        return (
            "An empty pile is a space. It is filled at once, by itself, "
            f"with the top card of {places(first)}{fallback}. {self._afterwards(variant)}"
        )

    def gist(self, variant: Variant) -> str:
        return f"Spaces refill from {places(self.sources[0])}."

    def _afterwards(self, variant: Variant) -> str:
        """What becomes of a space when there is nothing left to fill it."""
        (tableau,) = variant.rules.all(Tableau)
        if set(tableau.empty.sources) <= set(self.sources):
            return f"A space never takes a card from {places(TABLEAU)}."
        spent = f"{places(self.sources)} is" if len(self.sources) == 1 else "both are"
        return f"Once {spent} empty, a space may stay open, and {tableau.space_takes(variant)}."


@dataclass(frozen=True)
class ForcedFill(Fill):
    """A fill whose source the player picks, before any other move."""

    sources: str = WASTE + STOCK

    def automatic(self, stocked: list[int]) -> bool:
        return len(stocked) == 1

    def obligations(self, variant: Variant, piles: Sequence[Pile]) -> list[Move]:
        """The fills to choose between. While there are any, no other move is legal."""
        spaces = [variant.names[space] for space in variant.tableau if not piles[space]]
        if not spaces:
            return []
        sources = [variant.names[source] for source in self.stocked(variant, piles)]
        return [transfer(source, space) for space in spaces for source in sources]

    def gist(self, variant: Variant) -> str:
        return f"Fill a space at once from {places(self.sources)}."

    @property
    def demand(self) -> str:
        return f"A space must be filled at once, from {places(self.sources)}."

    def describe(self, variant: Variant) -> str:
        return (
            f"An empty pile is a space. {self.demand} You choose which, before any other move; when only "
            f"one has cards, its top card fills the space by itself. {self._afterwards(variant)}"
        )


@dataclass(frozen=True)
class LayOutLast(Reflex):
    """The stock's last few cards go to reserves of their own, the last ones."""

    cards: int

    slot = "lay out"
    topic = "Stock"

    def targets(self, variant: Variant) -> tuple[int, ...]:
        return variant.piles_of(RESERVE)[-self.cards :]

    def apply(self, variant: Variant, piles: list[Pile]) -> None:
        stock = variant.index[STOCK]
        if 0 < len(piles[stock]) <= self.cards:
            for target, card in zip(self.targets(variant), piles[stock][::-1], strict=False):
                piles[target] += bytes([card])
            piles[stock] = b""

    def describe(self, variant: Variant) -> str:
        return (
            f"When a draw leaves only {counted(self.cards, 'card')} in the stock, "
            "they are laid out too, face up, as reserves of their own."
        )


@dataclass(frozen=True)
class RemoveWholeSuits(Reflex):
    """A suit that runs from king to ace at the top of a pile leaves for the first empty foundation."""

    slot = "whole suits"
    topic = "Foundations"

    def apply(self, variant: Variant, piles: list[Pile]) -> None:
        for pile in variant.tableau:
            while piles[pile].endswith(WHOLE_SUITS):
                home = next(home for home in variant.foundations if not piles[home])
                piles[pile], piles[home] = piles[pile][:-KING], piles[pile][-KING:]

    def describe(self, variant: Variant) -> str:
        return (
            "When thirteen face-up cards of one suit run from king down to ace at the top of a pile, "
            "they leave by themselves for an empty foundation."
        )
