"""Chooses one of a layout's sketches, and the size of card to draw it with."""

from __future__ import annotations

from math import floor, inf
from typing import NamedTuple

from patience.engine.layout import Panel, Row, Spot, plain_layout
from patience.engine.variant import Variant
from patience.present.table.labels import caption_lines

from .scale import Face, Scale
from .shapes import Box

AISLE = 0.2
"""The room between two panels, in cards."""
_LARGEST = 140
_WIDE_SCREEN = (900, 400)
_DESKTOP, _SMALLEST_CLASSIC = 1200, 62
"""The narrowest table, and card, that have classic faces unless the player chooses."""
_IN_A_ROW = 0.66
"""How closely the cards of a wrapping row may follow one another, in columns."""
_LINE = 0.24
"""The room for a line of words under a pile, in card heights."""
_LOYALTY = 1.04
"""How much larger a rearrangement's cards must be to displace the traditional sketch."""


class Extent(NamedTuple):
    """A length, counted in cards and in fans that stretch."""

    cards: float
    fans: int

    def length(self, pitch: float, reach: float) -> float:
        return self.cards * pitch + self.fans * reach


def row_width(row: Row) -> Extent:
    return Extent(sum(spot.columns for spot in row), sum(s.stretches and s.fan != "down" for s in row))


def row_height(row: Row) -> Extent:
    fans = any(spot.stretches and spot.fan == "down" for spot in row)
    return Extent(max(spot.rows + (0 if fans else spot.foot) for spot in row), fans)


def panel_width(panel: Panel) -> Extent:
    return Extent(*map(max, zip(*map(row_width, panel), strict=True)))


def panel_height(panel: Panel) -> Extent:
    return total(list(map(row_height, panel)))


def total(extents: list[Extent]) -> Extent:
    return Extent(sum(extent.cards for extent in extents), sum(extent.fans for extent in extents))


class Fit:
    """A sketch, with the largest cards that let it fit an area."""

    def __init__(self, panels: list[Panel], arch: float, depth: int, area: Box, face: Face) -> None:
        self.panels = panels
        self.arch = arch
        self.steps = depth - 1
        self.area = area
        aisles = Extent(AISLE * (len(self.panels) - 1), 0)
        self.across = total([aisles, *map(panel_width, self.panels)])
        self.heights = [panel_height(panel) for panel in self.panels]
        self.scale = self._largest(face)

    def _largest(self, face: Face) -> Scale:
        """Measures the sketch with cards one pixel wide, and sees how often that goes into the area."""
        unit, steps = Scale(1, face), self.steps
        width = self.across.length(unit.width + unit.gap, steps * unit.strip("right"))
        height = max(down.length(unit.height + unit.gap, steps * unit.strip("down")) for down in self.heights)
        times = min(self.area.width / (width - unit.gap), self.area.height / (height - unit.gap), _LARGEST)
        return Scale(max(floor(times), 1), face)


def capacity(panels: list[Panel]) -> float:
    """How many cards a sketch's wrapping row can hold, if it has one, with most of each in view."""
    rows = (spot for panel in panels for row in panel for spot in row if spot.wraps)
    return min((spot.rows * (floor((spot.columns - 1) / _IN_A_ROW) + 1) for spot in rows), default=inf)


def best_fit(
    variant: Variant, width: float, height: float, row: int, face: Face | None, *, low_stock: bool = False
) -> Fit:
    """`row` is how many cards a wrapping row must have room for. With no `face`, the table's size decides."""
    layout = variant.game.layout or plain_layout(variant)
    shorter = min(width, height)
    area = Box(0, 0, width, height).grown(-shorter * (0.01 if shorter < 450 else 0.022))
    drawn = [(_captioned(sketch.panels(variant), variant), sketch.arch) for sketch in layout.sketches]
    drawn = [(panels, arch) for panels, arch in drawn if capacity(panels) >= row] or drawn
    # Cards are large anyway on a wide screen, so some of their size goes to tradition and to longer fans.
    roomy = width >= max(_WIDE_SCREEN[0], height) and height >= _WIDE_SCREEN[1] and face != "large"
    drawn = drawn[:1] if roomy else drawn
    if low_stock:
        from .low_stock import lowered

        drawn = [(way, arch) for panels, arch in drawn for way in lowered(panels, variant)]

    def largest(face: Face) -> Fit:
        fits = [Fit(panels, arch, layout.depth + roomy, area, face) for panels, arch in drawn]
        return max(fits, key=lambda fit: fit.scale.width * (_LOYALTY if fit is fits[0] else 1))

    if not face and width >= _DESKTOP and (classic := largest("classic")).scale.width >= _SMALLEST_CLASSIC:
        return classic
    return largest(face or "bold")


def _captioned(panels: list[Panel], variant: Variant) -> list[Panel]:
    def with_room(spot: Spot) -> Spot:
        return spot if spot.pile is None else spot._replace(foot=_LINE * caption_lines(variant, spot.pile))

    return [[list(map(with_room, row)) for row in panel] for panel in panels]
