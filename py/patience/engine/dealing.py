"""The permanent shuffle, and the steps that deal a game."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import cycle
from typing import TYPE_CHECKING, ClassVar

from .cards import ACE, ALL_DOWN, SUIT_NAMES, Card, Pile, count_face_down, face_down, rank_of
from .names import a_rank, rank_name
from .rule import Rule
from .words import counted, listed, number, sentence
from .zones import STOCK, TABLEAU

if TYPE_CHECKING:
    from .variant import Variant

LAST_DEAL = 2**31 - 1


def check_deal_number(number: object) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= LAST_DEAL:
        raise ValueError(f"a deal number is a whole number from 1 to {LAST_DEAL}, not {number!r}")


def shuffled(pack: Sequence[Card], deal_number: int) -> list[Card]:
    """The shuffle of Microsoft FreeCell. Deal numbers are permanent, so this never changes."""
    remaining, seed, order = list(pack), deal_number, []
    while remaining:
        seed = (214013 * seed + 2531011) % 2**31
        index = (seed >> 16) % len(remaining)
        order.append(remaining[index])
        remaining[index] = remaining[-1]
        remaining.pop()
    return order


class Dealer:
    """A deal under way: the cards still in hand, next one first, and the piles so far."""

    def __init__(self, variant: Variant, cards: Iterable[Card]) -> None:
        self.variant = variant
        self.hand = deque(cards)
        self.piles: list[Pile] = [b""] * len(variant.names)

    def lay(self, pile: int, card: Card, *, hidden: bool = False) -> None:
        self.piles[pile] += bytes([face_down(card) if hidden else card])

    def send_home(self, card: Card) -> bool:
        """Lays a card on the first foundation that takes it, if there is one."""
        for pile in self.variant.foundations:
            cards = self.piles[pile]
            if not self.variant.refuse_arrival(pile, cards[-1] if cards else None, card, TABLEAU, None):
                self.lay(pile, card)
                return True
        return False

    def finish(self) -> list[Pile]:
        if self.hand:
            self.piles[self.variant.index[STOCK]] = bytes(reversed(self.hand)).translate(ALL_DOWN)
        return self.piles


@dataclass(frozen=True)
class Diversion:
    """Takes certain cards elsewhere as they are turned during the deal."""

    def diverts(self, dealer: Dealer, card: Card) -> bool:
        return False

    def costs_turn(self, card: Card) -> bool:
        """Whether the pile goes without, rather than get the next card."""
        return False

    def describe(self) -> str:
        return ""


@dataclass(frozen=True)
class Bury(Diversion):
    rank: int

    def diverts(self, dealer: Dealer, card: Card) -> bool:
        if rank_of(card) == self.rank:
            dealer.hand.append(card)
        return rank_of(card) == self.rank

    def describe(self) -> str:
        return sentence(f"{a_rank(self.rank)} met in the deal goes under the stock, and is replaced")


@dataclass(frozen=True)
class AcesHome(Diversion):
    def diverts(self, dealer: Dealer, card: Card) -> bool:
        return rank_of(card) == ACE and dealer.send_home(card)

    def describe(self) -> str:
        return "An ace met in the deal starts a foundation instead, and is replaced."


@dataclass(frozen=True)
class FittingHome(Diversion):
    def diverts(self, dealer: Dealer, card: Card) -> bool:
        return dealer.send_home(card)

    def costs_turn(self, card: Card) -> bool:
        return rank_of(card) != ACE

    def describe(self) -> str:
        return (
            "A card that fits a foundation as it is dealt goes there instead. An ace is replaced by the next "
            "card, but any other is not, so the piles end up uneven."
        )


@dataclass(frozen=True)
class Step:
    sets_base: ClassVar[bool] = False
    sets_facing: ClassVar[bool] = False
    """Whether it overrules the earlier steps on which of its zone's cards are face down."""

    def deals(self, kind: str) -> bool:
        """Whether it lays or turns cards in piles of a kind."""
        return False

    def apply(self, dealer: Dealer) -> None:
        raise NotImplementedError

    def describe(self, variant: Variant) -> str:
        """Unless a step has words of its own, it says how the tableau ends up."""
        return _tableau_words(variant)

    def proviso(self) -> str:
        """An exception to the description. Steps that share one state it once."""
        return ""

    def hides(self, kind: str) -> bool:
        """Whether this step lays cards face down on piles of a kind."""
        return False


