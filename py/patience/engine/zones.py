"""Zones: sets of like piles, and what they take."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, ClassVar

from .cards import ACE, CARDS, KING, SUIT_NAMES, Card, card_of, rank_of, suit_of, wrap
from .names import a_rank, card_name, rank_index, rank_name
from .relations import (
    ANY_SUIT,
    ANYTHING,
    DOUBLING,
    DOWN_WRAPPING,
    EITHER_WAY,
    EITHER_WAY_WRAPPING,
    SAME_SUIT,
    UP,
    Relation,
)
from .rule import Rule, Topic
from .words import counted, listed, number, sentence

if TYPE_CHECKING:
    from .variant import Variant

STOCK, WASTE, RESERVE, CELL, FOUNDATION, TABLEAU = KINDS = tuple("swrcft")
FREE = STOCK + WASTE + RESERVE + CELL + TABLEAU
"""The kinds of pile whose top card is in play. A closed stock never gives its own."""

_PLACES = {
    STOCK: "the stock",
    WASTE: "the waste",
    RESERVE: "the reserve",
    CELL: "a cell",
    FOUNDATION: "a foundation",
    TABLEAU: "the tableau",
}


def places(kinds: str) -> str:
    return listed((_PLACES[kind] for kind in kinds), "or")


@dataclass(frozen=True)
class Empty:
    """What an empty pile takes: a card of one rank or of any, from certain kinds of pile."""

    rank: int | None = None
    from_base: int | None = None
    """The rank as a distance from the base, where it is not fixed."""
    sources: str = FREE

    def wanted(self, base: int | None) -> int | None:
        if self.from_base is None or base is None:
            return self.rank
        return wrap(base + self.from_base)

    def words(self, base: int | None = None) -> str:
        if rank := self.wanted(base):
            return a_rank(rank)
        if self.from_base is None:
            return "any card"
        return "a card of the base rank" if self.from_base == 0 else "the rank just below the base"


ANY_CARD = Empty()
NOTHING = Empty(sources="")
THE_BASE = Empty(from_base=0)
BELOW_THE_BASE = Empty(from_base=-1)


@dataclass(frozen=True)
class Zone(Rule):
    count: int = 1
    _: KW_ONLY
    build: Relation | None = None
    """What may be laid on a pile's top card."""
    empty: Empty = NOTHING
    sources: str = FREE
    """The kinds of pile that cards may come from."""

    kind: ClassVar[str]
    noun: ClassVar[str]
    vacancy: ClassVar[str] = "an empty pile"
    keeps: ClassVar[int] = 0
    """How many cards at the bottom of a pile never leave."""

    @property
    def free(self) -> bool:
        """Whether a pile's top card is in play."""
        return True

    @property
    def receives(self) -> bool:
        return self.build is not None or bool(self.empty.sources)

    @property
    def followers(self) -> tuple[frozenset[Card], ...]:
        """For each top card, the cards that may be laid on it."""
        return self.build.followers if self.build else (frozenset[Card](),) * len(CARDS)

    def suit(self, ordinal: int) -> int | None:
        """The suit that the zone's pile of this ordinal (from 0) belongs to, if any."""
        return None

    def refuse_all(self) -> str | None:
        """Why no card is ever played here, if none is."""
        return None if self.receives else f"Nothing is played onto {places(self.kind)}."

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if self.build is None:
            return f"A {self.noun} holds only one card."
        if card not in self.build.followers[top]:
            return f"Build {self.build}: the {card_name(card)} does not go on the {card_name(top)}."
        return None

    def refuse_empty(self, ordinal: int, card: Card, source: str, base: int | None) -> str | None:
        if not self.empty.sources:
            return sentence(f"{self.vacancy} is never filled")
        if source not in self.empty.sources:
            return sentence(f"{self.vacancy} never takes a card from {places(source)}")
        if self.empty.wanted(base) not in (None, rank_of(card)):
            return sentence(f"{self.vacancy} takes only {self.empty.words(base)}")
        if (suit := self.suit(ordinal)) not in (None, suit_of(card)):
            return f"That {self.noun} is for {SUIT_NAMES[suit or 0]}."
        return None

    def outlets(self, variant: Variant) -> str:
        """Where a top card from here can go: `to a foundation or the tableau`."""
        home = variant.home_zone.noun if variant.home_zone else ""
        names = {
            FOUNDATION: "a foundation" if len(variant.foundations) > 1 else f"the {home}",
            TABLEAU: "another pile" if self.kind == TABLEAU else "the tableau",
            CELL: "another cell" if self.kind == CELL else "an empty cell",
        }
        zones = {zone.kind: zone for zone in variant.zones}
        alone = self.kind if self.count == 1 else None
        takers = (
            kind for kind in names if kind in zones and kind != alone and zones[kind].takes_from(self.kind)
        )
        if not (found := [names[kind] for kind in takers]):
            return "nowhere"
        return f"{'only ' * (len(found) == 1)}to {listed(found, 'or')}"

    def played(self, variant: Variant, verb: str = "go") -> str:
        return "be paired like any free card" if variant.pairing else f"{verb} {self.outlets(variant)}"

    def takes_from(self, kind: str) -> bool:
        return kind in self.sources and (self.build is not None or kind in self.empty.sources)


