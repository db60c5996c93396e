"""The searches that a family of games brings along. The first in a table that applies to the rules is used.

A search pauses after about `proof.BATCH` positions. A game that has none of its own gets the general ones.
"""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant

from . import beam, clearing

Run: TypeAlias = Generator[None, None, list[Move] | None]


class Special(NamedTuple):
    applies: Callable[[Variant], bool]
    search: Callable[[Position], Run]


FAST: tuple[Special, ...] = (Special(beam.applies, beam.search),)
"""Each returns a winning line. None or no moves means only that it has given up."""

COMPLETE: tuple[Special, ...] = (Special(clearing.applies, clearing.search),)
"""Each returns a winning line, or None as a proof that there is none. It may raise `proof.OutOfMemory`."""


def special_run(table: tuple[Special, ...], position: Position) -> Run | None:
    return next((search(position) for applies, search in table if applies(position.variant)), None)
