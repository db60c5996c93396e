"""How a player who cannot see the hidden cards judges a position, and how far they look. Set by hand."""

from typing import NamedTuple

from patience.engine.variant import Variant
from patience.solver.beam import weights


class Style(NamedTuple):
    weights: weights.Weights
    step: int
    """The price of a move that comes before the line's first reveal."""
    caution: int
    """How much the position at that reveal counts, in percent, beside the one where the line ends."""
    width: int
    """The positions kept at each depth."""
    horizon: int
    """How many steps deeper the search goes once it has found a reveal."""


FOR_RUNS = Style(weights.FOR_RUNS, step=30, caution=30, width=14, horizon=12)
FOR_GROUPS = Style(weights.FOR_GROUPS._replace(card=300), step=60, caution=10, width=8, horizon=6)


def style_for(variant: Variant) -> Style:
    return FOR_RUNS if variant.runs and variant.runs.in_order else FOR_GROUPS