def _tableau_words(variant: Variant) -> str:
    dealt = variant.dealing.piles(variant, 1)
    sizes = [len(dealt[pile]) for pile in variant.tableau]
    hidden = [count_face_down(dealt[pile][:-1]) for pile in variant.tableau]
    piles = counted(len(sizes), "tableau pile", beside=max(sizes))
    if not any(sizes):
        return ""
    if len(sizes) == 1:
        cards = f"The tableau's one pile gets {counted(sizes[0], 'card')}."
    elif len(set(sizes)) == 1:
        cards = f"Each of the {piles} gets {counted(sizes[0], 'card', beside=len(sizes))}."
    else:
        cards = f"From the first to the last, the {piles} get {listed(map(str, sizes))} cards."
    if not any(hidden):
        return f"{cards} All of them are face up."
    if hidden == [max(size - 1, 0) for size in sizes]:
        return f"{cards} Only the top card of each is face up."
    return f"{cards} The lowest of them lie face down: from the first pile on, {listed(map(str, hidden))}."


def _facing(*, hidden: bool) -> str:
    return "face down except for the top one" if hidden else "face up"


@dataclass(frozen=True)
class Across(Step):
    """One card to each pile of a zone in turn, row after row."""

    kind: str
    cards: int
    _: KW_ONLY
    hidden: bool = False
    diversion: Diversion = Diversion()
    skip: int = 0
    """How many of the zone's first piles get none."""

    def apply(self, dealer: Dealer) -> None:
        turns = zip(range(self.cards), cycle(dealer.variant.piles_of(self.kind)[self.skip :]))
        for _, pile in turns:
            while dealer.hand:
                card = dealer.hand.popleft()
                if not self.diversion.diverts(dealer, card):
                    dealer.lay(pile, card, hidden=self.hidden)
                    break
                if self.diversion.costs_turn(card):
                    break

    def deals(self, kind: str) -> bool:
        return kind == self.kind

    def hides(self, kind: str) -> bool:
        return self.hidden and kind == self.kind

    def describe(self, variant: Variant) -> str:
        piles, facing = variant.piles_of(self.kind), _facing(hidden=self.hidden)
        noun = variant.zones[piles[0]].noun
        if len(piles) == 1:
            place = "row" if self.kind == TABLEAU and variant.is_one_row else noun
            return f"The {place} gets {counted(self.cards, 'card')}, {facing}."
        if self.kind == TABLEAU and variant.overlap:
            facing = "face down except for the front row" if self.hidden else facing
            return f"The tableau gets {counted(self.cards, 'card')}, {facing}."
        if self.skip and self.kind == TABLEAU:
            return super().describe(variant)
        if self.skip:
            share = counted(self.cards, "card")
            return f"The {noun}s after the first {number(self.skip)} share {share}, {facing}."
        if self.kind == TABLEAU and variant.has_gaps:
            return f"All {self.cards} cards are laid face up, side by side, in four rows."
        if self.kind == TABLEAU:
            noun = f"tableau {noun}"
        each, extra = divmod(self.cards, len(piles))
        if not each:
            return f"Each of the first {counted(extra, noun)} gets one card, {facing}."
        if not extra:
            share = counted(each, "card", beside=len(piles))
            return f"Each of the {counted(len(piles), noun, beside=each)} gets {share}, {facing}."
        text = f"The {counted(len(piles), noun, beside=self.cards)} share {counted(self.cards, 'card')}"
        if any(map(self.diversion.costs_turn, variant.pack.cards)):
            return f"{text}, {facing}."
        shares = f"The first {number(extra)} get {number(each + 1)} each, and the rest {number(each)}."
        return f"{text}, {facing}. {shares}"

    def proviso(self) -> str:
        return self.diversion.describe()


