"""The searches that a family of games brings along. The first in a table that applies to the rules is used.

A search pauses after about `proof.BATCH` positions. A game that has none of its own gets the general ones.
"""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant

from . import beam, clearing, placing, seating

Run: TypeAlias = Generator[None, None, list[Move] | None]


class Share(NamedTuple):
    """The complete search's part of the work. It grows, since wins tend to come early."""

    least: float
    most: float
    warm_up: int
    """The positions after which it is at its most."""

    def after(self, positions: int) -> float:
        ramp = min(positions / self.warm_up, 1)
        return self.least + (self.most - self.least) * ramp * ramp


CLOSE_AT_HAND = Share(0.3, 0.75, 7_000)
"""Where most losses can be proved within a second or two."""
IN_REACH = Share(0.06, 0.95, 50_000)
OUT_OF_REACH = Share(0.02, 0.05, 70_000)


class Fast(NamedTuple):
    applies: Callable[[Variant], bool]
    search: Callable[[Position], Run]
    """Returns a winning line. None or no moves means only that it has given up."""


class Complete(NamedTuple):
    applies: Callable[[Variant], bool]
    search: Callable[[Position, int], Run]
    """Returns a winning line, or None as a proof that there is none. Once it has used the bytes that it is
    given, it raises `proof.OutOfMemory`."""
    share: Share = IN_REACH


FAST = (Fast(beam.applies, beam.search), Fast(placing.applies, placing.search))
COMPLETE = (
    Complete(clearing.applies, clearing.search),
    Complete(seating.applies, seating.search, CLOSE_AT_HAND),
)
