"""Rules under which a move depends on more than the card and the pile that it goes to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from patience.language import Message, msg

from .cards import ACE, KING, TWO, Card, Pile, rank_of, suit_of
from .moves import Move, transfer
from .names import card_name
from .rule import Goal, Rule
from .zones import FOUNDATION

if TYPE_CHECKING:
    from .position import Position
    from .variant import Variant

ROW = KING
"""The places in a row: one for each card from the 2 to the king, and a gap."""
_NEXT_IN_SUIT = 4

_ACE_STAYS = msg("An ace is the highest of its suit, so it is never discarded.")
_ONLY_A_TWO = msg("A gap at the start of a row takes only a 2.")
_DEAD_GAP = msg("A gap after a king, or after another gap, takes nothing.")


@dataclass(frozen=True)
class Restriction(Rule):
    """Refuses some of the transfers that the piles themselves would allow."""

    slot = "restriction"
    topic = "Tableau"

    def refusal(self, position: Position, move: Move) -> str | None:
        raise NotImplementedError

    def transfers(self, position: Position, allowed: Iterator[Move]) -> Iterator[Move]:
        """Those that it lets stand, of the ones that the piles allow."""
        return (move for move in allowed if not self.refusal(position, move))


@dataclass(frozen=True)
class DiscardOutranked(Restriction):
    """A card is discarded only while a higher one of its suit is on top of another pile."""

    def refusal(self, position: Position, move: Move) -> str | None:
        if not move.target.startswith(FOUNDATION):
            return None
        card, variant = position[move.source][-1], position.variant
        if rank_of(card) == ACE:
            return _ACE_STAYS
        tops = (position.piles[pile][-1] for pile in variant.tableau if position.piles[pile])
        if any(suit_of(top) == suit_of(card) and (top > card or rank_of(top) == ACE) for top in tops):
            return None
        return _not_outranked(card)

    def describe(self, variant: Variant) -> str:
        return msg(
            "A pile's top card may be discarded if another pile's top card is of the same suit and higher. "
            "Aces are high, so they are never discarded."
        )

    def gist(self, variant: Variant) -> str:
        return msg("Discard a top card if another of its suit is higher. Aces are high.")


@cache
def _not_outranked(card: Card) -> Message:
    """Cached, since listing the legal moves tries every top card."""
    return msg(
        "The {card} stays until a higher card of its suit is on top of another pile.", card=card_name(card)
    )


@dataclass(frozen=True)
class FollowTheLeft(Restriction):
    """The tableau is rows of single cards, and a gap takes the card that follows its left neighbour."""

    def takes(self, variant: Variant, piles: Sequence[Pile], gap: int) -> Sequence[Card]:
        if variant.ordinal(gap) % ROW == 0:
            return range((TWO - 1) * _NEXT_IN_SUIT, TWO * _NEXT_IN_SUIT)
        return [card + _NEXT_IN_SUIT for card in piles[gap - 1] if rank_of(card) != KING]

    def refusal(self, position: Position, move: Move) -> str | None:
        variant = position.variant
        if position[move.source][-1] in (
            wanted := self.takes(variant, position.piles, variant.index[move.target])
        ):
            return None
        if len(wanted) == 1:
            return msg("That gap takes only the {card}.", card=card_name(wanted[0]))
        if wanted:
            return _ONLY_A_TWO
        return _DEAD_GAP

    def transfers(self, position: Position, allowed: Iterator[Move]) -> Iterator[Move]:
        """Looked up from each gap, since the piles alone would allow some two hundred."""
        variant, piles = position.variant, position.piles
        for gap in (pile for pile in variant.tableau if not piles[pile]):
            for card in self.takes(variant, piles, gap):
                yield transfer(variant.names[piles.index(bytes([card]))], variant.names[gap])

    def describe(self, variant: Variant) -> str:
        return msg(
            "The cards lie side by side in rows of 13, and an empty place is a gap. A gap takes the next "
            "higher card, in suit, of the card on its left: after the 7 of hearts, it takes the 8 of hearts. "
            "So a gap after a king, or after another gap, takes nothing. A gap at the start of a row takes "
            "any 2, even one that starts another row."
        )

    def gist(self, variant: Variant) -> str:
        return msg("A gap takes the next card up, in suit, from the one on its left. Any 2 can start a row.")


def sequence_length(row: Sequence[Pile]) -> int:
    """The 2 at the start of a row, and the cards that follow it in order and suit."""
    if not row[0] or rank_of(row[0][0]) != TWO:
        return 0
    length = 1
    while row[length] and row[length][0] == row[length - 1][0] + _NEXT_IN_SUIT:
        length += 1
    return length


def rows_of(variant: Variant) -> list[slice]:
    return [slice(first, first + ROW) for first in variant.tableau[::ROW]]


@dataclass(frozen=True)
class SortRows(Goal):
    """The game is won when each row runs from the 2 to the king."""

    achieved = "in sequence"

    def progress(self, variant: Variant, piles: Sequence[Pile]) -> int:
        return sum([sequence_length(piles[row]) for row in rows_of(variant)])

    def describe(self, variant: Variant) -> str:
        return msg(
            "A row's sequence is a 2 at its start, with the cards that follow it in order and in suit. "
            "You win when every row's sequence reaches its king."
        )

    def gist(self, variant: Variant) -> str:
        return msg("Put each row in order, in one suit, from 2 up to king.")
