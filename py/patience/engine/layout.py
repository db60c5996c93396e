"""Layouts: sketches of where a game's piles lie, in card units.

A sketch is a few lines of words, and each word is as wide as a card:

    f1  s      a pile                     .      a blank
    t1..t4     several piles              _      half a blank
    t*         every pile of a kind       |      the edge of a panel
    t1↓        fanned down                t1→    fanned right
    ←t1        fanned left                t1→6x5 wrapping, in a block of six cards by five
    t▲         the whole tableau, as its `Overlap` rule draws it

Panels stand side by side, each with its own rows, and a row is centred in its panel. A tableau fan
stretches with the table; any other gets the room of one more card. A pile that the game lacks is a blank,
so that relatives can share a sketch.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from .actions import Draw
from .cards import count_face_down
from .zones import CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, WASTE

if TYPE_CHECKING:
    from .variant import Variant

Fan = Literal["none", "down", "right", "left"]
"""The way in which a pile spreads from its slot."""

_ARROWS: dict[str, Fan] = {"": "none", "↓": "down", "→": "right", "←": "left"}
_BLANKS = {".": 1, "_": 0.5}
_BLOCK = f"{TABLEAU}▲"
_WORD = r"(←?)([swrcft])(?:(\*)|(\d+)(?:\.\.\2(\d+))?)?([↓→]?)(?:(?<=→)(\d+)x(\d+))?"


class Inset(NamedTuple):
    """A pile of a block, and how many cards it lies from the block's top left corner."""

    pile: int
    across: float
    down: float


class Spot(NamedTuple):
    """The part of a row that one pile, a blank or a block of overlapping piles takes up."""

    pile: int | None
    fan: Fan = "none"
    columns: float = 1
    rows: float = 1
    stretches: bool = False
    wraps: bool = False
    block: tuple[Inset, ...] = ()
    foot: float = 0
    """Room beneath it for a caption."""
    low: bool = False
    """Whether it lies at the bottom of the table. A row of such spots also keeps to the right."""


Row: TypeAlias = list[Spot]
Panel: TypeAlias = list[Row]


class Sketch:
    def __init__(self, *lines: str, arch: float = 0, step: float = 0.4, pitch: float = 1) -> None:
        """`arch` bends the first row, so that its ends hang this many cards lower than its middle.

        In a block, each row lies `step` cards lower than the one that it covers, and its cards lie `pitch`
        apart: below 1, they overlap like a fan.
        """
        self.lines = lines
        self.arch = arch
        self.step = step
        self.pitch = pitch

    def panels(self, variant: Variant) -> list[Panel]:
        """The sketch as it applies to a game. Raises ValueError unless it shows each pile once."""
        panels = [
            [self._row(row, variant) for row in rows if row.strip()]
            for rows in zip(*(line.split("|") for line in self.lines), strict=True)
        ]
        spots = [spot for panel in panels for row in panel for spot in row]
        shown = [spot.pile for spot in spots] + [inset.pile for spot in spots for inset in spot.block]
        for pile, name in enumerate(variant.names):
            if shown.count(pile) != 1:
                raise ValueError(f"a sketch of {variant} shows {name} {shown.count(pile)} times, not once")
        return panels

    def _row(self, words: str, variant: Variant) -> Row:
        return [
            spot
            for word in words.split()
            for spot in ([_block(variant, self)] if word == _BLOCK else _spots(word, variant))
        ]


class Layout:
    """The sketch that wide screens show, and rearrangements that give larger cards on other screens."""

    def __init__(self, traditional: Sketch, *others: Sketch, depth: int = 13) -> None:
        """`depth` is how many face-up cards a tableau fan should have room for."""
        self.traditional = traditional
        self.sketches = (traditional, *others)
        self.depth = depth

    def but(self, *, depth: int) -> Layout:
        return Layout(*self.sketches, depth=depth)


def plain_layout(variant: Variant) -> Layout:
    """For a game that declares none: the tableau in one row or more, under the other piles or between."""

    def names(kinds: str) -> list[str]:
        return [variant.names[pile] for kind in kinds for pile in variant.piles_of(kind)]

    draw = variant.actions.get("draw")
    fanned = isinstance(draw, Draw) and draw.cards > 1
    fan = "" if variant.has_single_cards else "↓"
    tableau = [_BLOCK] if variant.overlap else [name + fan for name in names(TABLEAU)]
    held, homes = names(RESERVE + CELL), names(FOUNDATION)
    rest = [*held, *homes, *(f"←{name}" if fanned else name for name in names(WASTE)), *names(STOCK)]
    sketches = [Sketch(*_lines(rest, most), *_lines(tableau, most)) for most in (16, 10, 8, 6, 20)]
    side = [*held, *names(STOCK), *(f"{name}↓" if fanned else name for name in names(WASTE))]
    for rows in (1, 2):
        columns = [_columns(homes), _lines(tableau, -(-len(tableau) // rows)), _columns(side)]
        lines = zip_longest(*filter(None, columns), fillvalue="")
        sketches.append(Sketch(*map("|".join, lines)))
    return Layout(*sketches, depth=_depth(variant))


def _columns(words: list[str]) -> list[str]:
    """The words in lines of a panel that is at most four cards high."""
    return _lines(words, -(-len(words) // 4))


def _depth(variant: Variant) -> int:
    """Room for the longest pile as dealt, and for what may be built or dealt on it."""
    dealt = variant.deal(1).piles
    longest = max(len(dealt[pile]) - count_face_down(dealt[pile]) for pile in variant.tableau)
    draws = len(dealt[0]) // len(variant.tableau) if variant.deals_onto(TABLEAU) else 0
    return min(max(longest + draws + 6 * bool(variant.tableau_zone.build), 10 if variant.runs else 2), 20)


def _lines(words: list[str], most: int) -> list[str]:
    """The words in the fewest lines of at most this many, shared evenly."""
    if not words:
        return []
    length = -(-len(words) // -(-len(words) // most))
    return [" ".join(words[start : start + length]) for start in range(0, len(words), length)]


def _block(variant: Variant, sketch: Sketch) -> Spot:
    if not variant.overlap:
        raise ValueError(f'a sketch of {variant} cannot say "{_BLOCK}", since its piles do not overlap')
    places = zip(variant.tableau, variant.overlap.places, strict=True)
    block = tuple(Inset(pile, halves / 2 * sketch.pitch, row * sketch.step) for pile, (row, halves) in places)
    columns, rows = max(inset.across for inset in block) + 1, max(inset.down for inset in block) + 1
    return Spot(None, "right" if sketch.pitch < 1 else "none", columns, rows, block=block)


def _spots(word: str, variant: Variant) -> Iterator[Spot]:
    if word in _BLANKS:
        yield Spot(None, columns=_BLANKS[word])
        return
    match = re.fullmatch(_WORD, word)
    if not match or (match[1] and match[6]):
        raise ValueError(f'a sketch cannot say "{word}"')
    before, kind, every, first, last, after, columns, rows = match.groups()
    fan = _ARROWS[before + after]
    if every:
        names = [variant.names[pile] for pile in variant.piles_of(kind)]
    else:
        names = [f"{kind}{n}" for n in range(int(first), int(last or first) + 1)] if first else [kind]
    for pile in map(variant.index.get, names):
        if columns:
            yield Spot(pile, fan, int(columns), int(rows), wraps=True)
        elif kind == TABLEAU or fan == "none":
            yield Spot(pile, fan, stretches=fan != "none")
        else:
            yield Spot(pile, fan, rows=2) if fan == "down" else Spot(pile, fan, columns=2)