@dataclass(frozen=True)
class Stock(Zone):
    """A closed stock: face down, and only drawn from."""

    kind = slot = STOCK
    noun = "stock"
    topic = "Stock"

    @property
    def free(self) -> bool:
        return False

    def describe(self, variant: Variant) -> str:
        return "The cards left after the deal form the stock, face down."


@dataclass(frozen=True)
class OpenStock(Stock):
    @property
    def free(self) -> bool:
        return True

    def describe(self, variant: Variant) -> str:
        return (
            "The cards left after the deal form the stock. "
            f"Its top card lies face up, and can {self.played(variant, 'be played')}. "
            "The next card then turns up."
        )

    def gist(self, variant: Variant) -> str:
        return (
            ""
            if "draw" in variant.actions
            else "A card leaves its pile only for a foundation, so bury with care."
        )


@dataclass(frozen=True)
class Waste(Zone):
    kind = slot = WASTE
    noun = "waste"
    topic = "Stock"

    def describe(self, variant: Variant) -> str:
        return f"The waste is the face-up pile of drawn cards. Its top card can {self.played(variant)}."


@dataclass(frozen=True)
class Reserve(Zone):
    kind = slot = RESERVE
    noun = "reserve"
    topic = "Reserve"

    def describe(self, variant: Variant) -> str:
        which = "The reserve is a side pile" if self.count == 1 else "Each reserve is a side pile"
        return f"{which} that you play from, but never onto. Its top card can go {self.outlets(variant)}."

    def gist(self, variant: Variant) -> str:
        if variant.deals_onto(RESERVE):
            return ""
        return "Play from the reserve too." if self.count == 1 else "Play from the reserves too."


@dataclass(frozen=True)
class Cells(Zone):
    _: KW_ONLY
    empty: Empty = ANY_CARD

    kind = slot = CELL
    noun = "cell"
    vacancy = "an empty cell"
    topic = "Cells"

    def describe(self, variant: Variant) -> str:
        if self.count == 1:
            return f"The cell holds any one card until you need it. It can then go {self.outlets(variant)}."
        return (
            f"Each of the {counted(self.count, 'cell')} holds one card, of any kind, until you need it. "
            f"From there it can go {self.outlets(variant)}."
        )

    def gist(self, variant: Variant) -> str:
        if self.count == 1:
            return "Park any one card in the cell."
        parking = f"Park a card in each of the {counted(self.count, 'cell')}."
        shuttles = variant.tableau_zone.build and not variant.runs and STOCK not in variant.index
        return f"{parking} Empty ones let several cards move." if shuttles else parking


