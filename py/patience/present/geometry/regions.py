"""Shares a table out among the piles, so that however long one grows it never meets another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from patience.engine.layout import Fan, Row, Spot

from .shapes import Box
from .sizing import AISLE, Fit, panel_width, row_height, row_width

_WIDEST_GAP = 0.3
_TALLEST_GAP = 0.16
"""In card widths."""
_MIRRORED: dict[Fan, Fan] = {"left": "right", "right": "left"}


class Region(NamedTuple):
    area: Box
    """All that the pile may cover."""
    fan: Fan
    wraps: bool
    shared: float
    """The height that every fan in its row has. They keep to it while they can, so as to look alike."""

    def mirrored(self, table_width: float) -> Region:
        """The same for the other hand. A row that wraps is still read from the left."""
        fan = self.fan if self.wraps else _MIRRORED.get(self.fan, self.fan)
        return self._replace(area=self.area._replace(x=table_width - self.area.right), fan=fan)


def regions(fit: Fit) -> dict[int, Region]:
    """Each pile's region. A downward fan runs on until it meets another pile or the table's edge."""
    placed = [(spot, area) for spot, area in _Grid(fit).places() if spot.pile is not None]
    result = {}
    for spot, area in placed:
        assert spot.pile is not None
        height = area.height
        if spot.stretches and spot.fan == "down":
            below = (o.y for _, o in placed if o.y > area.y and o.x < area.right and area.x < o.right)
            height = min(below, default=fit.area.bottom + fit.scale.gap) - fit.scale.gap - area.y
        height = max(height, area.height)
        result[spot.pile] = Region(area._replace(height=height), spot.fan, spot.wraps, height)
    fans = {spot.pile: result[spot.pile] for spot, _ in placed if spot.stretches and spot.pile is not None}
    for pile, region in fans.items():
        shared = min(other.area.height for other in fans.values() if other.area.y == region.area.y)
        result[pile] = region._replace(shared=shared)
    return result


class _Grid:
    """Spends what a fit leaves spare on gaps and on longer fans, and centres the result."""

    def __init__(self, fit: Fit) -> None:
        self._fit = fit
        scale, area, across, steps = fit.scale, fit.area, fit.across, fit.steps

        spare = area.width - across.length(scale.width, steps * scale.strip("right"))
        close = across.fans or any(spot.block for panel in fit.panels for row in panel for spot in row)
        widest = scale.width * (_TALLEST_GAP if close else _WIDEST_GAP)
        self._gap_x = _clamp(spare / max(across.cards - 1, 1), scale.gap, widest)
        spare = area.width + self._gap_x - across.length(scale.width + self._gap_x, 0)
        self._reach_x = min(spare / max(across.fans, 1), steps * scale.stride("right"))
        self._left = area.x + (spare - across.fans * self._reach_x) / 2

        roomiest = min(
            (area.height - down.length(scale.height, steps * scale.strip("down"))) / max(down.cards - 1, 1)
            for down in fit.heights
        )
        self._gap_y = _clamp((scale.gap + roomiest) / 2, scale.gap, scale.width * _TALLEST_GAP)
        wanted = max(down.length(self._pitch_y, steps * scale.stride("down")) for down in fit.heights)
        self._height = min(wanted, area.height + self._gap_y)
        # Downward fans are seldom full, so a table that has them looks centred when it is set high.
        above = 1 / 3 if any(down.fans for down in fit.heights) else 1 / 2
        self._top = area.y + (area.height + self._gap_y - self._height) * above

    @property
    def _pitch_x(self) -> float:
        return self._fit.scale.width + self._gap_x

    @property
    def _pitch_y(self) -> float:
        return self._fit.scale.height + self._gap_y

    def places(self) -> Iterator[tuple[Spot, Box]]:
        fit, left = self._fit, self._left
        for panel, down in zip(fit.panels, fit.heights, strict=True):
            width = panel_width(panel).length(self._pitch_x, self._reach_x)
            reach = (self._height - down.length(self._pitch_y, 0)) / max(down.fans, 1)
            top = self._top
            for number, row in enumerate(panel):
                indent = (width - row_width(row).length(self._pitch_x, self._reach_x)) / 2
                indent *= 2 if row[0].low else 1
                rows_left = sum(max(spot.rows + spot.foot for spot in later) for later in panel[number:])
                low = fit.area.bottom + self._gap_y - rows_left * self._pitch_y
                for spot, box in self._row(row, left + indent, top, 0 if number else fit.arch):
                    yield spot, box._replace(y=low) if spot.low else box
                top += row_height(row).length(self._pitch_y, reach)
            left += width + AISLE * self._pitch_x

    def _row(self, row: Row, left: float, top: float, arch: float) -> Iterator[tuple[Spot, Box]]:
        for number, spot in enumerate(row):
            width = row_width([spot]).length(self._pitch_x, self._reach_x)
            off_centre = 2 * number / max(len(row) - 1, 1) - 1
            drop = arch * self._pitch_y * off_centre**2
            height = spot.rows * self._pitch_y
            yield spot, Box(left, top + drop, width - self._gap_x, height - self._gap_y)
            for pile, across, down in spot.block:
                corner = (left + across * self._pitch_x, top + down * self._pitch_y)
                yield Spot(pile, spot.fan), Box(*corner, self._fit.scale.width, self._fit.scale.height)
            left += width


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