@dataclass(frozen=True)
class Triangle(Step):
    """Rows across the tableau, each starting one pile further on."""

    _: KW_ONLY
    hidden: bool

    def apply(self, dealer: Dealer) -> None:
        tableau = dealer.variant.tableau
        for row in range(len(tableau)):
            for pile in tableau[row:]:
                dealer.lay(pile, dealer.hand.popleft(), hidden=self.hidden and pile != tableau[row])

    def deals(self, kind: str) -> bool:
        return kind == TABLEAU

    def hides(self, kind: str) -> bool:
        return self.hidden and kind == TABLEAU

    def describe(self, variant: Variant) -> str:
        piles = number(len(variant.tableau))
        facing = "Only the top card of each is face up." if self.hidden else "All of them are face up."
        return (
            f"The first of the {piles} tableau piles gets one card, the second two, "
            f"and so on up to {piles}. {facing}"
        )


@dataclass(frozen=True)
class BaseCard(Step):
    sets_base = True

    def apply(self, dealer: Dealer) -> None:
        dealer.send_home(dealer.hand.popleft())

    def describe(self, variant: Variant) -> str:
        return "One card is dealt to start a foundation."


@dataclass(frozen=True)
class TakeOut(Step):
    """Starts every foundation that wants this rank, with the first such cards met."""

    rank: int

    def apply(self, dealer: Dealer) -> None:
        for card in list(dealer.hand):
            if rank_of(card) == self.rank and dealer.send_home(card):
                dealer.hand.remove(card)

    def describe(self, variant: Variant) -> str:
        count = sum(variant.zones[pile].empty.rank == self.rank for pile in variant.foundations)
        if count < len(SUIT_NAMES) * variant.pack.copies:
            return f"One {rank_name(self.rank)} of each suit is taken out to start a foundation."
        return f"The {counted(count, rank_name(self.rank))} are taken out to start the foundations."


@dataclass(frozen=True)
class FirstAce(Step):
    """Makes sure that at least one foundation is started."""

    def apply(self, dealer: Dealer) -> None:
        if not any(dealer.piles[pile] for pile in dealer.variant.foundations):
            ace = next(card for card in dealer.hand if rank_of(card) == ACE)
            dealer.hand.remove(ace)
            dealer.send_home(ace)

    def describe(self, variant: Variant) -> str:
        return "If no ace is met, the one nearest the top of the stock starts the first foundation."


@dataclass(frozen=True, init=False)
class Deal(Rule):
    steps: tuple[Step, ...]

    slot = "deal"
    topic = "Deal"

    def __init__(self, *steps: Step) -> None:
        object.__setattr__(self, "steps", steps)

    def piles(self, variant: Variant, deal_number: int) -> list[Pile]:
        return self.lay_out(variant, shuffled(variant.pack.unshuffled, deal_number))

    def lay_out(self, variant: Variant, cards: Iterable[Card]) -> list[Pile]:
        dealer = Dealer(variant, cards)
        for step in self.steps:
            step.apply(dealer)
        return dealer.finish()

    def hides(self, kind: str) -> bool:
        facing = [step for step in self.steps if step.sets_facing and step.deals(kind)]
        return any(step.hides(kind) for step in facing[-1:] or self.steps)

    @property
    def sets_base(self) -> bool:
        return any(step.sets_base for step in self.steps)

    def describe(self, variant: Variant) -> str:
        # Several steps that deal the tableau are told as one, by what they come to.
        together = [step for step in self.steps if step.deals(TABLEAU)]
        provisos, said = [step.proviso() for step in self.steps], []
        for place, step in enumerate(self.steps):
            if not (together[1:] and step.deals(TABLEAU)):
                said.append(step.describe(variant))
            elif place == self.steps.index(together[0]):
                said.append(_tableau_words(variant))
            said += [provisos[place]] * (provisos[place] not in provisos[place + 1 :])
        text = " ".join(filter(None, said))
        opening = self.piles(variant, 1)
        if not any(opening[pile] for pile in variant.tableau):
            text = f"{text} The tableau starts empty.".strip()
        if any(self.hides(zone.kind) for zone in variant.zones):
            text += " A face-down card turns up by itself when it is uncovered."
        return text
