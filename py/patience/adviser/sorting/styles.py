"""How a player who cannot see the hidden cards judges a position, and how far they look."""

from typing import NamedTuple

from patience.engine.variant import Variant
from patience.solver.beam.weights import Weights


class Style(NamedTuple):
    weights: Weights
    step: int
    """The price of a step that comes before the line's first reveal."""
    caution: int
    """How much the position at that reveal counts, in percent, beside the one where the line ends."""
    width: int
    """The positions kept at each depth."""


FOR_RUNS = Style(
    Weights(hidden=3283, deep=180, card=47, broken=1665, rising=122, king=198, unbonded=4730, layers=8060),
    step=30,
    caution=30,
    width=5,
)
FOR_GROUPS = Style(
    Weights(hidden=999, deep=202, card=300, broken=478, rising=17, king=85, layers=7, blocking=144),
    step=60,
    caution=10,
    width=16,
)


def style_for(variant: Variant) -> Style:
    return FOR_RUNS if variant.runs and variant.runs.in_order else FOR_GROUPS
