"""Steps of a deal that give each pile a number of its own."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

from .cards import ALL_DOWN, ALL_UP, Card, rank_of
from .dealing import Dealer, Step
from .names import card_name, rank_name
from .words import counted, listed, number
from .zones import TABLEAU

if TYPE_CHECKING:
    from .variant import Variant


@dataclass(frozen=True)
class Rows(Step):
    """Row after row across the tableau, passing over the piles that have their number."""

    cards: tuple[int, ...]

    def deals(self, kind: str) -> bool:
        return kind == TABLEAU

    def apply(self, dealer: Dealer) -> None:
        for row in range(max(self.cards)):
            for pile, cards in zip(dealer.variant.tableau, self.cards, strict=True):
                if row < cards:
                    dealer.lay(pile, dealer.hand.popleft())


@dataclass(frozen=True)
class InTurn(Step):
    """Each pile of a zone gets all of its cards before the next gets any."""

    zone: str
    cards: tuple[int, ...]
    _: KW_ONLY
    hidden: bool = False

    def apply(self, dealer: Dealer) -> None:
        for pile, cards in zip(dealer.variant.piles_of(self.zone), self.cards, strict=True):
            for _ in range(cards):
                dealer.lay(pile, dealer.hand.popleft(), hidden=self.hidden)

    def deals(self, kind: str) -> bool:
        return kind == self.zone

    def hides(self, kind: str) -> bool:
        return self.hidden and kind == self.zone and max(self.cards) > 1

    def describe(self, variant: Variant) -> str:
        if self.zone == TABLEAU:
            return super().describe(variant)
        noun, piles, cards = (
            variant.zones[variant.piles_of(self.zone)[0]].noun,
            len(self.cards),
            self.cards[0],
        )
        facing = "face down except for the top one" if self.hides(self.zone) else "face up"
        if piles == 1:
            return f"The {noun} gets {counted(cards, 'card')}, {facing}."
        if len(set(self.cards)) == 1:
            share = counted(cards, "card", beside=piles)
            return f"Each of the {counted(piles, noun, beside=cards)} gets {share}, {facing}."
        return f"In turn, the {number(piles)} {noun}s get {listed(map(str, self.cards))} cards, {facing}."


@dataclass(frozen=True)
class TurnOver(Step):
    """Leaves just so many of each tableau pile's lowest cards face down."""

    cards: tuple[int, ...]

    sets_facing = True

    def deals(self, kind: str) -> bool:
        return kind == TABLEAU

    def apply(self, dealer: Dealer) -> None:
        for pile, hidden in zip(dealer.variant.tableau, self.cards, strict=True):
            cards = dealer.piles[pile]
            dealer.piles[pile] = cards[:hidden].translate(ALL_DOWN) + cards[hidden:].translate(ALL_UP)

    def hides(self, kind: str) -> bool:
        return kind == TABLEAU and any(self.cards)


@dataclass(frozen=True)
class TakeCard(Step):
    card: Card

    def apply(self, dealer: Dealer) -> None:
        dealer.hand.remove(self.card)
        dealer.send_home(self.card)

    def describe(self, variant: Variant) -> str:
        return f"The {card_name(self.card)} is taken out to start the foundation."


@dataclass(frozen=True)
class PutAway(Step):
    """Takes the rank that the pack sets aside out of the game, once it has been dealt."""

    def apply(self, dealer: Dealer) -> None:
        aside = dealer.variant.pack.aside
        dealer.piles = [bytes(card for card in pile if rank_of(card) != aside) for pile in dealer.piles]

    def describe(self, variant: Variant) -> str:
        return f"Every {rank_name(variant.pack.aside or 0)} is then put away, which leaves a gap."
