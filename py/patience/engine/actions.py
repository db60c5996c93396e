"""Actions: the moves that are not a transfer of cards from one pile to another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .cards import ALL_DOWN, ALL_UP, Pile
from .moves import DRAW, REDEAL, Move
from .pairs import DiscardFreePair, DiscardPair
from .reflexes import LayOutLast
from .rule import Action
from .words import counted, number
from .zones import FOUNDATION, TABLEAU

if TYPE_CHECKING:
    from .position import Position
    from .variant import Variant


__all__ = [
    "DealOut",
    "DealOutUnlessSpace",
    "DiscardFreePair",
    "DiscardPair",
    "Draw",
    "FromStock",
    "Redeal",
    "Rotate",
    "TurnWaste",
]


@dataclass(frozen=True)
class FromStock(Action):
    verb = slot = "draw"
    topic = "Stock"

    def candidates(self, position: Position) -> list[Move]:
        return [DRAW]

    def refusal(self, position: Position, move: Move) -> str | None:
        return None if position["s"] else "The stock is empty."


@dataclass(frozen=True)
class Draw(FromStock):
    """Turns cards onto the waste, one after another."""

    cards: int = 1

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        stock, waste = variant.index["s"], variant.index["w"]
        piles[waste] += piles[stock][: -self.cards - 1 : -1].translate(ALL_UP)
        piles[stock] = piles[stock][: -self.cards]

    def describe(self, variant: Variant) -> str:
        if variant.zones[variant.index["s"]].free:
            text = "If you cannot use the stock's card, or would rather not, draw: that puts it on the waste."
        elif self.cards == 1:
            text = "Each draw turns the stock's top card onto the waste."
        else:
            text = (
                f"Each draw turns {counted(self.cards, 'card')} onto the waste, one after another, "
                "or as many as are left."
            )
        return (
            text if isinstance(variant.redeal, TurnWaste) else f"{text} You go through the stock only once."
        )

    def gist(self, variant: Variant) -> str:
        if variant.zones[variant.index["s"]].free:
            text = "Drag the stock’s card to play it, or tap to draw."
        else:
            text = f"Tap the stock to draw {counted(self.cards, 'card')}."
        return text if isinstance(variant.redeal, TurnWaste) else f"{text} You get one pass."


@dataclass(frozen=True)
class DealOut(FromStock):
    """Deals a card face up onto each of a zone's first piles."""

    onto: str
    piles: int

    def targets(self, variant: Variant) -> tuple[int, ...]:
        return variant.piles_of(self.onto)[: self.piles]

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        stock = variant.index["s"]
        for target in self.targets(variant):
            piles[target] += piles[stock][-1:].translate(ALL_UP)
            piles[stock] = piles[stock][:-1]

    def describe(self, variant: Variant) -> str:
        if self.onto == FOUNDATION:
            return (
                "Each draw turns the stock's top card onto the foundation, whatever its rank. "
                "You go through the stock only once."
            )
        if variant.is_one_row:
            return "Each draw adds the stock's top card to the end of the row, face up."
        if self.piles == 1:
            return "There is no waste. Each draw deals one card face up onto the first pile."
        noun = variant.zones[self.targets(variant)[0]].noun
        which = "the" if self.piles == len(variant.piles_of(self.onto)) else "the first"
        text = (
            f"There is no waste. Each draw deals one card face up onto each of {which} "
            f"{counted(self.piles, noun)}, empty ones too."
        )
        if self.onto == TABLEAU:
            text += " The cards need not fit, and you need not fill spaces first."
        return text + self._last_draw(variant)

    def _last_draw(self, variant: Variant) -> str:
        left_over, noun = len(variant.deal(1)["s"]) % self.piles, variant.zones[self.targets(variant)[0]].noun
        if not left_over or variant.rules.one(LayOutLast):
            return ""
        return (
            f" The last draw reaches only the first {noun if left_over == 1 else counted(left_over, noun)}."
        )

    def gist(self, variant: Variant) -> str:
        if self.onto == FOUNDATION:
            return "Tap the stock for a new card when you are stuck."
        if self.onto != TABLEAU:
            return (
                f"Tap the stock to deal {counted(self.piles, 'card')} onto the reserves, and play from those."
            )
        if variant.is_one_row:
            return "Tap the stock to add a card to the row."
        if (reached := min(self.piles, len(variant.deal(1)["s"]))) < len(variant.tableau):
            return f"Tap the stock to deal {counted(reached, 'card')} onto the first piles."
        return "Tap the stock to deal a card onto every pile."


@dataclass(frozen=True)
class DealOutUnlessSpace(DealOut):
    """A deal onto the piles that waits until every space is filled, as long as there are cards enough."""

    def refusal(self, position: Position, move: Move) -> str | None:
        sizes = [len(position.piles[pile]) for pile in self.targets(position.variant)]
        barred = not all(sizes) and sum(sizes) >= len(sizes)
        return super().refusal(position, move) or ("Fill every space before you draw." if barred else None)

    def describe(self, variant: Variant) -> str:
        return (
            "There is no waste. Each draw deals one card face up onto every pile. "
            f"The cards need not fit, but you must fill every space first.{self._last_draw(variant)}"
        )

    def gist(self, variant: Variant) -> str:
        return f"{super().gist(variant)} Fill every space first."


@dataclass(frozen=True)
class Redeal(Action):
    limit: int | None
    """How many redeals a game allows, or None for any number."""

    verb = slot = "redeal"

    def candidates(self, position: Position) -> list[Move]:
        return [REDEAL]

    def refusal(self, position: Position, move: Move) -> str | None:
        if self.limit is not None and not position.redeals:
            return f"No redeals are left: the game allows {number(self.limit)}."
        return self.untimely(position.variant, position.piles)

    def untimely(self, variant: Variant, piles: Sequence[Pile]) -> str | None:
        """Why these piles cannot be redealt, however many redeals are left."""
        return None

    @property
    def allowance(self) -> str:
        if self.limit is None:
            return "as often as you like"
        return {1: "once", 2: "twice"}.get(self.limit, f"{number(self.limit)} times")


@dataclass(frozen=True)
class TurnWaste(Redeal):
    topic = "Stock"

    def untimely(self, variant: Variant, piles: Sequence[Pile]) -> str | None:
        if piles[variant.index["s"]]:
            return "The waste is turned over only when the stock is empty."
        return None if piles[variant.index["w"]] else "There is no waste to turn over."

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        stock, waste = variant.index["s"], variant.index["w"]
        piles[stock], piles[waste] = piles[waste][::-1].translate(ALL_DOWN), b""

    def describe(self, variant: Variant) -> str:
        return (
            "When the stock is empty you may redeal: the waste is turned over, unshuffled, "
            f"to make a new stock. You may do this {self.allowance}."
        )

    def gist(self, variant: Variant) -> str:
        if self.limit is None:
            return "Go through it as often as you like."
        return f"You get {number(self.limit + 1)} passes."


@dataclass(frozen=True)
class Rotate(Redeal):
    topic = "Redeals"

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        for pile in variant.tableau:
            piles[pile] = piles[pile][1:] + piles[pile][:1].translate(ALL_UP)

    def describe(self, variant: Variant) -> str:
        return (
            f"You may redeal {self.allowance}, whenever you choose. "
            "A redeal moves the bottom card of every pile to its top, face up."
        )

    def gist(self, variant: Variant) -> str:
        return f"Redeal brings each pile’s bottom card to the top. You may do it {self.allowance}."
