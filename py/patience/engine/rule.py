"""What all rule objects have in common, and the list of them that makes a game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, TypeVar

from .cards import CARDS, KING, Card, rank_name, rank_of
from .words import number

if TYPE_CHECKING:
    from .variant import Variant

Topic = Literal["Goal", "Deal", "Foundations", "Tableau", "Spaces", "Cells", "Reserve", "Stock", "Redeals"]
"""The headings of a rules page, in order."""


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

    def passages(self, variant: Variant) -> dict[Topic, str]:
        """The description by heading, for a rule that belongs under more than one."""
        return {self.topic: self.describe(variant)}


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

    slot = "pack"
    topic = "Deal"

    @property
    def cards(self) -> list[Card]:
        """The pack in the order that it has before the shuffle."""
        return [card for card in CARDS if rank_of(card) <= self.highest] * self.copies

    def describe(self, variant: Variant) -> str:
        packs = "one pack" if self.copies == 1 else f"{number(self.copies)} packs shuffled together"
        ranks = "" if self.highest == KING else f", from ace to {rank_name(self.highest)} only"
        return f"The game uses {packs}{ranks}: {len(self.cards)} cards."


@dataclass(frozen=True)
class Goal(Rule):
    cards: int | None = None
    """How many cards the foundations must hold, where that is not all of them."""

    slot = "goal"
    topic = "Goal"

    def describe(self, variant: Variant) -> str:
        noun = variant.zones[variant.foundations[0]].noun
        place = f"the {noun}{'s' if len(variant.foundations) > 1 else ''}"
        if spare := len(variant.pack.cards) - variant.goal:
            return f"You win by moving {variant.goal} cards, all but {number(spare)}, to {place}."
        return f"You win by moving all {variant.goal} cards to {place}."
