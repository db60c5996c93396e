"""Reflexes: what happens by itself as part of a move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from patience.language import msg, paragraph, plural, spelled

from .cards import ACE, ALL_UP, FACE_DOWN, KING, SUIT_NAMES, Pile, card_of
from .moves import Move, transfer
from .rule import Rule
from .zone_words import SpaceSentences
from .zones import RESERVE, STOCK, WASTE, Tableau, places

if TYPE_CHECKING:
    from .variant import Variant

WHOLE_SUITS = tuple(
    bytes(card_of(rank, suit) for rank in range(KING, ACE - 1, -1)) for suit in range(len(SUIT_NAMES))
)

_A_SPACE = msg("An empty pile is a space.")
_ONCE_IT_IS_EMPTY = SpaceSentences(
    msg("Once {place} is empty, a space may stay open, and is never filled."),
    msg("Once {place} is empty, a space may stay open, and takes {wanted}, but only from {places}."),
    msg("Once {place} is empty, a space may stay open, and takes {wanted}, {company}."),
    msg("Once {place} is empty, a space may stay open, and takes {wanted}."),
)
_ONCE_BOTH_ARE_EMPTY = SpaceSentences(
    # Translators: "Both" are the waste and the stock.
    msg("Once both are empty, a space may stay open, and is never filled."),
    msg("Once both are empty, a space may stay open, and takes {wanted}, but only from {places}."),
    msg("Once both are empty, a space may stay open, and takes {wanted}, {company}."),
    msg("Once both are empty, a space may stay open, and takes {wanted}."),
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
        if others := self.sources[1:]:
            filling = msg(
                "It is filled at once, by itself, with the top card of {place}, "
                "or of {places} if {place} is empty.",
                places=places(others),
            )
        else:
            # Translators: "It" is a space.
            filling = msg("It is filled at once, by itself, with the top card of {place}.")
        return paragraph(_A_SPACE, filling.fill(place=places(self.sources[0])), self._afterwards(variant))

    def gist(self, variant: Variant) -> str:
        return msg("Spaces refill from {place}.", place=places(self.sources[0]))

    def _afterwards(self, variant: Variant) -> str:
        """What becomes of a space when there is nothing left to fill it."""
        (tableau,) = variant.rules.all(Tableau)
        if set(tableau.empty.sources) <= set(self.sources):
            return msg("A space never takes a card from the tableau.")
        if len(self.sources) == 1:
            return _ONCE_IT_IS_EMPTY.of(tableau, variant).fill(place=places(self.sources))
        return _ONCE_BOTH_ARE_EMPTY.of(tableau, variant)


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
        return msg("Fill a space at once from {places}.", places=places(self.sources))

    @cached_property
    def demand(self) -> str:
        return msg("A space must be filled at once, from {places}.", places=places(self.sources))

    def describe(self, variant: Variant) -> str:
        choosing = msg(
            "You choose which, before any other move; when only one has cards, "
            "its top card fills the space by itself."
        )
        return paragraph(_A_SPACE, self.demand, choosing, self._afterwards(variant))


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
        return plural(
            "When a draw leaves only {count} card in the stock, "
            "they are laid out too, face up, as reserves of their own.",
            "When a draw leaves only {count} cards in the stock, "
            "they are laid out too, face up, as reserves of their own.",
            count=spelled(self.cards),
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
        return msg(
            "When thirteen face-up cards of one suit run from king down to ace at the top of a pile, "
            "they leave by themselves for an empty foundation."
        )
