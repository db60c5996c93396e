"""How the cards of one pile share the room that it has."""

from itertools import accumulate
from typing import NamedTuple

from patience.engine.layout import Fan

from .scale import TOLERANCE, Scale
from .shapes import Box, Point

SLIVER = 0.05
_BACK = 0.14
_SMALLEST_BACK = 7
"""How much shows of a card that is short of room and of a face-down one, in card widths, then in pixels."""
_CLEARANCE = 0.3
"""How far short of the next pile a fan stops if it can, so that the two do not read as one."""
_SMALLEST_INDEX = 0.8
"""How far ranks and suits shrink to keep every face in view."""


class Room(NamedTuple):
    """How far from the slot a fan's top card may lie."""

    most: float
    usual: float


def offsets(hidden: int, shown: int, run: int, room: Room, scale: Scale, fan: Fan) -> list[float]:
    """How far from the slot each card lies.

    Backs give way first, then faces down to their index, which then shrinks. After that the deepest
    faces are covered.
    """
    strip, sliver, faces = scale.strip(fan), scale.width * SLIVER, shown - 1
    if faces * strip <= room.most + TOLERANCE:
        needed = faces * scale.full_strip(fan) + hidden * sliver
        reach = max(room.usual - scale.width * _CLEARANCE, min(room.most, needed))
        step = max(strip, min(scale.stride(fan), (reach - hidden * sliver) / max(faces, 1)))
        back = max(scale.width * _BACK, _SMALLEST_BACK)
        depth = min(hidden * back, max(reach - faces * step, 0))
        return [*_heaped(hidden, depth, sliver), *accumulate([step] * faces, initial=depth)]
    # The backs are one band, wide enough to show their colour, and covered faces show only their edges.
    band = min(3 * sliver, room.most) if hidden else 0
    edges = 0.0
    if faces * strip * _SMALLEST_INDEX > room.most - band and shown > run:
        edges = min(min(shown - run, 3) * sliver, room.most - band)
        faces = max(run - 1, int((room.most - band - edges) / strip))
    step = min(strip, (room.most - band - edges) / max(faces, 1))
    covered = (band + far for far in _heaped(shown - 1 - faces, edges, sliver))
    return [*[0.0] * hidden, *covered, *accumulate([step] * faces, initial=band + edges)]


def _heaped(cards: int, depth: float, sliver: float) -> list[float]:
    """Cards too many to have a sliver each lie squared in a few layers, since finer edges only blur."""
    layers = max(min(cards, round(depth / sliver)), 1)
    return [card * layers // cards * depth / layers for card in range(cards)]


def wrapped(cards: int, area: Box, scale: Scale) -> tuple[Point, ...]:
    """The corners of a row that goes on to further lines, as text does. Cards overlap once it is full."""
    columns = int((area.width + scale.gap + TOLERANCE) / (scale.width + scale.gap))
    lines = int((area.height + scale.gap + TOLERANCE) / (scale.height + scale.gap))
    per_line = max(columns, -(-cards // lines))
    step = (area.width - scale.width) / max(per_line - 1, 1)
    leading = (area.height - scale.height) / max(lines - 1, 1)
    return tuple(
        Point(area.x + card % per_line * step, area.y + card // per_line * leading) for card in range(cards)
    )
