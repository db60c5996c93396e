"""The grades of winnable deals."""

from functools import cache
from typing import Literal, NamedTuple, get_args

from patience.engine.pairs import DiscardPair
from patience.engine.variant import Variant

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)


class Order(NamedTuple):
    """A winnable deal for the worker to find."""

    variant: Variant
    grade: Grade | None
    urgent: bool = False
    """Whether the player is waiting for it."""


@cache
def grades_of(variant: Variant) -> tuple[Grade | None, ...]:
    """The grades on offer, or only None where a winnable deal cannot be lost."""
    if isinstance(variant.pairing, DiscardPair) and not variant.routes:
        # Where cards that pair are alike, a row cancels down to the same thing in any order.
        partners = variant.pairing.relation.followers
        if all(partners[card] == partners[other] for card in variant.pack.cards for other in partners[card]):
            return (None,)
    return GRADES
