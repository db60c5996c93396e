"""Zones: sets of like piles, and what they take."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from patience.language import Message, joined, listed, msg, paragraph, plural, spelled, term

from . import zone_words
from .cards import ACE, CARDS, Card, rank_of, suit_of, wrap
from .names import a_rank, card_name, suit_name
from .places import (
    CELL,
    FOUNDATION,
    FREE,
    KINDS,
    NOUNS,
    RESERVE,
    STOCK,
    TABLEAU,
    WASTE,
    counted_piles,
    places,
)
from .relations import (
    SAME_SUIT,
    UP,
    Relation,
)
from .rule import Rule, Topic
from .zone_words import outlets

if TYPE_CHECKING:
    from .variant import Variant

__all__ = [
    "ANY_CARD",
    "BELOW_THE_BASE",
    "CELL",
    "FOUNDATION",
    "FREE",
    "KINDS",
    "NOTHING",
    "RESERVE",
    "STOCK",
    "TABLEAU",
    "THE_BASE",
    "WASTE",
    "Cells",
    "Discards",
    "Empty",
    "Foundations",
    "OpenStock",
    "Reserve",
    "SingleDiscards",
    "Stock",
    "SuitFoundations",
    "Tableau",
    "Waste",
    "Zone",
    "places",
]

_ONLY_PAIRS = msg("Cards are discarded only in pairs.")
_ONLY_SUITS = msg("A foundation takes only a whole suit, which leaves the tableau by itself.")
_NO_BUILDING = msg("No card is played onto another.")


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
            return term("wanted card", "any card")
        if self.from_base == 0:
            return term("wanted card", "a card of the base rank")
        return term("wanted card", "the rank just below the base")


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
    vacancy: ClassVar[str] = term("place", "an empty pile")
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

    def counted(self, count: int, *, beside: int = 0) -> str:
        """So many of its piles: `three reserves`."""
        return counted_piles(self.kind, self.noun, count, beside=beside)

    def refuse_all(self) -> str | None:
        """Why no card is ever played here, if none is."""
        return None if self.receives else msg("Nothing is played onto {place}.", place=places(self.kind))

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if self.build is None:
            return msg("A {pile} holds only one card.", pile=self.noun)
        if card not in self.build.followers[top]:
            # Translators: {order} is such as "down in alternate colours".
            misfit = msg("Build {order}: the {card} does not go on the {other}.")
            return misfit.fill(order=self.build.words, card=card_name(card), other=card_name(top))
        return None

    def refuse_empty(self, ordinal: int, card: Card, source: str, base: int | None) -> str | None:
        zone: type = type(self)
        if source not in self.empty.sources:
            return _never_from(zone, self.empty, source)
        if self.empty.wanted(base) not in (None, rank_of(card)):
            return _takes_only(zone, self.empty, base)
        if (suit := self.suit(ordinal)) not in (None, suit_of(card)):
            return _kept_for(zone, suit or 0)
        return None

    def takes_from(self, kind: str) -> bool:
        return kind in self.sources and (self.build is not None or kind in self.empty.sources)


# The tables of legal moves ask about every card and every empty pile, so these three are made only once.
@cache
def _never_from(zone: type[Zone], empty: Empty, source: str) -> Message:
    if not empty.sources:
        # Translators: {vacancy} is such as "a space" or "an empty cell".
        return msg("{vacancy} is never filled.", vacancy=_vacancy(zone))
    return msg("{vacancy} never takes a card from {place}.", vacancy=_vacancy(zone), place=places(source))


@cache
def _takes_only(zone: type[Zone], empty: Empty, base: int | None) -> Message:
    # Translators: For example, "A space takes only a king."
    return msg("{vacancy} takes only {wanted}.", vacancy=_vacancy(zone), wanted=empty.words(base))


@cache
def _kept_for(zone: type[Zone], suit: int) -> Message:
    return msg("That {pile} is for {suit}.", pile=zone.noun, suit=suit_name(suit))


def _vacancy(zone: type[Zone]) -> Message:
    """A message even where a user's zone has plain words, so that it gets its capital."""
    return joined("", [zone.vacancy])


@dataclass(frozen=True)
class Stock(Zone):
    """A closed stock: face down, and only drawn from."""

    kind = slot = STOCK
    noun = NOUNS[STOCK]
    topic = "Stock"

    @property
    def free(self) -> bool:
        return False

    def describe(self, variant: Variant) -> str:
        return msg("The cards left after the deal form the stock, face down.")


