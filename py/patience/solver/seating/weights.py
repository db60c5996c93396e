"""The prices of what is left to do. `scripts/tune_seating.py` rewrites the sets of them."""

from typing import NamedTuple

from patience.engine.variant import Variant
from patience.engine.zones import RESERVE


class Weights(NamedTuple):
    """Whole numbers, so that every machine makes the same choices. None can make a verdict wrong."""

    hidden: int = 0
    """A card of the tableau that has yet to move."""
    reserved: int = 0
    """A card in a reserve."""
    talon: int = 0
    """A card in the stock or waste."""
    low: int = 0
    """More for a card of the tableau or a reserve that the foundations want early."""
    high: int = 0
    """More for one that they want last, which has no seat but a space."""
    deep: int = 0
    """More for each card beneath it."""
    over_suit: int = 0
    """More if one of those must go home before it."""
    over_seat: int = 0
    """More for each of those that it could be built on."""
    low_in_talon: int = 0
    """More for a card of the stock or waste that the foundations want early."""
    low_in_waste: int = 0
    """The same in a waste that will not be turned again."""
    blocking: int = 0
    """A card in such a waste that lies above a lower one of its suit."""
    rising: int = 0
    """A card in such a waste that outranks the one beneath."""
    gap: int = 0
    """For each rank that would have to come between such a card and the one beneath, were both built."""
    homeless: int = 0
    """A card that could not go home yet."""
    lagging: int = 0
    """More for such a card in the suit that has got least far."""
    crowded: int = 0
    """A pile that is not a space."""


FOR_ONE_PASS = Weights(
    hidden=165,
    reserved=181,
    talon=225,
    low=28,
    high=30,
    deep=14,
    over_suit=31,
    over_seat=21,
    low_in_talon=18,
    low_in_waste=45,
    blocking=43,
    rising=47,
    gap=18,
    homeless=7,
    lagging=73,
    crowded=29,
)
FOR_REDEALS = Weights(
    hidden=273,
    reserved=158,
    talon=128,
    low=31,
    high=19,
    deep=34,
    over_suit=17,
    over_seat=22,
    low_in_talon=6,
    low_in_waste=40,
    blocking=16,
    rising=41,
    gap=41,
    homeless=35,
    lagging=68,
    crowded=33,
)
FOR_DEALT_RESERVES = Weights(
    hidden=220,
    reserved=157,
    low=73,
    high=5,
    deep=38,
    over_suit=30,
    over_seat=8,
    low_in_talon=16,
    homeless=15,
    lagging=252,
    crowded=18,
)
FOR_FILLED_SPACES = Weights(
    reserved=196,
    talon=92,
    low=22,
    high=32,
    deep=12,
    over_suit=24,
    over_seat=35,
    low_in_talon=17,
    homeless=13,
    lagging=71,
    crowded=28,
)
FOR_FILLED_IN_ONE_PASS = Weights(
    hidden=359,
    reserved=196,
    talon=117,
    low=39,
    high=13,
    deep=18,
    over_suit=31,
    over_seat=31,
    low_in_talon=6,
    low_in_waste=23,
    blocking=26,
    rising=20,
    gap=26,
    homeless=14,
    lagging=115,
    crowded=31,
)


def weights_for(variant: Variant) -> Weights:
    if variant.deals_onto(RESERVE):
        return FOR_DEALT_RESERVES
    if variant.fill:
        return FOR_FILLED_SPACES if variant.redeal else FOR_FILLED_IN_ONE_PASS
    return FOR_REDEALS if variant.redeal and variant.redeals != 0 else FOR_ONE_PASS
