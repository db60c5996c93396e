"""Decides whether a board's bare lines are its piles, or its rows as seen on screen."""

from ..cards import Pile
from ..errors import ParseError
from ..variant import Variant
from ..words import counted
from .lines import Line
from .spelling import WORD

_ADVICE = "write one pile a line, each after a colon, and an empty pile as a colon alone"


def piles_of_bare_lines(variant: Variant, lines: dict[Line, Pile]) -> list[Pile]:
    """Lines that could be either are refused, unless they have the shape of a fresh deal."""
    opening = variant.deal(1)
    dealt = [opening.piles[pile] for pile in variant.tableau]
    width, first = len(dealt), next(iter(lines))
    shape = [len(cards) for cards in lines.values()]

    if shape == [sum(len(pile) > row for pile in dealt) for row in range(max(map(len, dealt)))]:
        *rows, last = lines
        if _has_gap(last, rows):
            raise ParseError(f"this row has a gap, so its cards' piles are unclear: {_ADVICE}", last.number)
        in_order = b"".join(lines.values())
        return [in_order[column::width] for column in range(width)]
    could_be_rows = shape[0] <= width and shape == sorted(shape, reverse=True) and all(shape)
    if could_be_rows and shape != [len(pile) for pile in dealt]:
        raise ParseError(f"these lines could be piles or rows: {_ADVICE}", first.number)
    if len(lines) != width:
        piles, given = counted(width, "pile", beside=len(lines)), counted(len(lines), "line", beside=width)
        cause = f"{variant.game.name} has {piles}, not {given} of cards"
        raise ParseError(f"{cause}: {_ADVICE}", first.number)
    return list(lines.values())


def _has_gap(last: Line, rows: list[Line]) -> bool:
    """Whether a row leaves more room before a card than the full rows do. A `10` accounts for one space."""
    usual = map(max, zip(*map(_room_before_cards, rows), strict=True))
    return any(room > most + 1 for room, most in zip(_room_before_cards(last), usual, strict=False))


def _room_before_cards(line: Line) -> list[int]:
    """A tab, comma or semicolon is as wide as a card, since two in a row leave one out."""
    return [sum(3 if mark in "\t,;" else 1 for mark in space) for space in WORD.split(line.text)[:-1]]
