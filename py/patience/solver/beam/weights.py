"""The prices of a pile's faults. `scripts/tune_beam.py` rewrites the two sets of them."""

from random import Random
from typing import NamedTuple

from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.variant import Variant


class Weights(NamedTuple):
    """Whole numbers, so that every machine makes the same choices."""

    hidden: int = 0
    """A face-down card."""
    deep: int = 0
    """The square of a pile's face-down cards."""
    card: int = 0
    """Any card."""
    broken: int = 0
    """A face-up card that is not built on the face-up one beneath."""
    rising: int = 0
    """More for such a card that outranks the one beneath, and so is likely to be stuck longer."""
    king: int = 0
    """A face-up king that lies on a face-up card, since only a space takes it."""
    unbonded: int = 0
    """A card that is built on the one beneath, but cannot move with it."""
    layers: int = 0
    """The square root of a pile's face-down cards and built sequences. It favours spaces."""
    blocking: int = 0
    """A card above a lower one of its suit. No other weight looks at what a face-down card is."""

    def varied(self, chance: Random, percent: int) -> "Weights":
        return Weights(*(weight * chance.randint(100 - percent, 100 + percent) // 100 for weight in self))


FOR_RUNS = Weights(
    hidden=3283,
    deep=180,
    card=47,
    broken=1665,
    rising=122,
    king=198,
    unbonded=4730,
    layers=8060,
)
FOR_GROUPS = Weights(
    hidden=999,
    deep=202,
    card=646,
    broken=478,
    rising=17,
    king=85,
    unbonded=33,
    layers=7,
    blocking=144,
)


def weights_for(variant: Variant) -> Weights:
    if variant.runs and variant.runs.in_order:
        return FOR_RUNS
    # A low card is no more urgent than any other where suits leave whole.
    return FOR_GROUPS._replace(blocking=0) if variant.rules.one(RemoveWholeSuits) else FOR_GROUPS
