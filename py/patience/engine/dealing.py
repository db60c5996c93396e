"""The permanent shuffle, and the steps that deal a game."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import cycle
from typing import TYPE_CHECKING, ClassVar

from patience.language import Message, listed, msg, paragraph, plural, spelled, term

from .cards import ACE, ALL_DOWN, SUIT_NAMES, Card, Pile, count_face_down, face_down, rank_of
from .names import a_rank, rank_name
from .rule import Rule
from .zones import STOCK, TABLEAU, Zone

if TYPE_CHECKING:
    from .variant import Variant

LAST_DEAL = 2**31 - 1

_ALL_UP = msg("All of them are face up.")
_TOPS_UP = msg("Only the top card of each is face up.")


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
        # Translators: {rank} is such as "a king".
        return msg("{rank} met in the deal goes under the stock, and is replaced.", rank=a_rank(self.rank))


@dataclass(frozen=True)
class AcesHome(Diversion):
    def diverts(self, dealer: Dealer, card: Card) -> bool:
        return rank_of(card) == ACE and dealer.send_home(card)

    def describe(self) -> str:
        return msg("An ace met in the deal starts a foundation instead, and is replaced.")


@dataclass(frozen=True)
class FittingHome(Diversion):
    def diverts(self, dealer: Dealer, card: Card) -> bool:
        return dealer.send_home(card)

    def costs_turn(self, card: Card) -> bool:
        return rank_of(card) != ACE

    def describe(self) -> str:
        return msg(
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
        """An exception to the description."""
        return ""

    def shares_proviso(self, other: Step) -> bool:
        """Of the steps that share one, only the last states it."""
        return self == other

    def hides(self, kind: str) -> bool:
        """Whether this step lays cards face down on piles of a kind."""
        return False


def _tableau_words(variant: Variant) -> str:
    dealt = variant.dealing.piles(variant, 1)
    sizes = [len(dealt[pile]) for pile in variant.tableau]
    hidden = [count_face_down(dealt[pile][:-1]) for pile in variant.tableau]
    piles = _tableau_piles(len(sizes), beside=max(sizes))
    if not any(sizes):
        return ""
    if len(sizes) == 1:
        cards = plural(
            "The tableau's one pile gets {count} card.",
            "The tableau's one pile gets {count} cards.",
            count=spelled(sizes[0]),
        )
    elif len(set(sizes)) == 1:
        cards = plural(
            "Each of the {piles} gets {count} card.",
            "Each of the {piles} gets {count} cards.",
            piles=piles,
            count=spelled(sizes[0], beside=len(sizes)),
        )
    elif len(set(sizes[:-1])) == 1 and len(sizes) > 3:
        cards = plural(
            "Each of the {piles} gets {count} card, except the last, which gets {last}.",
            "Each of the {piles} gets {count} cards, except the last, which gets {last}.",
            piles=piles,
            count=spelled(sizes[0], beside=len(sizes)),
            last=spelled(sizes[-1], beside=len(sizes)),
        )
    else:
        # Translators: {piles} is such as "four tableau piles", and {numbers} "7, 7, 6 and 6".
        cards = msg("From the first to the last, the {piles} get {numbers} cards.")
        cards = cards.fill(piles=piles, numbers=listed(map(str, sizes)))
    if not any(hidden):
        return paragraph(cards, _ALL_UP)
    if hidden == [max(size - 1, 0) for size in sizes]:
        return paragraph(cards, _TOPS_UP)
    lowest = msg("The lowest of them lie face down: from the first pile on, {numbers}.")
    return paragraph(cards, lowest.fill(numbers=listed(map(str, hidden))))


def _tableau_piles(count: int, *, beside: int = 0) -> Message:
    return plural("{count} tableau pile", "{count} tableau piles", count=spelled(count, beside=beside))


def facing_words(*, hidden: bool) -> Message:
    # Translators: These fill gaps named {facing}: "The reserve gets 13 cards, face up."
    return term("facing", "face down except for the top one") if hidden else term("facing", "face up")


def one_pile_gets(noun: str, cards: int, facing: str) -> Message:
    gets = plural("The {pile} gets {count} card, {facing}.", "The {pile} gets {count} cards, {facing}.")
    return gets.fill(pile=noun, count=spelled(cards), facing=facing)


def each_pile_gets(zone: Zone, piles: int, cards: int, facing: str) -> Message:
    return plural(
        "Each of the {piles} gets {count} card, {facing}.",
        "Each of the {piles} gets {count} cards, {facing}.",
        piles=_dealt_piles(zone, piles, beside=cards),
        count=spelled(cards, beside=piles),
        facing=facing,
    )


def _dealt_piles(zone: Zone, count: int, *, beside: int = 0) -> str:
    return (_tableau_piles if zone.kind == TABLEAU else zone.counted)(count, beside=beside)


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
        piles, facing = variant.piles_of(self.kind), facing_words(hidden=self.hidden)
        zone, on_tableau = variant.zones[piles[0]], self.kind == TABLEAU
        if len(piles) == 1:
            noun = term("pile", "row") if on_tableau and variant.is_one_row else zone.noun
            return one_pile_gets(noun, self.cards, facing)
        if on_tableau and variant.overlap:
            return plural(
                "The tableau gets {count} card, {facing}.",
                "The tableau gets {count} cards, {facing}.",
                count=spelled(self.cards),
                facing=term("facing", "face down except for the front row") if self.hidden else facing,
            )
        if self.skip and on_tableau:
            return super().describe(variant)
        if self.skip:
            # Translators: For example, "The reserves after the first two share…"
            sharing = plural(
                "The {pile}s after the first {number} share {count} card, {facing}.",
                "The {pile}s after the first {number} share {count} cards, {facing}.",
            )
            return sharing.fill(
                pile=zone.noun, number=spelled(self.skip), count=spelled(self.cards), facing=facing
            )
        if on_tableau and variant.has_gaps:
            return plural(
                "All {count} card is laid face up, side by side, in four rows.",
                "All {count} cards are laid face up, side by side, in four rows.",
                count=self.cards,
            )
        return self._shares(variant, zone, len(piles), facing)

    def _shares(self, variant: Variant, zone: Zone, piles: int, facing: str) -> Message:
        each, extra = divmod(self.cards, piles)
        if not each:
            # Translators: {piles} is such as "two cells".
            first_few = msg("Each of the first {piles} gets one card, {facing}.")
            return first_few.fill(piles=_dealt_piles(zone, extra), facing=facing)
        if not extra:
            return each_pile_gets(zone, piles, each, facing)
        sharing = plural(
            "The {piles} share {count} card, {facing}.",
            "The {piles} share {count} cards, {facing}.",
            piles=_dealt_piles(zone, piles, beside=self.cards),
            count=spelled(self.cards),
            facing=facing,
        )
        if any(map(self.diversion.costs_turn, variant.pack.cards)):
            return sharing
        # Translators: {count} is a number of piles. {more} and {fewer} are numbers of cards.
        shares = plural(
            "The first {count} get {more} each, and the rest {fewer}.",
            "The first {count} get {more} each, and the rest {fewer}.",
        )
        return paragraph(
            sharing, shares.fill(count=spelled(extra), more=spelled(each + 1), fewer=spelled(each))
        )

    def proviso(self) -> str:
        return self.diversion.describe()

    def shares_proviso(self, other: Step) -> bool:
        return isinstance(other, Across) and other.diversion == self.diversion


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
        rising = plural(
            "The first of the {count} tableau piles gets one card, the second two, and so on up to {count}.",
            "The first of the {count} tableau piles gets one card, the second two, and so on up to {count}.",
            count=spelled(len(variant.tableau)),
        )
        return paragraph(rising, _TOPS_UP if self.hidden else _ALL_UP)


@dataclass(frozen=True)
class BaseCard(Step):
    sets_base = True

    def apply(self, dealer: Dealer) -> None:
        dealer.send_home(dealer.hand.popleft())

    def describe(self, variant: Variant) -> str:
        return msg("One card is dealt to start a foundation.")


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
            return msg(
                "One {rank} of each suit is taken out to start a foundation.", rank=rank_name(self.rank)
            )
        # Translators: For example, "The four aces…" Ask for a plural form of the rank.
        return plural(
            "The {count} {rank} is taken out to start the foundations.",
            "The {count} {rank}s are taken out to start the foundations.",
            count=spelled(count),
            rank=rank_name(self.rank),
        )


@dataclass(frozen=True)
class FirstAce(Step):
    """Makes sure that at least one foundation is started."""

    def apply(self, dealer: Dealer) -> None:
        if not any(dealer.piles[pile] for pile in dealer.variant.foundations):
            ace = next(card for card in dealer.hand if rank_of(card) == ACE)
            dealer.hand.remove(ace)
            dealer.send_home(ace)

    def describe(self, variant: Variant) -> str:
        return msg("If no ace is met, the one nearest the top of the stock starts the first foundation.")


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
        said = []
        for place, step in enumerate(self.steps):
            if not (together[1:] and step.deals(TABLEAU)):
                said.append(step.describe(variant))
            elif place == self.steps.index(together[0]):
                said.append(_tableau_words(variant))
            if not any(map(step.shares_proviso, self.steps[place + 1 :])):
                said.append(step.proviso())
        opening = self.piles(variant, 1)
        if not any(opening[pile] for pile in variant.tableau):
            said.append(msg("The tableau starts empty."))
        if any(self.hides(zone.kind) for zone in variant.zones):
            said.append(msg("A face-down card turns up by itself when it is uncovered."))
        return paragraph(*said)
