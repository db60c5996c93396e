"""Ways for cards to move beyond the common one, a single free card."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from patience.language import msg, paragraph, term

from .cards import FACE_DOWN, Pile, count_face_down
from .relations import Relation
from .rule import Rule
from .zones import FOUNDATION, TABLEAU

if TYPE_CHECKING:
    from .variant import Variant

_ONE_OR_ALL = msg("Move the top card alone, or all of a pile's face-up cards together.")

# Translators: "It" is a run.
_WHERE_IT_GOES = msg("It goes wherever its deepest card, its head, could be built.")


@dataclass(frozen=True)
class Route(Rule):
    """Lets the top card of a pile that is not free be built on another card."""

    source: ClassVar[str]
    target: ClassVar[str]


@dataclass(frozen=True)
class TakeBack(Route):
    slot = "take back"
    topic = "Foundations"
    source, target = FOUNDATION, TABLEAU

    def describe(self, variant: Variant) -> str:
        return msg(
            "A foundation's top card may be taken back and built on a tableau card. "
            "It never goes into a space, and a foundation's bottom card never leaves."
        )


@dataclass(frozen=True)
class Exchange(Route):
    slot = "exchange"
    topic = "Foundations"
    source, target = FOUNDATION, FOUNDATION

    def describe(self, variant: Variant) -> str:
        return msg(
            "A foundation's top card may cross to the other foundation of its suit if it fits there. "
            "The bottom card never leaves."
        )


@dataclass(frozen=True)
class Runs(Rule):
    """Several cards may move together between tableau piles."""

    bond: Relation | None = None
    """What holds a run together, where it is not the tableau's own building rule."""

    slot = "runs"
    topic = "Tableau"
    company: ClassVar[str] = term("how a card comes to a space", "alone or at the head of a run")
    """How a card may come to a space."""
    in_order: ClassVar[bool] = True
    """Whether each card that moves with others is built on the one beneath."""

    def relation(self, variant: Variant) -> Relation:
        relation = self.bond or variant.tableau_zone.build
        assert relation
        return relation

    def length(self, variant: Variant, pile: Pile) -> int:
        """How many cards at the top of a pile are each built on the one beneath."""
        return run_length(self.relation(variant), pile)

    def sizes(self, variant: Variant, pile: Pile) -> range:
        """How many cards may be lifted together, apart from one."""
        return range(2, self.length(variant, pile) + 1)

    def refusal(self, variant: Variant, pile: Pile, cards: int) -> str | None:
        if cards > self.length(variant, pile):
            return msg("Cards move together only when they run {order}.", order=self.relation(variant).words)
        return None

    def describe(self, variant: Variant) -> str:
        return paragraph(
            self._definition(variant), msg("A run, or any top part of it, may move as one."), _WHERE_IT_GOES
        )

    def gist(self, variant: Variant) -> str:
        if not self.bond:
            return msg("Runs move as one.")
        # Translators: {suiting} is such as "in suit".
        return msg("Runs {suiting} move as one.", suiting=self.bond.suit.words)

    def _definition(self, variant: Variant) -> str:
        order = self.relation(variant).words
        return msg("Face-up cards at the top of a pile that go {order} are a run.", order=order)


@dataclass(frozen=True)
class WholeRuns(Runs):
    """Only all of a pile's face-up cards may move together."""

    def sizes(self, variant: Variant, pile: Pile) -> range:
        length = self.length(variant, pile)
        whole = length == len(pile) or pile[-length - 1] >= FACE_DOWN
        return range(max(length, 2), length + 1) if whole else range(0)

    def refusal(self, variant: Variant, pile: Pile, cards: int) -> str | None:
        if refusal := super().refusal(variant, pile, cards):
            return refusal
        if cards not in self.sizes(variant, pile):
            return _ONE_OR_ALL
        return None

    def gist(self, variant: Variant) -> str:
        return msg("Move one card or a whole run.")

    def describe(self, variant: Variant) -> str:
        whole = msg("A run moves as one only if it is all of its pile's face-up cards.")
        return paragraph(self._definition(variant), whole, _WHERE_IT_GOES)


@dataclass(frozen=True)
class Groups(Runs):
    """Any face-up card moves with all that lies on it."""

    company = term("how a card comes to a space", "with whatever lies on it")
    in_order = False

    def length(self, variant: Variant, pile: Pile) -> int:
        return len(pile) - count_face_down(pile)

    def gist(self, variant: Variant) -> str:
        return msg("A card moves with all that is on it.")

    def describe(self, variant: Variant) -> str:
        return msg(
            "Any face-up card may be built on another pile, however deep it lies. "
            "All the cards on it go with it, in whatever order they are."
        )


def run_length(relation: Relation, pile: Pile) -> int:
    followers = relation.followers
    start = len(pile) - 1
    while start > 0 and pile[start - 1] < FACE_DOWN and pile[start] in followers[pile[start - 1]]:
        start -= 1
    return len(pile) - max(start, 0)
