"""Redeals that shuffle the tableau. The shuffle depends on the position alone, so a game can be replayed."""

from __future__ import annotations

from binascii import crc32
from dataclasses import dataclass
from typing import TYPE_CHECKING

from patience.language import msg, paragraph, plural, spelled

from .actions import Redeal
from .cards import Card, Pile, card_text
from .dealing import LAST_DEAL, shuffled
from .moves import Move
from .restrictions import rows_of, sequence_length

if TYPE_CHECKING:
    from .variant import Variant


@dataclass(frozen=True)
class Reshuffle(Redeal):
    topic = "Redeals"

    @staticmethod
    def shuffled(gathered: Pile) -> list[Card]:
        seed = crc32(" ".join(map(card_text, gathered)).encode("ascii"))
        return shuffled(gathered, seed % LAST_DEAL + 1)


@dataclass(frozen=True)
class ReshufflePiles(Reshuffle):
    cards: int
    """How many each pile gets, while they last."""

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        cards = bytes(self.shuffled(b"".join(piles[pile] for pile in variant.tableau)))
        for place, pile in enumerate(variant.tableau):
            piles[pile] = cards[place * self.cards :][: self.cards]

    def describe(self, variant: Variant) -> str:
        return paragraph(
            msg("You may redeal {often}, whenever you choose.", often=self.allowance),
            plural(
                "A redeal gathers the tableau, shuffles it, and deals it again, {count} card to a pile.",
                "A redeal gathers the tableau, shuffles it, and deals it again, {count} cards to a pile.",
                count=spelled(self.cards),
            ),
        )

    def gist(self, variant: Variant) -> str:
        return msg(
            "Redeal shuffles the piles and deals them again. You may do it {often}.", often=self.allowance
        )


@dataclass(frozen=True)
class ReshuffleRows(Reshuffle):
    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        rests = [range(row.start + sequence_length(piles[row]), row.stop) for row in rows_of(variant)]
        cards = iter(self.shuffled(b"".join(piles[pile] for rest in rests for pile in rest)))
        for gap, *places in rests:
            piles[gap] = b""
            for pile in places:
                piles[pile] = bytes([next(cards)])

    def describe(self, variant: Variant) -> str:
        return paragraph(
            msg("You may redeal {often}, whenever you choose.", often=self.allowance),
            msg(
                "A redeal gathers every card outside the sequences, shuffles them, and deals them back. "
                "It leaves a gap after each sequence, or at the start of a row that has none."
            ),
        )

    def gist(self, variant: Variant) -> str:
        return msg(
            "Redeal shuffles the cards that are not yet in order. You may do it {often}.",
            often=self.allowance,
        )
