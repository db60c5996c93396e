"""How the cards of one pile share the room that it has."""

from itertools import accumulate

from patience.engine.layout import Fan

from .scale import TOLERANCE, Scale
from .shapes import Box, Point

_BACK = 0.14
_SLIVER = 0.05
_IN_A_ROW = 0.75
"""How much shows of a face-down card, of one that is short of room, and of one in a row that wraps."""
_CLEARANCE = 0.3
"""How far short of the next pile a fan stops if it can, so that the two do not read as one."""


def offsets(hidden: int, shown: int, run: int, room: float, scale: Scale, fan: Fan) -> list[float]:
    """How far from the slot each card lies, when the top one may lie at most `room` from it.

    Backs give way first, then faces down to their index. After that the deepest faces are covered.
    """
    strip, sliver, faces = scale.strip(fan), scale.width * _SLIVER, shown - 1
    if faces * strip <= room + TOLERANCE:
        needed = faces * strip + hidden * sliver
        room = max(room - scale.width * _CLEARANCE, min(room, needed))
        step = max(strip, min(scale.stride(fan), (room - hidden * sliver) / max(faces, 1)))
        buried, depth = hidden, min(hidden * scale.width * _BACK, max(room - faces * step, 0))
    else:
        heap = min((hidden + shown - run) * sliver, 3 * sliver, room)
        faces = max(run - 1, int((room - heap) / strip))
        step = min(strip, (room - heap) / max(faces, 1))
        buried = hidden + shown - 1 - faces
        depth = min(room - faces * step, buried * strip)
    return [*_heaped(buried, depth, sliver), *accumulate([step] * faces, initial=depth)]


def _heaped(cards: int, depth: float, sliver: float) -> list[float]:
    """Cards too many to have a sliver each lie squared in a few layers, since finer edges only blur."""
    layers = max(min(cards, round(depth / sliver)), 1)
    return [card * layers // cards * depth / layers for card in range(cards)]


def wrapped(cards: int, area: Box, scale: Scale) -> tuple[Point, ...]:
    """The corners of a row that goes on to further lines, as text does."""
    step = scale.width * _IN_A_ROW
    per_line = int((area.width - scale.width) / step) + 1
    leading = scale.height + scale.gap
    return tuple(
        Point(area.x + card % per_line * step, area.y + card // per_line * leading) for card in range(cards)
    )
