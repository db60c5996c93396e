"""What all rule objects have in common, and the list of them that makes a game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal, TypeVar

from patience.language import Template, listed, msg, paragraph, plural, spelled

from .cards import ACE, KING, SUIT_NAMES, Pile, card_of, rank_of
from .names import rank_name, suit_name
from .places import the_home

if TYPE_CHECKING:
    from .moves import Move, Verb
    from .position import Position
    from .variant import Variant

Topic = Literal["Goal", "Deal", "Foundations", "Tableau", "Spaces", "Cells", "Reserve", "Stock", "Redeals"]
"""The ids of a rules page's headings, in order. Their words are in present/words/rulebook.py."""

_STAND_INS = {4: (0, 1, 2, 3), 2: (3, 2, 2, 3), 1: (3, 3, 3, 3)}
"""For each number of suits, the suit that each of the four becomes."""


@dataclass(frozen=True)
class Rule:
    """One rule of a game. It owns both its test and its wording, so that they cannot drift apart."""

    slot: ClassVar[str]
    """A rule given to `Rules.but` replaces those with the same slot."""
    topic: ClassVar[Topic]
    """The heading that it goes under on a rules page."""

    def describe(self, variant: Variant) -> str:
        """The rule in whole sentences, for a beginner."""
        raise NotImplementedError

    def gist(self, variant: Variant) -> str:
        """As much of the rule as a beginner needs to start, in a short sentence or two, or nothing."""
        return ""

    def passages(self, variant: Variant) -> dict[Topic, str]:
        """The description by heading, for a rule that belongs under more than one."""
        return {self.topic: self.describe(variant)}


@dataclass(frozen=True)
class Action(Rule):
    verb: ClassVar[Verb]

    def candidates(self, position: Position) -> list[Move]:
        """The moves of this kind that are worth asking `refusal` about."""
        raise NotImplementedError

    def refusal(self, position: Position, move: Move) -> str | None:
        raise NotImplementedError

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        raise NotImplementedError


R = TypeVar("R", bound=Rule)


class Rules:
    """A list of rules, from which a related game's list can be derived."""

    def __init__(self, *rules: Rule) -> None:
        self._rules = rules

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def but(self, *changes: Rule) -> Rules:
        replaced = {rule.slot for rule in changes}
        return Rules(*(rule for rule in self if rule.slot not in replaced), *changes)

    def all(self, kind: type[R]) -> tuple[R, ...]:
        return tuple(rule for rule in self if isinstance(rule, kind))

    def one(self, kind: type[R]) -> R | None:
        return next(iter(self.all(kind)), None)


@dataclass(frozen=True)
class Pack(Rule):
    copies: int = 1
    highest: int = KING
    suits: int = 4
    """With two, clubs become spades and diamonds hearts. With one, every card becomes a spade."""

    aside: int | None = None
    """A rank that is shuffled and dealt with the rest, and then takes no part."""

    slot = "pack"
    topic = "Deal"

    @cached_property
    def unshuffled(self) -> Pile:
        suits = _STAND_INS[self.suits]
        ranks = range(ACE, self.highest + 1)
        return bytes(card_of(rank, suit) for rank in ranks for suit in suits) * self.copies

    @cached_property
    def cards(self) -> Pile:
        """Those that a position holds, in the order that they have before the shuffle."""
        return bytes(card for card in self.unshuffled if rank_of(card) != self.aside)

    def describe(self, variant: Variant) -> str:
        used = [suit_name(suit) for suit in dict.fromkeys(_STAND_INS[self.suits])]
        if len(used) == len(SUIT_NAMES):
            size = plural("That is {count} card.", "That is {count} cards.")
        else:
            size = plural(
                "That is {count} card, all of them {suits}.",
                "That is {count} cards, all of them {suits}.",
                suits=listed(used, "or"),
            )
        packs = self._packs().fill(count=spelled(self.copies), rank=rank_name(self.highest))
        return paragraph(packs, size.fill(count=len(self.unshuffled)))

    def _packs(self) -> Template:
        if self.copies == 1 and self.highest == KING:
            return msg("The game uses one pack.")
        if self.copies == 1:
            return msg("The game uses one pack, from ace to {rank} only.")
        if self.highest == KING:
            return plural("The game uses {count} pack.", "The game uses {count} packs shuffled together.")
        return plural(
            "The game uses {count} pack, from ace to {rank} only.",
            "The game uses {count} packs shuffled together, from ace to {rank} only.",
        )


@dataclass(frozen=True)
class Goal(Rule):
    cards: int | None = None
    """How many cards the foundations must hold, where that is not all of them."""

    slot = "goal"
    topic = "Goal"
    achieved: ClassVar[str] = "home"
    """What the cards are that count towards it, for a position's `repr`."""

    def target(self, variant: Variant) -> int:
        return self.cards or len(variant.pack.cards)

    def progress(self, variant: Variant, piles: Sequence[Pile]) -> int:
        """The game is won when this reaches the target."""
        return sum([len(piles[pile]) for pile in variant.foundations])

    def describe(self, variant: Variant) -> str:
        place = the_home(variant.zones[variant.foundations[0]].noun, len(variant.foundations))
        if spare := len(variant.pack.cards) - variant.goal:
            winning = plural(
                "You win by moving {count} card, all but {rest}, to {place}.",
                "You win by moving {count} cards, all but {rest}, to {place}.",
                rest=spare,
            )
        else:
            winning = plural(
                "You win by moving all {count} card to {place}.",
                "You win by moving all {count} cards to {place}.",
            )
        return winning.fill(count=variant.goal, place=place)

    def gist(self, variant: Variant) -> str:
        assert variant.home_zone
        return variant.home_zone.aim(variant)


@dataclass(frozen=True)
class ClearTableau(Goal):
    """The game is won as soon as the tableau is empty."""

    achieved = "cleared"

    def target(self, variant: Variant) -> int:
        dealt = variant.dealing.piles(variant, 1)
        return sum(len(dealt[pile]) for pile in variant.tableau)

    def progress(self, variant: Variant, piles: Sequence[Pile]) -> int:
        return variant.goal - sum([len(piles[pile]) for pile in variant.tableau])

    def describe(self, variant: Variant) -> str:
        return plural(
            "You win as soon as the {count} card of the tableau is gone, whatever else is left.",
            "You win as soon as all {count} cards of the tableau are gone, whatever else is left.",
            count=variant.goal,
        )

    def gist(self, variant: Variant) -> str:
        return plural(
            "Clear away the {count} card of the tableau.",
            "Clear away all {count} cards of the tableau.",
            count=variant.goal,
        )
