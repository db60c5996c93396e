"""Zones: sets of like piles, and what they take."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, ClassVar

from .cards import ACE, SUIT_NAMES, Card, a_rank, card_name, card_of, rank_name, rank_of, suit_of, wrap
from .relations import ANY_SUIT, ANYTHING, SAME_SUIT, UP, Relation
from .rule import Rule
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
            "Its top card lies face up and can be played straight from there."
        )


@dataclass(frozen=True)
class Waste(Zone):
    kind = slot = WASTE
    noun = "waste"
    topic = "Stock"

    def describe(self, variant: Variant) -> str:
        return "Drawn cards pile up on the waste, whose top card can always be played."


@dataclass(frozen=True)
class Reserve(Zone):
    kind = slot = RESERVE
    noun = "reserve"
    topic = "Reserve"

    def describe(self, variant: Variant) -> str:
        which = "the" if self.count == 1 else "each"
        return f"The top card of {which} reserve can be played. You never play a card onto a reserve."


@dataclass(frozen=True)
class Cells(Zone):
    _: KW_ONLY
    empty: Empty = ANY_CARD

    kind = slot = CELL
    noun = "cell"
    vacancy = "an empty cell"
    topic = "Cells"

    def describe(self, variant: Variant) -> str:
        return (
            f"Each of the {counted(self.count, 'cell')} can hold any one card, "
            "which you can play from there at any time."
        )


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

    def refuse_empty(self, ordinal: int, card: Card, source: str, base: int | None) -> str | None:
        if refusal := super().refuse_empty(ordinal, card, source, base):
            return refusal
        if self.build and not self.build.followers[card]:
            return f"Nothing can follow {a_rank(rank_of(card))}, so it never starts a foundation."
        return None

    def describe(self, variant: Variant) -> str:
        assert self.build
        subject = "the foundation is" if self.count == 1 else f"{counted(self.count, 'foundation')} are"
        start = f", starting from the {rank_name(self.empty.rank)}" if self.empty.rank else ""
        text = [sentence(f"{subject} built {self.build}, one card at a time{start}")]
        if self.empty.from_base is not None:
            text.append(
                "The first card to reach one, whatever its rank, is the base: all start from that rank."
            )
        return " ".join([*text, self.build.rank.note]).strip()


@dataclass(frozen=True)
class Discards(Foundations):
    """Where cards go that an action removes from play."""

    count: int = 1
    _: KW_ONLY
    build: Relation | None = None
    empty: Empty = NOTHING

    noun = "discard pile"

    def refuse_all(self) -> str | None:
        return "Cards are discarded only in pairs."

    def describe(self, variant: Variant) -> str:
        return ""


@dataclass(frozen=True)
class Tableau(Zone):
    _: KW_ONLY
    empty: Empty = ANY_CARD

    kind = slot = TABLEAU
    noun = "pile"
    vacancy = "a space"
    topic = "Tableau"

    def describe(self, variant: Variant) -> str:
        if not self.receives:
            return ""
        text = [f"The tableau is the {number(self.count)} main piles. The top card of each can be played."]
        if self.build is None:
            text.append("There is no building: each pile holds one card.")
        elif self.build == ANYTHING:
            text.append(
                f"Any card from {places(self.sources)} may be put on any pile, whatever its rank and suit. "
                "Once there, it can leave only for a foundation."
            )
        else:
            text += [f"Build {self.build}: {self._example()}.", self.build.rank.note]
            if not variant.runs:
                text.append("Cards move one at a time.")
        return " ".join(filter(None, [*text, self._describe_spaces(variant)]))

    def _example(self) -> str:
        assert self.build
        under = card_of(8, 1)
        fitting = sorted(self.build.followers[under])
        if self.build.suit is ANY_SUIT and len(fitting) == 4:
            return f"any {rank_name(rank_of(fitting[0]))} goes on the {card_name(under)}"
        return f"the {listed(map(card_name, fitting), 'or')} goes on the {card_name(under)}"

    def _describe_spaces(self, variant: Variant) -> str:
        sources = "".join(kind for kind in self.empty.sources if kind in self.sources)
        if not sources:
            return "An empty pile is a space, and is never filled."
        takes = self.empty.words()
        if sources != FREE:
            takes += f" from {places(sources)}, but never one from the tableau"
        elif variant.runs:
            takes += ", alone or at the head of a run"
        return f"An empty pile is a space, and takes {'only ' * (self.empty.words() != 'any card')}{takes}."
