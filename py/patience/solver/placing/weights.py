"""The prices of the cards that have yet to go home. `scripts/tune_placing.py` rewrites them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Whole numbers, so that every machine makes the same choices. `costs.py` says what *settled* is."""

    reserved: int
    """A card in the reserve."""
    unsettled_reserve: int
    """More if it is not settled."""
    waiting: int
    """For each card that must go home before the reserve's top one can."""
    settled_low: int
    """A settled card of a pile, for each rank that it is below a king."""
    closed: int
    """A pile with a card that is not settled."""
    high: int
    """Such a card, for each rank that it is above an ace."""
    blocking: int
    """For each rank that it is above the lowest such card beneath it."""
    rising: int
    """If it outranks such a card that it lies on."""
    linked: int
    """Taken off, if that card is the next in rank."""


TUNED = Weights(
    reserved=907,
    unsettled_reserve=1103,
    waiting=251,
    settled_low=15,
    closed=1801,
    high=29,
    blocking=211,
    rising=1399,
    linked=797,
)