@dataclass(frozen=True)
class Foundations(Zone):
    count: int = 4
    _: KW_ONLY
    build: Relation | None = Relation(UP, SAME_SUIT)  # noqa: RUF009
    empty: Empty = Empty(ACE)

    kind = slot = FOUNDATION
    noun: ClassVar[str] = "foundation"
    vacancy = "an empty foundation"
    topic = "Foundations"
    keeps = 1

    @property
    def free(self) -> bool:
        return False

    def suit(self, ordinal: int) -> int | None:
        return ordinal % 4 if self.build and self.build.suit is SAME_SUIT else None

    def needs(self, top: Card) -> str:
        """What goes on a top card: `the 9 of clubs`, `a 3`, `a 4 or a 6`."""
        cards = sorted(self.followers[top])
        if len(cards) == 1:
            return f"the {card_name(cards[0])}"
        return listed(dict.fromkeys(a_rank(rank_of(card)) for card in cards), "or")

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if self.followers[top] and card not in self.followers[top]:
            return f"Build {self.build}: the {card_name(top)} needs {self.needs(top)}."
        return super().refuse_onto(top, card)

    def refuse_empty(self, ordinal: int, card: Card, source: str, base: int | None) -> str | None:
        if refusal := super().refuse_empty(ordinal, card, source, base):
            return refusal
        if self.build and not self.build.followers[card]:
            return f"Nothing can follow {a_rank(rank_of(card))}, so it never starts a foundation."
        return None

    def describe(self, variant: Variant) -> str:
        assert self.build
        sets = variant.rules.all(Foundations)
        if self.count == 1:
            subject = "the foundation is"
        elif len(sets) == 1:
            subject = f"the {number(self.count)} foundations are"
        else:
            subject = f"{'the other ' * (self is not sets[0])}{number(self.count)} foundations are"
        text = [sentence(f"{subject} built {self.build}, one card at a time{self._order()}")]
        if self is sets[0] and self.build.suit is SAME_SUIT:
            text.append("Each keeps to one suit.")
        if self.empty.from_base is not None:
            setter = "card dealt" if variant.dealing.sets_base else "first card that you choose to play"
            text.append(
                f"The rank of the {setter} to a foundation is the base. "
                "Every foundation starts from that rank, and is complete at 13 cards."
            )
        text.append(self.build.rank.note)
        if self is sets[-1] and not any(source == FOUNDATION for source, _ in variant.routes):
            text.append("A card on a foundation stays there.")
        return " ".join(filter(None, text))

    def aim(self, variant: Variant) -> str:
        """The goal of a game that is won by filling these, in one sentence."""
        assert self.build
        sets, suit = variant.rules.all(Foundations), self.build.suit.words
        if self.build.rank is DOUBLING:
            return f"Build the foundation by doubling, {suit}: {self._cycle()} and round again."
        if sets[1:]:
            courses = listed(f"{number(each.count)} {each._course()}" for each in sets)
            return f"Fill the foundations {suit}: {courses}."
        if variant.has_base and variant.dealing.sets_base:
            return f"Move every card to the foundations, {self.build} from the base, the rank dealt there."
        if variant.has_base:
            return f"Move every card to the foundations, {self.build} from a base rank that you choose."
        if not (self.build.rank.direction and self.empty.rank):
            return f"Move {variant.goal} cards to the foundations, building {self.build}."
        return f"Move every card to the foundations, {suit}, {self._course()}."

    def gist(self, variant: Variant) -> str:
        if not (variant.in_sequence and self.build):
            return ""
        if self.build.rank is EITHER_WAY_WRAPPING:
            return "Play any uncovered card one rank above or below the foundation’s. King and ace meet."
        if self.build.rank is EITHER_WAY:
            return (
                "Play any uncovered card one rank above or below the foundation’s. King and ace do not meet."
            )
        return f"Play any uncovered card to the foundation, building {self.build}."

    def _course(self) -> str:
        """`from ace up to king`."""
        assert self.build
        way, start = self.build.rank, self.empty.rank or ACE
        return f"from {rank_name(start)} {way.words} to {rank_name(wrap(start - way.direction))}"

    def _cycle(self) -> str:
        ranks = [ACE]
        while (following := rank_of(min(self.followers[card_of(ranks[-1], 0)]))) not in ranks:
            ranks.append(following)
        return " ".join(map(rank_index, ranks))

    def _order(self) -> str:
        """`: ace, 2, 3 and so on to the king`, where the first rank is fixed."""
        if not (self.build and self.empty.rank):
            return ""
        ranks = [self.empty.rank]
        while len(ranks) < KING and (followers := self.build.followers[card_of(ranks[-1], 0)]):
            ranks.append(rank_of(min(followers)))
        return f": {', '.join(map(rank_name, ranks[:3]))} and so on to the {rank_name(ranks[-1])}"


