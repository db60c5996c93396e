"""Rearranges a sketch so that the stock is at the bottom, within a thumb's reach."""

from patience.engine.actions import Draw
from patience.engine.layout import Panel, Row, Spot
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, STOCK, WASTE


def lowered(panels: list[Panel], variant: Variant) -> list[list[Panel]]:
    """The ways to have the stock, and the pile that it turns onto, at the bottom.

    They go under the rest of the stock's panel, or into a new panel on the right. If they end the last
    row already, they need only move down.
    """
    stock = variant.index[STOCK]
    piles = [*variant.piles_of(FOUNDATION if variant.deals_onto(FOUNDATION) else WASTE)[:1], stock]
    spots = {spot.pile: spot for panel in panels for row in panel for spot in row}
    pair = [spots[pile]._replace(low=True) for pile in piles]
    home = next(at for at, panel in enumerate(panels) if any(spots[stock] in row for row in panel))
    *upper, last = panels[home]
    if [spot.pile for spot in last[-len(piles) :]] == piles:
        return [[*panels[:home], [*upper, last[: -len(piles)] + pair], *panels[home + 1 :]]]
    draw = variant.rules.one(Draw)
    column = [[_upright(spot, fans=bool(draw and draw.cards > 1))] for spot in pair]
    rest = [_without(piles, panel) for panel in panels]
    foot = [pair] if _columns(pair) <= max(map(_columns, panels[home])) else column
    ways = [[*rest[:home], rest[home] + foot, *rest[home + 1 :]], [*rest, column]]
    return [[panel for panel in way if panel] for way in ways]


def _columns(row: Row) -> float:
    return sum(spot.columns for spot in row)


def _upright(spot: Spot, *, fans: bool) -> Spot:
    """The spot in a column one card wide. A waste that `fans` goes downward."""
    if fans and spot.fan != "none":
        return spot._replace(fan="down", columns=1, rows=2)
    return spot._replace(fan="none", columns=1, rows=1)


def _without(piles: list[int], panel: Panel) -> Panel:
    """Blanks take the piles' places, as far as the rest of the panel reaches. A row left empty goes."""
    rows = [_trimmed([Spot(None, columns=s.columns) if s.pile in piles else s for s in row]) for row in panel]
    width = max(map(_columns, rows))
    return [
        [*row, Spot(None, columns=min(_columns(whole), width) - _columns(row))]
        for row, whole in zip(rows, panel, strict=True)
        if row
    ]


def _trimmed(row: Row) -> Row:
    while row and row[-1].pile is None and not row[-1].block:
        row = row[:-1]
    return row
