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
    hidden=271,
    reserved=186,
    talon=135,
    low=26,
    low_in_waste=39,
    blocking=39,
    rising=28,
    gap=22,
    homeless=9,
    lagging=82,
    crowded=28,
)
FOR_REDEALS = Weights(
    hidden=272,
    reserved=178,
    talon=118,
    low=31,
    low_in_waste=27,
    blocking=33,
    rising=26,
    gap=21,
    homeless=23,
    lagging=67,
    crowded=41,
)
FOR_DEALT_RESERVES = Weights(
    hidden=337,
    reserved=150,
    low=26,
    homeless=14,
    lagging=68,
    crowded=12,
)
FOR_FILLED_SPACES = Weights(
    reserved=242,
    talon=80,
    low=27,
    homeless=18,
    lagging=84,
    crowded=27,
)
FOR_FILLED_IN_ONE_PASS = Weights(
    hidden=346,
    reserved=167,
    talon=108,
    low=39,
    low_in_waste=23,
    blocking=26,
    rising=18,
    gap=26,
    homeless=21,
    lagging=102,
    crowded=27,
)


def weights_for(variant: Variant) -> Weights:
    if variant.deals_onto(RESERVE):
        return FOR_DEALT_RESERVES
    if variant.fill:
        return FOR_FILLED_SPACES if variant.redeal else FOR_FILLED_IN_ONE_PASS
    return FOR_REDEALS if variant.redeal and variant.redeals != 0 else FOR_ONE_PASS