@dataclass(frozen=True)
class Discards(Foundations):
    """Where pairs go. `empty` gives the rank, if any, that goes without a partner."""

    count: int = 1
    _: KW_ONLY
    build: Relation | None = None
    empty: Empty = NOTHING

    noun = "discard pile"

    @property
    def followers(self) -> tuple[frozenset[Card], ...]:
        return (frozenset(card for card in CARDS if rank_of(card) == self.empty.rank),) * len(CARDS)

    def refuse_all(self) -> str | None:
        return None if self.receives else "Cards are discarded only in pairs."

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if card in self.followers[top]:
            return None
        return self.refuse_all() or f"Only {self.empty.words()} is discarded without a partner."

    def refuse_empty(self, ordinal: int, card: Card, source: str, base: int | None) -> str | None:
        return self.refuse_onto(card, card)

    def aim(self, variant: Variant) -> str:
        return f"Discard all {variant.goal} cards, in pairs."

    def passages(self, variant: Variant) -> dict[Topic, str]:
        return {"Tableau": self.describe(variant)}

    def describe(self, variant: Variant) -> str:
        return (
            sentence(f"{self.empty.words()} that is free needs no partner: it is discarded alone")
            if self.receives
            else ""
        )


@dataclass(frozen=True)
class SingleDiscards(Discards):
    """Where cards go one at a time. It takes any that the game's restriction lets go."""

    _: KW_ONLY
    empty: Empty = ANY_CARD

    @property
    def followers(self) -> tuple[frozenset[Card], ...]:
        return (frozenset(CARDS),) * len(CARDS)

    def aim(self, variant: Variant) -> str:
        return f"Discard {variant.goal} cards, which leaves {number(len(variant.pack.cards) - variant.goal)}."

    def describe(self, variant: Variant) -> str:
        return ""


@dataclass(frozen=True)
class SuitFoundations(Foundations):
    """Foundations that take only a whole suit, when it leaves the tableau by itself."""

    _: KW_ONLY
    build: Relation | None = None
    empty: Empty = NOTHING

    def refuse_all(self) -> str | None:
        return "A foundation takes only a whole suit, which leaves the tableau by itself."

    def describe(self, variant: Variant) -> str:
        return f"No card is played to the {counted(self.count, 'foundation')}, and none leaves them."

    def aim(self, variant: Variant) -> str:
        return f"Make {number(self.count)} runs of one suit, from king down to ace."