@dataclass(frozen=True)
class OpenStock(Stock):
    @property
    def free(self) -> bool:
        return True

    def describe(self, variant: Variant) -> str:
        return paragraph(
            msg("The cards left after the deal form the stock."),
            msg("Its top card lies face up, and can be paired like any free card.")
            if variant.pairing
            else msg("Its top card lies face up, and can be played {where}.", where=outlets(self, variant)),
            msg("The next card then turns up."),
        )

    def gist(self, variant: Variant) -> str:
        return (
            ""
            if "draw" in variant.actions
            else msg("A card leaves its pile only for a foundation, so bury with care.")
        )


@dataclass(frozen=True)
class Waste(Zone):
    kind = slot = WASTE
    noun = NOUNS[WASTE]
    topic = "Stock"

    def describe(self, variant: Variant) -> str:
        return paragraph(
            msg("The waste is the face-up pile of drawn cards."),
            msg("Its top card can be paired like any free card.")
            if variant.pairing
            else msg("Its top card can go {where}.", where=outlets(self, variant)),
        )


@dataclass(frozen=True)
class Reserve(Zone):
    kind = slot = RESERVE
    noun = NOUNS[RESERVE]
    topic = "Reserve"

    def describe(self, variant: Variant) -> str:
        return paragraph(
            msg("The reserve is a side pile that you play from, but never onto.")
            if self.count == 1
            else msg("Each reserve is a side pile that you play from, but never onto."),
            msg("Its top card can go {where}.", where=outlets(self, variant)),
        )

    def gist(self, variant: Variant) -> str:
        if variant.deals_onto(RESERVE):
            return ""
        return msg("Play from the reserve too.") if self.count == 1 else msg("Play from the reserves too.")


@dataclass(frozen=True)
class Cells(Zone):
    _: KW_ONLY
    empty: Empty = ANY_CARD

    kind = slot = CELL
    noun = NOUNS[CELL]
    vacancy = term("place", "an empty cell")
    topic = "Cells"

    def describe(self, variant: Variant) -> str:
        where = outlets(self, variant)
        if self.count == 1:
            return msg("The cell holds any one card until you need it. It can then go {where}.", where=where)
        holding = plural(
            "The {count} cell holds one card, of any kind, until you need it.",
            "Each of the {count} cells holds one card, of any kind, until you need it.",
            count=spelled(self.count),
        )
        return paragraph(holding, msg("From there it can go {where}.", where=where))

    def gist(self, variant: Variant) -> str:
        if self.count == 1:
            return msg("Park any one card in the cell.")
        parking = plural(
            "Park a card in the {count} cell.",
            "Park a card in each of the {count} cells.",
            count=spelled(self.count),
        )
        shuttles = variant.tableau_zone.build and not variant.runs and STOCK not in variant.index
        return paragraph(parking, msg("Empty ones let several cards move.") if shuttles else None)


@dataclass(frozen=True)
class Foundations(Zone):
    count: int = 4
    _: KW_ONLY
    build: Relation | None = Relation(UP, SAME_SUIT)  # noqa: RUF009
    empty: Empty = Empty(ACE)

    kind = slot = FOUNDATION
    noun: ClassVar[str] = NOUNS[FOUNDATION]
    vacancy = term("place", "an empty foundation")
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
            return term("wanted card", "the {card}", card=card_name(cards[0]))
        return listed(map(a_rank, dict.fromkeys(map(rank_of, cards))), "or")

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if self.build and self.followers[top] and card not in self.followers[top]:
            # Translators: {wanted} is such as "the 9 of clubs" or "a 4 or a 6".
            misfit = msg("Build {order}: the {card} needs {wanted}.")
            return misfit.fill(order=self.build.words, card=card_name(top), wanted=self.needs(top))
        return super().refuse_onto(top, card)

    def refuse_empty(self, ordinal: int, card: Card, source: str, base: int | None) -> str | None:
        if refusal := super().refuse_empty(ordinal, card, source, base):
            return refusal
        if self.build and not self.build.followers[card]:
            return msg(
                "Nothing can follow {rank}, so it never starts a foundation.", rank=a_rank(rank_of(card))
            )
        return None

    def describe(self, variant: Variant) -> str:
        return zone_words.describe_foundations(self, variant.rules.all(Foundations), variant)

    def aim(self, variant: Variant) -> str:
        """The goal of a game that is won by filling these, in one sentence."""
        return zone_words.foundations_aim(self, variant.rules.all(Foundations), variant)

    def gist(self, variant: Variant) -> str:
        return zone_words.foundations_gist(self, variant)


