"""Steps of a deal that give each pile a number of its own."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

from patience.language import listed, msg

from .cards import ALL_DOWN, ALL_UP, Card, rank_of
from .dealing import Dealer, Step, each_pile_gets, facing_words, one_pile_gets
from .names import card_name, rank_name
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
        zone, piles = variant.zones[variant.piles_of(self.zone)[0]], len(self.cards)
        facing = facing_words(hidden=self.hides(self.zone))
        if piles == 1:
            return one_pile_gets(zone.noun, self.cards[0], facing)
        if len(set(self.cards)) == 1:
            return each_pile_gets(zone, piles, self.cards[0], facing)
        # Translators: {piles} is such as "three reserves", and {numbers} "5, 4 and 4".
        in_turn = msg("In turn, the {piles} get {numbers} cards, {facing}.")
        return in_turn.fill(piles=zone.counted(piles), numbers=listed(map(str, self.cards)), facing=facing)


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
        return msg("The {card} is taken out to start the foundation.", card=card_name(self.card))


@dataclass(frozen=True)
class PutAway(Step):
    """Takes the rank that the pack sets aside out of the game, once it has been dealt."""

    def apply(self, dealer: Dealer) -> None:
        aside = dealer.variant.pack.aside
        dealer.piles = [bytes(card for card in pile if rank_of(card) != aside) for pile in dealer.piles]

    def describe(self, variant: Variant) -> str:
        return msg(
            "Every {rank} is then put away, which leaves a gap.", rank=rank_name(variant.pack.aside or 0)
        )