@dataclass(frozen=True)
class Tableau(Zone):
    _: KW_ONLY
    empty: Empty = ANY_CARD

    kind = slot = TABLEAU
    noun = "pile"
    vacancy = "a space"
    topic = "Tableau"

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if self.build is None and TABLEAU in self.empty.sources:
            return "No card is played onto another."
        return super().refuse_onto(top, card)

    def describe(self, variant: Variant) -> str:
        return " ".join(self.passages(variant).values())

    def gist(self, variant: Variant) -> str:
        if variant.pairing or variant.in_sequence or variant.has_gaps:
            return ""
        if self.build == ANYTHING:
            return "Put each stock card on a foundation, or else on any pile."
        if not self.build:
            building = "" if variant.restriction else "Nothing is built on the piles."
        elif self.build.rank in (DOWN_WRAPPING, EITHER_WAY_WRAPPING):
            building = f"Build the piles {self.build}, king on ace too."
        else:
            building = f"Build the piles {self.build}."
        moving = variant.runs.gist(variant) if variant.runs else "Cards move singly." * bool(self.build)
        spaces = variant.fill.gist(variant) if variant.fill else self._spaces_gist()
        return " ".join(filter(None, [building, moving, spaces]))

    def _spaces_gist(self) -> str:
        if not self.empty.sources:
            return "Spaces stay empty."
        if self.empty.sources != FREE:
            return f"Spaces fill from {places(self.empty.sources)}."
        return f"A space takes {self.empty.words()}."

    def passages(self, variant: Variant) -> dict[Topic, str]:
        if variant.has_gaps:
            return {}
        if not self.receives:
            return {"Tableau": self._describe_unbuilt(variant)}
        passages: dict[Topic, str] = {"Tableau": self._describe_piles(variant)}
        if not variant.fill:  # Or else that rule says what becomes of a space.
            passages["Spaces"] = f"An empty pile is a space, and {self.space_takes(variant)}."
        return passages

    def space_takes(self, variant: Variant) -> str:
        """`takes only a king`, `is never filled`."""
        sources = "".join(kind for kind in self.empty.sources if kind in self.sources)
        if not sources:
            return "is never filled"
        picky = self.empty.rank is not None or self.empty.from_base is not None
        takes = f"takes {'only ' * picky}{self.empty.words()}"
        if sources != FREE:
            return f"{takes}, but only from {places(sources)}"
        return f"{takes}, {variant.runs.company}" if variant.runs else takes

    @property
    def _opening(self) -> str:
        return (
            f"The tableau is the {number(self.count)} main piles."
            if self.count > 1
            else "The tableau is one pile."
        )

    def _describe_unbuilt(self, variant: Variant) -> str:
        if variant.is_one_row:
            return "The tableau is one overlapping row of cards."
        if variant.overlap:
            return "Nothing is built on the tableau, and no gap in it is filled."
        return (
            f"{self._opening} A pile's top card, the one that nothing "
            f"covers, can go {self.outlets(variant)}. Nothing is built on a pile, and no space is filled."
        )

    def _describe_piles(self, variant: Variant) -> str:
        opening = self._opening
        if variant.has_single_cards:
            return f"{opening} Each holds just one card, which can go {self.outlets(variant)}."
        top = f"A pile's top card, the one that nothing covers, can go {self.outlets(variant)}."
        if self.build is None:
            return f"{opening} {top} Nothing is built on a pile."
        if self.build == ANYTHING:
            placing = f"A card from {places(self.sources)} may go on any of them, whatever its rank and suit."
            return f"{opening} {placing} {top}"
        text = [opening, top, "Playing one card on another is called building."]
        text += [f"Build {self.build}: {self._example(variant)}.", self.build.rank.note]
        if not variant.runs:
            text.append("Cards move one at a time.")
        return " ".join(filter(None, text))

    def _example(self, variant: Variant) -> str:
        assert self.build
        pack = set(variant.pack.cards)
        under = next(card for suit in (1, 2, 3, 0) if (card := card_of(8, suit)) in pack)
        fitting = sorted(self.build.followers[under])
        ranks = listed(dict.fromkeys(rank_name(rank_of(card)) for card in fitting), "or")
        suits = listed(dict.fromkeys(SUIT_NAMES[suit_of(card)] for card in fitting), "or")
        cards = f"any {ranks}" if self.build.suit is ANY_SUIT else f"the {ranks} of {suits}"
        return f"for example, {cards} goes on the {card_name(under)}"