@dataclass(frozen=True)
class Discards(Foundations):
    """Where pairs go. `empty` gives the rank, if any, that goes without a partner."""

    count: int = 1
    _: KW_ONLY
    build: Relation | None = None
    empty: Empty = NOTHING

    noun = term("pile", "discard pile")

    @property
    def followers(self) -> tuple[frozenset[Card], ...]:
        return (frozenset(card for card in CARDS if rank_of(card) == self.empty.rank),) * len(CARDS)

    def refuse_all(self) -> str | None:
        return None if self.receives else _ONLY_PAIRS

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if card in self.followers[top]:
            return None
        return self.refuse_all() or _needs_partner(self.empty)

    def refuse_empty(self, ordinal: int, card: Card, source: str, base: int | None) -> str | None:
        return self.refuse_onto(card, card)

    def aim(self, variant: Variant) -> str:
        return plural(
            "Discard all {count} card, in pairs.", "Discard all {count} cards, in pairs.", count=variant.goal
        )

    def passages(self, variant: Variant) -> dict[Topic, str]:
        return {"Tableau": self.describe(variant)}

    def describe(self, variant: Variant) -> str:
        if not self.receives:
            return ""
        # Translators: {wanted} is such as "a king".
        return msg(
            "{wanted} that is free needs no partner: it is discarded alone.", wanted=self.empty.words()
        )


@cache
def _needs_partner(alone: Empty) -> Message:
    return msg("Only {wanted} is discarded without a partner.", wanted=alone.words())


@dataclass(frozen=True)
class SingleDiscards(Discards):
    """Where cards go one at a time. It takes any that the game's restriction lets go."""

    _: KW_ONLY
    empty: Empty = ANY_CARD

    @property
    def followers(self) -> tuple[frozenset[Card], ...]:
        return (frozenset(CARDS),) * len(CARDS)

    def aim(self, variant: Variant) -> str:
        return plural(
            "Discard {count} card, which leaves {rest}.",
            "Discard {count} cards, which leaves {rest}.",
            count=variant.goal,
            rest=spelled(len(variant.pack.cards) - variant.goal),
        )

    def describe(self, variant: Variant) -> str:
        return ""


@dataclass(frozen=True)
class SuitFoundations(Foundations):
    """Foundations that take only a whole suit, when it leaves the tableau by itself."""

    _: KW_ONLY
    build: Relation | None = None
    empty: Empty = NOTHING

    def refuse_all(self) -> str | None:
        return _ONLY_SUITS

    def describe(self, variant: Variant) -> str:
        return plural(
            "No card is played to the {count} foundation, and none leaves them.",
            "No card is played to the {count} foundations, and none leaves them.",
            count=spelled(self.count),
        )

    def aim(self, variant: Variant) -> str:
        return plural(
            "Make {count} run of one suit, from king down to ace.",
            "Make {count} runs of one suit, from king down to ace.",
            count=spelled(self.count),
        )


@dataclass(frozen=True)
class Tableau(Zone):
    _: KW_ONLY
    empty: Empty = ANY_CARD

    kind = slot = TABLEAU
    noun = NOUNS[TABLEAU]
    vacancy = term("place", "a space")
    topic = "Tableau"

    def refuse_onto(self, top: Card, card: Card) -> str | None:
        if self.build is None and TABLEAU in self.empty.sources:
            return _NO_BUILDING
        return super().refuse_onto(top, card)

    def describe(self, variant: Variant) -> str:
        return paragraph(*self.passages(variant).values())

    def gist(self, variant: Variant) -> str:
        return zone_words.tableau_gist(self, variant)

    def passages(self, variant: Variant) -> dict[Topic, str]:
        if variant.has_gaps:
            return {}
        if not self.receives:
            return {"Tableau": zone_words.describe_unbuilt(self, variant)}
        passages: dict[Topic, str] = {"Tableau": zone_words.describe_piles(self, variant)}
        if not variant.fill:  # Or else that rule says what becomes of a space.
            passages["Spaces"] = zone_words.SPACES.of(self, variant)
        return passages
