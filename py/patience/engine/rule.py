"""What all rule objects have in common, and the list of them that makes a game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal, TypeVar

from .cards import ACE, KING, SUIT_NAMES, Pile, card_of, rank_of
from .names import rank_name
from .words import listed, number

if TYPE_CHECKING:
    from .moves import Move, Verb
    from .position import Position
    from .variant import Variant

Topic = Literal["Goal", "Deal", "Foundations", "Tableau", "Spaces", "Cells", "Reserve", "Stock", "Redeals"]
"""The headings of a rules page, in order."""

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
        packs = "one pack" if self.copies == 1 else f"{number(self.copies)} packs shuffled together"
        ranks = "" if self.highest == KING else f", from ace to {rank_name(self.highest)} only"
        used = [SUIT_NAMES[suit] for suit in dict.fromkeys(_STAND_INS[self.suits])]
        suits = f", all of them {listed(used, 'or')}" if len(used) < len(SUIT_NAMES) else ""
        return f"The game uses {packs}{ranks}. That is {len(self.unshuffled)} cards{suits}."


@dataclass(frozen=True)
class Goal(Rule):
    cards: int | None = None
    """How many cards the foundations must hold, where that is not all of them."""

    slot = "goal"
    topic = "Goal"
    achieved: ClassVar[str] = "home"
    """What the cards are that count towards it."""

    def target(self, variant: Variant) -> int:
        return self.cards or len(variant.pack.cards)

    def progress(self, variant: Variant, piles: Sequence[Pile]) -> int:
        """The game is won when this reaches the target."""
        return sum([len(piles[pile]) for pile in variant.foundations])

    def describe(self, variant: Variant) -> str:
        noun = variant.zones[variant.foundations[0]].noun
        place = f"the {noun}{'s' if len(variant.foundations) > 1 else ''}"
        if spare := len(variant.pack.cards) - variant.goal:
            return f"You win by moving {variant.goal} cards, all but {spare}, to {place}."
        return f"You win by moving all {variant.goal} cards to {place}."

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
        return f"You win as soon as all {variant.goal} cards of the tableau are gone, whatever else is left."

    def gist(self, variant: Variant) -> str:
        return f"Clear away all {variant.goal} cards of the tableau."
