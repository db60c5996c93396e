"""What all rule objects have in common, and the list of them that makes a game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, TypeVar

from .cards import CARDS, KING, Card, rank_name, rank_of
from .words import number

if TYPE_CHECKING:
    from .variant import Variant

Topic = Literal["Goal", "Deal", "Foundations", "Tableau", "Cells", "Reserve", "Stock"]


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
        piles = [variant.zones[pile] for pile in variant.foundations]
        place = f"the {piles[0].noun}{'s' if len(piles) > 1 else ''}"
        return f"You win when {'' if self.cards else 'all '}{variant.goal} cards are on {place}."
