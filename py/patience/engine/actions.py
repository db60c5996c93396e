"""Actions: the moves that are not a transfer of cards from one pile to another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from patience.language import Message, msg, paragraph, plural, spelled, term

from .cards import ALL_DOWN, ALL_UP, Pile
from .moves import DRAW, REDEAL, Move
from .pairs import DiscardFreePair, DiscardPair
from .reflexes import LayOutLast
from .rule import Action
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

_STOCK_EMPTY = msg("The stock is empty.")
_FILL_FIRST = msg("Fill every space before you draw.")
_STOCK_NOT_EMPTY = msg("The waste is turned over only when the stock is empty.")
_WASTE_EMPTY = msg("There is no waste to turn over.")

_ONLY_ONCE = msg("You go through the stock only once.")
_NO_WASTE = msg("There is no waste.")


@dataclass(frozen=True)
class FromStock(Action):
    verb = slot = "draw"
    topic = "Stock"

    def candidates(self, position: Position) -> list[Move]:
        return [DRAW]

    def refusal(self, position: Position, move: Move) -> str | None:
        return None if position["s"] else _STOCK_EMPTY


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
            text = msg(
                "If you cannot use the stock's card, or would rather not, draw: that puts it on the waste."
            )
        elif self.cards == 1:
            text = msg("Each draw turns the stock's top card onto the waste.")
        else:
            text = plural(
                "Each draw turns {count} card onto the waste.",
                "Each draw turns {count} cards onto the waste, one after another, or as many as are left.",
                count=spelled(self.cards),
            )
        return text if isinstance(variant.redeal, TurnWaste) else paragraph(text, _ONLY_ONCE)

    def gist(self, variant: Variant) -> str:
        if variant.zones[variant.index["s"]].free:
            text = msg("Drag the stock’s card to play it, or tap to draw.")
        else:
            text = plural(
                "Tap the stock to draw {count} card.",
                "Tap the stock to draw {count} cards.",
                count=spelled(self.cards),
            )
        return text if isinstance(variant.redeal, TurnWaste) else paragraph(text, msg("You get one pass."))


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
            turning = msg("Each draw turns the stock's top card onto the foundation, whatever its rank.")
            return paragraph(turning, _ONLY_ONCE)
        if variant.is_one_row:
            return msg("Each draw adds the stock's top card to the end of the row, face up.")
        if self.piles == 1:
            return paragraph(_NO_WASTE, msg("Each draw deals one card face up onto the first pile."))
        if self.piles == len(variant.piles_of(self.onto)):
            # Translators: {piles} is such as "seven piles" or "seven reserves".
            dealing = msg("Each draw deals one card face up onto each of the {piles}, empty ones too.")
        else:
            dealing = msg("Each draw deals one card face up onto each of the first {piles}, empty ones too.")
        freely = msg("The cards need not fit, and you need not fill spaces first.")
        return paragraph(
            _NO_WASTE,
            dealing.fill(piles=variant.zones[self.targets(variant)[0]].counted(self.piles)),
            freely if self.onto == TABLEAU else None,
            self._last_draw(variant),
        )

    def _last_draw(self, variant: Variant) -> str:
        left_over, zone = len(variant.deal(1)["s"]) % self.piles, variant.zones[self.targets(variant)[0]]
        if not left_over or variant.rules.one(LayOutLast):
            return ""
        if left_over == 1:
            return msg("The last draw reaches only the first {pile}.", pile=zone.noun)
        return msg("The last draw reaches only the first {piles}.", piles=zone.counted(left_over))

    def gist(self, variant: Variant) -> str:
        if self.onto == FOUNDATION:
            return msg("Tap the stock for a new card when you are stuck.")
        if self.onto != TABLEAU:
            return plural(
                "Tap the stock to deal {count} card onto the reserves, and play from those.",
                "Tap the stock to deal {count} cards onto the reserves, and play from those.",
                count=spelled(self.piles),
            )
        if variant.is_one_row:
            return msg("Tap the stock to add a card to the row.")
        if (reached := min(self.piles, len(variant.deal(1)["s"]))) < len(variant.tableau):
            return plural(
                "Tap the stock to deal {count} card onto the first piles.",
                "Tap the stock to deal {count} cards onto the first piles.",
                count=spelled(reached),
            )
        return msg("Tap the stock to deal a card onto every pile.")


@dataclass(frozen=True)
class DealOutUnlessSpace(DealOut):
    """A deal onto the piles that waits until every space is filled, as long as there are cards enough."""

    def refusal(self, position: Position, move: Move) -> str | None:
        sizes = [len(position.piles[pile]) for pile in self.targets(position.variant)]
        barred = not all(sizes) and sum(sizes) >= len(sizes)
        return super().refusal(position, move) or (_FILL_FIRST if barred else None)

    def describe(self, variant: Variant) -> str:
        return paragraph(
            _NO_WASTE,
            msg("Each draw deals one card face up onto every pile."),
            msg("The cards need not fit, but you must fill every space first."),
            self._last_draw(variant),
        )

    def gist(self, variant: Variant) -> str:
        return paragraph(super().gist(variant), msg("Fill every space first."))


@dataclass(frozen=True)
class Redeal(Action):
    limit: int | None
    """How many redeals a game allows, or None for any number."""

    verb = slot = "redeal"

    def candidates(self, position: Position) -> list[Move]:
        return [REDEAL]

    def refusal(self, position: Position, move: Move) -> str | None:
        if self.limit is not None and not position.redeals:
            return _none_left(self.limit)
        return self.untimely(position.variant, position.piles)

    def untimely(self, variant: Variant, piles: Sequence[Pile]) -> str | None:
        """Why these piles cannot be redealt, however many redeals are left."""
        return None

    @property
    def allowance(self) -> str:
        if self.limit is None:
            # Translators: These fill gaps named {often}: "You may redeal twice."
            return term("how often", "as often as you like")
        few = {1: term("how often", "once"), 2: term("how often", "twice")}
        return few.get(self.limit) or plural("{count} time", "{count} times", count=spelled(self.limit))


@cache
def _none_left(limit: int) -> Message:
    """Cached, since it is met whenever the legal moves are listed."""
    return msg("No redeals are left: the game allows {number}.", number=spelled(limit))


@dataclass(frozen=True)
class TurnWaste(Redeal):
    topic = "Stock"

    def untimely(self, variant: Variant, piles: Sequence[Pile]) -> str | None:
        if piles[variant.index["s"]]:
            return _STOCK_NOT_EMPTY
        return None if piles[variant.index["w"]] else _WASTE_EMPTY

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        stock, waste = variant.index["s"], variant.index["w"]
        piles[stock], piles[waste] = piles[waste][::-1].translate(ALL_DOWN), b""

    def describe(self, variant: Variant) -> str:
        return msg(
            "When the stock is empty you may redeal: the waste is turned over, unshuffled, "
            "to make a new stock. You may do this {often}.",
            often=self.allowance,
        )

    def gist(self, variant: Variant) -> str:
        if self.limit is None:
            # Translators: "It" is the stock.
            return msg("Go through it as often as you like.")
        return plural("You get {count} pass.", "You get {count} passes.", count=spelled(self.limit + 1))


@dataclass(frozen=True)
class Rotate(Redeal):
    topic = "Redeals"

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        for pile in variant.tableau:
            piles[pile] = piles[pile][1:] + piles[pile][:1].translate(ALL_UP)

    def describe(self, variant: Variant) -> str:
        return paragraph(
            msg("You may redeal {often}, whenever you choose.", often=self.allowance),
            msg("A redeal moves the bottom card of every pile to its top, face up."),
        )

    def gist(self, variant: Variant) -> str:
        return msg(
            "Redeal brings each pile’s bottom card to the top. You may do it {often}.", often=self.allowance
        )
