"""Tallies as an SVG chart: a bar for each game, the most winnable first."""

from collections.abc import Iterator, Mapping
from html import escape

from patience.engine.variant import Variant

from .tables import title
from .tally import Tally

LEFT, LENGTH, RIGHT = 290, 500, 30
TOP, PITCH, THICKNESS = 64, 22, 16

# Blue and orange stay apart for colour-blind readers. The chart brings its own paper, as a page's theme
# need not be the one that an image is told of.
PAPER, INK = "#ffffff", "#1f2328"
COLOURS = {"Proved winnable": "#2f74c0", "Unknown": "#d5dae0", "Proved lost": "#e08a2e"}


def chart(tallies: Mapping[Variant, Tally]) -> str:
    ranked = sorted(tallies.items(), key=lambda item: (-item[1].shares[0], item[1].shares[1]))
    width, height = LEFT + LENGTH + RIGHT, TOP + PITCH * len(ranked) + 12
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"',
        f'  viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="13" fill="{INK}">',
        "<title>The share of each game's deals proved winnable, unknown and proved lost</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>',
        *_legend(),
        *_scale(bottom=TOP + PITCH * len(ranked)),
        *(part for row, item in enumerate(ranked) for part in _bar(*item, y=TOP + PITCH * row)),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _legend() -> Iterator[str]:
    for place, (label, colour) in enumerate(COLOURS.items()):
        start = place / len(COLOURS)
        yield _block(start, THICKNESS / LENGTH, 12, colour)
        yield _text(label, _x(start) + THICKNESS + 6, 25, "start")


def _scale(bottom: int) -> Iterator[str]:
    for share in (0, 0.25, 0.5, 0.75, 1):
        yield _text(f"{share:.0%}", _x(share), TOP - 12, "middle")
        yield f'<path d="M{_x(share):.1f} {TOP - 7}V{bottom}" stroke="{INK}" opacity=".3"/>'


def _bar(variant: Variant, tally: Tally, y: int) -> Iterator[str]:
    yield _text(title(variant), LEFT - 10, y + 13, "end")
    winnable, lost, unknown = tally.shares
    start = 0.0
    for share, colour in zip((winnable, unknown, lost), COLOURS.values(), strict=True):
        if share:
            yield _block(start, share, y, colour)
        start += share


def _block(start: float, share: float, y: int, colour: str) -> str:
    x, width = _x(start), share * LENGTH
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{THICKNESS}" fill="{colour}"/>'


def _text(words: str, x: float, y: int, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def _x(share: float) -> float:
    return LEFT + share * LENGTH
