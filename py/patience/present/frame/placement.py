"""Where a panel can lie on the table and hide the least."""

from collections.abc import Iterator, Sequence
from functools import reduce

from patience.engine.position import Position
from patience.engine.zones import TABLEAU
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box

_MARGIN = 6
_STOPS = 12
"""How many steps are tried across the table, and down it."""


def clearest(position: Position, geometry: Geometry, table: Box, shapes: Sequence[Box]) -> tuple[int, Box]:
    """Which of the panel's shapes to use, and where. With room to spare: the first, low and central."""
    sights = list(_sights(position, geometry))

    def cost(choice: tuple[int, Box]) -> float:
        shape, place = choice
        around = place.grown(_MARGIN)
        hidden = sum(worth * around.overlap(sight) for sight, worth in sights)
        return hidden + 600 * shape + abs(place.centre.x - table.centre.x) + table.bottom - place.bottom

    choices = ((index, place) for index, shape in enumerate(shapes) for place in _places(shape, table))
    return min(choices, key=cost)


def _sights(position: Position, geometry: Geometry) -> Iterator[tuple[Box, float]]:
    """What is on the table, and how much it matters. A top card shows why there is no move."""
    variant = position.variant
    for pile, cards in enumerate(position.piles):
        boxes = [geometry.box(corner) for corner in geometry.spread(pile, cards)]
        if variant.zones[pile].kind != TABLEAU:
            yield (boxes[-1], 30) if boxes else (geometry.box(geometry.slot(pile)), 5)
        elif boxes:
            yield boxes[-1], 4
        if boxes:
            yield reduce(Box.union, boxes), 1


def _places(shape: Box, table: Box) -> Iterator[Box]:
    across, down = table.width - shape.width - 2 * _MARGIN, table.height - shape.height - 2 * _MARGIN
    for column in range(_STOPS + 1 if across > shape.width / 4 else 1):
        x = across * column / _STOPS if across > shape.width / 4 else across / 2
        for row in range(_STOPS + 1):
            yield shape._replace(x=_MARGIN + x, y=_MARGIN + max(down, 0) * row / _STOPS)
