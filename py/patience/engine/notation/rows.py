"""Lays out a board's tableau, whose lines are its piles or its rows as seen on screen."""

from functools import cache
from itertools import accumulate, pairwise

from patience.language import msg, plural, spelled

from ..cards import Pile
from ..errors import ParseError
from ..variant import Variant
from ..zones import CELL
from .lines import Line
from .spelling import WORD

PILES, ROWS = ORDERS = ("piles", "rows")

_ADVICE = msg("{cause}: write one pile a line, each after a colon, and an empty pile as a colon alone")
# Translators: The lines in quotation marks are notation, and stay in English.
_UNCLEAR = msg('these cards could be piles or rows: add the line "order: piles" or "order: rows"')
_LONGEST_PILE = 20


class LayoutError(ParseError):
    """Every card is there, but not which pile it is in."""


class UnclearOrder(LayoutError):
    """They could be piles or rows."""


def order_of(variant: Variant, lines: list[Line]) -> str:
    """What the shape alone shows the lines to be."""
    shape, width, dealt = [len(line.cards) for line in lines], len(variant.tableau), _dealt(variant)
    if shape == _across(dealt):
        return ROWS
    unclear = is_one_line(variant, lines)
    if shape[0] <= width and shape == sorted(shape, reverse=True) and all(shape) and shape != dealt:
        if any(line.label == "" for line in lines):  # Colons mark piles, unless the lines span the table.
            unclear = len(shape) != width and shape[:2] == [width, width]
        else:  # Games with cells are the ones that people copy row by row.
            unclear = bool(shape[0] == width or len(shape) != width or variant.piles_of(CELL))
    if unclear:
        raise UnclearOrder(_UNCLEAR, lines[0].number)
    return PILES


def is_one_line(variant: Variant, lines: list[Line]) -> bool:
    """Whether a whole deal is written as one line, which mail may have wrapped."""
    whole = sum(len(line.cards) for line in lines) in (sum(_dealt(variant)), len(variant.pack.cards))
    return whole and all(len(line.cards) > _LONGEST_PILE for line in lines[:-1])


def read_piles(variant: Variant, lines: list[Line], *, all_given: bool) -> list[Pile]:
    """Unless `all_given`, the last piles may be left out."""
    if is_one_line(variant, lines):
        return cut(lines, _dealt(variant))
    if len(lines) > (width := len(variant.tableau)) or (all_given and len(lines) < width):
        piles = plural("{count} pile", "{count} piles", count=spelled(width, beside=len(lines)))
        given = plural(
            "{count} line of cards", "{count} lines of cards", count=spelled(len(lines), beside=width)
        )
        # Translators: "FreeCell has eight piles, not nine lines of cards".
        cause = msg("{game} has {piles}, not {lines}", game=variant.game.name, piles=piles, lines=given)
        raise _advised(cause, lines[0])
    return [line.cards for line in lines]


def read_rows(variant: Variant, lines: list[Line]) -> list[Pile]:
    """A fresh deal's rows reach the piles that the deal does. Any others start at the left."""
    dealt, piles = _dealt(variant), [b""] * len(variant.tableau)
    rows = cut(lines, _across(dealt)) if is_one_line(variant, lines) else [line.cards for line in lines]
    heights = dealt if (shape := list(map(len, rows))) == _across(dealt) else _across(shape)
    if shape != _across(heights) or len(heights) > len(piles):
        raise _advised(msg("these lines are not rows of {game}", game=variant.game.name), lines[0])
    for line in lines[1:] if heights[0] == max(heights) else ():
        if len(line.cards) < shape[0] and _widest_space(line) > _widest_space(lines[0]) + 1:
            raise _advised(msg("this row has a gap, so its cards' piles are unclear"), line)
    for depth, row in enumerate(rows):
        for pile, card in zip((at for at, height in enumerate(heights) if height > depth), row, strict=True):
            piles[pile] += bytes([card])
    return piles


def cut(lines: list[Line], sizes: list[int]) -> list[Pile]:
    """Where cards are set apart in groups, those must be the ones that are cut."""
    cards, ends = b"".join(line.cards for line in lines), [0, *accumulate(sizes)]
    spaces = WORD.split(lines[0].value)[1:-1]
    usual = max(spaces, key=spaces.count, default="")
    if ends[-1] != len(cards) or any(space != usual and at not in ends for at, space in enumerate(spaces, 1)):
        raise _advised(msg("this line does not divide as a fresh deal does"), lines[0])
    return [cards[start:end] for start, end in pairwise(ends)]


def _advised(cause: str, line: Line) -> LayoutError:
    return LayoutError(_ADVICE.fill(cause=cause), line.number)


@cache
def _dealt(variant: Variant) -> list[int]:
    """The piles' sizes in a fresh deal, or none where they differ from one deal to the next."""
    one, other = ([len(deal.piles[pile]) for pile in variant.tableau] for deal in map(variant.deal, (1, 2)))
    return one if one == other else []


def _across(sizes: list[int]) -> list[int]:
    """The rows' sizes from those of the piles, or the other way round."""
    return [sum(size > depth for size in sizes) for depth in range(max(sizes, default=0))]


def _widest_space(line: Line) -> int:
    """A tab, comma or semicolon is as wide as a card, since two in a row leave one out."""
    return max(sum(3 if mark in "\t,;" else 1 for mark in space) for space in WORD.split(line.value)[:-1])
