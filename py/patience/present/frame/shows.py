"""The ways in which a win plays out: a path across the table for each card."""

from collections.abc import Callable
from math import cos, degrees, sin, tau
from typing import NamedTuple

from patience.present.geometry.shapes import Box, Point

LENGTH = 3800
"""Milliseconds."""

_SUIT = 13
_STEPS = 14


class Pose(NamedTuple):
    """Where a card's middle is, when a share of the show has passed."""

    moment: float
    centre: Point
    degrees: float = 0
    scale: float = 1
    easing: str = "linear"
    """How it goes on to the next pose."""

    def transform(self, home: Point) -> str:
        """In CSS, for a card whose middle lies at `home`."""
        x, y = self.centre.x - home.x, self.centre.y - home.y
        return f"translate({x:.0f}px,{y:.0f}px) rotate({self.degrees:.0f}deg) scale({self.scale:.2f})"


class Dancer(NamedTuple):
    card: Box
    """Where it lies before and after."""
    order: int
    cast: int
    """How many cards take part."""


Show = Callable[[Dancer, Box], list[Pose]]
"""A card's poses, on a table of some size."""


def wheel(dancer: Dancer, table: Box) -> list[Pose]:
    """The cards stream into a ring, which turns."""
    share, reach = dancer.order / dancer.cast, min(table.width, table.height) / 2
    scale = min(1, 0.42 * reach / dancer.card.height)
    radius = 0.94 * reach - scale * dancer.card.height / 2

    def pose(moment: float) -> Pose:
        angle = tau * (0.7 * moment - share)
        centre = Point(table.centre.x + radius * sin(angle), table.centre.y - radius * cos(angle))
        return Pose(moment, centre, degrees(angle), scale)

    return _out_and_home(dancer, pose)


def heart(dancer: Dancer, table: Box) -> list[Pose]:
    """The cards outline a heart, which beats."""
    reach = min(table.width, table.height) / 2
    scale = min(1, 0.3 * reach / dancer.card.height)
    angle = tau * dancer.order / dancer.cast
    angle += 0.12 * sin(2 * angle)  # Or the cards would crowd at the cleft and the point.
    across = sin(angle) ** 3
    down = (-13 * cos(angle) + 5 * cos(2 * angle) + 2 * cos(3 * angle) + cos(4 * angle) - 2.5) / 16

    def pose(moment: float) -> Pose:
        size = reach * (0.78 + 0.04 * sin(4 * tau * moment))
        return Pose(moment, Point(table.centre.x + size * across, table.centre.y + size * down), 0, scale)

    return _out_and_home(dancer, pose)


def cascade(dancer: Dancer, table: Box) -> list[Pose]:
    """Each run of thirteen leaps from its pile, and bounces off the table like a ribbon."""
    card, (ribbon, place) = dancer.card, divmod(dancer.order, _SUIT)
    start = 0.42 * ribbon * _SUIT / dancer.cast + 0.008 * place
    leftwards = (card.centre.x > table.centre.x) != (ribbon % 4 == 2)
    end = -card.width if leftwards else table.width + card.width
    floor = table.height - card.height / 2
    drop = max(floor - card.centre.y, 0.7 * (table.height - card.height)) * (0.85 - 0.12 * (ribbon % 3))
    heights = (card.centre.y, floor, floor - drop, floor, floor - drop / 2, floor)
    poses = [Pose(0, card.centre)]
    for step, (share, y) in enumerate(zip((0, 0.24, 0.45, 0.66, 0.83, 1), heights, strict=True)):
        x = card.centre.x + (end - card.centre.x) * share
        # These two curves are the halves of a parabola.
        easing = "cubic-bezier(.33,.67,.67,1)" if step % 2 else "cubic-bezier(.33,0,.67,.33)"
        poses.append(Pose(start + 0.48 * share, Point(x, y), easing=easing))
    poses[-1] = poses[-1]._replace(easing="step-end")
    return [*poses, Pose(0.96, card.centre, scale=0, easing="ease-out"), Pose(1, card.centre)]


SHOWS: tuple[Show, ...] = (wheel, cascade, heart)


def _out_and_home(dancer: Dancer, pose: Callable[[float], Pose]) -> list[Pose]:
    """The cards leave one by one, keep to a figure, and go home together."""
    home, leaves = dancer.card.centre, 0.34 * dancer.order / dancer.cast
    first, last = leaves + 0.12, 0.88
    figure = [pose(first + (last - first) * step / _STEPS) for step in range(_STEPS + 1)]
    figure[-1] = figure[-1]._replace(easing="ease-in-out")
    upright = round(figure[-1].degrees / 360) * 360
    return [Pose(0, home), Pose(leaves, home, easing="ease-out"), *figure, Pose(1, home, upright)]
