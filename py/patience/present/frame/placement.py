"""Where a panel can lie on the table and hide the least."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import mul

from patience.engine.position import Position
from patience.engine.zones import TABLEAU
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box

_MARGIN = 6
_RELUCTANCE = 600
"""How many square pixels more a later shape must leave in view."""
_RANK = 0.36
"""The depth of the strip that shows a card's rank and suit, in card widths."""
_ACROSS, _DOWN = 8, 24
"""How many steps are tried across the table, and down it."""


def clearest(position: Position, geometry: Geometry, table: Box, shapes: Sequence[Box]) -> tuple[int, Box]:
    """Which of the panel's shapes to use, and where. With room to spare: the first, low and central."""
    sights = list(_sights(position, geometry))
    _, index, place = min(
        (cost + _RELUCTANCE * index, index, place)
        for index, shape in enumerate(shapes)
        for cost, place in _costs(shape, table, sights)
    )
    return index, place


def _sights(position: Position, geometry: Geometry) -> Iterator[tuple[Box, float]]:
    """What is on the table, and how much it matters. On the tableau, ranks matter more than pictures."""
    for pile, cards in enumerate(position.piles):
        boxes = [geometry.box(corner) for corner in geometry.spread(pile, cards)]
        if position.variant.zones[pile].kind != TABLEAU:
            yield reduce(Box.union, boxes or [geometry.box(geometry.slot(pile))]), 30 if boxes else 12
        elif boxes:
            ranks = [box._replace(height=_RANK * box.width) for box in boxes]
            yield from ((reduce(Box.union, boxes), 1), (reduce(Box.union, ranks), 3), (ranks[-1], 12))


def _costs(shape: Box, table: Box, sights: Sequence[tuple[Box, float]]) -> Iterator[tuple[float, Box]]:
    """An overlap is a width by a height, so each is found once for a whole column or row of places."""
    across, down = table.width - shape.width - 2 * _MARGIN, max(table.height - shape.height - 2 * _MARGIN, 0)
    shares = [step / _ACROSS for step in range(_ACROSS + 1)] if across > shape.width / 4 else [0.5]
    widths = {
        x: [worth * _shared(x, shape.width, box.x, box.width) for box, worth in sights]
        for x in (_MARGIN + across * share for share in shares)
    }
    for y in (_MARGIN + down * step / _DOWN for step in range(_DOWN + 1)):
        heights = [_shared(y, shape.height, box.y, box.height) for box, _ in sights]
        for x, column in widths.items():
            astray = abs(x - _MARGIN - across / 2) + table.height - shape.height - y
            yield sum(map(mul, column, heights)) + astray, Box(x, y, shape.width, shape.height)


def _shared(start: float, length: float, other: float, other_length: float) -> float:
    """How much of another stretch the panel and its margin cover."""
    return max(min(start + length + _MARGIN, other + other_length) - max(start - _MARGIN, other), 0)
