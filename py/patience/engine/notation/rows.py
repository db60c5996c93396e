"""Decides whether a board's lines are its piles, its rows as seen on screen, or the pack as it is dealt."""

from itertools import accumulate, pairwise

from ..cards import Pile
from ..errors import ParseError
from ..variant import Variant
from ..words import counted
from ..zones import CELL
from .lines import Line
from .spelling import WORD, read_pile

_ADVICE = "write one pile a line, each after a colon, and an empty pile as a colon alone"
_LONGEST_PILE = 20


class UnclearLayout(ParseError):
    """Every card is there, but not which pile it is in."""


def read_tableau(variant: Variant, lines: list[Line], *, headed: bool) -> list[Pile]:
    """Lines that could be piles or rows are refused, unless they have the shape of a fresh deal."""
    width, dealt = len(variant.tableau), _dealt_sizes(variant)
    if not (written := [line for line in lines if not line.blank]):
        return []
    piles = list(map(read_pile, written))
    shape, first = list(map(len, piles)), written[0].number
    if dealt and shape == _row_sizes(dealt):
        return _piles_of_rows(written, dealt)

    colons = any(line.label == "" for line in written)
    spaced = headed and not colons and _with_blank_piles(lines, width)
    if shape[0] <= width and shape == sorted(shape, reverse=True) and all(shape) and shape != dealt:
        whole = len(shape) == width
        if colons:  # They mark piles, unless some piles are left out and the lines span the table.
            are_piles = whole or shape[:2] != [width, width]
        else:  # Games with cells are the ones that people copy row by row.
            are_piles = shape[0] < width and bool(spaced or (whole and not variant.piles_of(CELL)))
        if not are_piles:
            raise UnclearLayout(f"these lines could be piles or rows: {_ADVICE}", first)
    if spaced:
        return list(map(read_pile, spaced))
    if colons and len(written) > width:
        raise ParseError(f"{variant.game.name} has only {counted(width, 'pile')}", written[width].number)
    if not colons and len(written) != width:
        has, given = counted(width, "pile", beside=len(shape)), counted(len(shape), "line", beside=width)
        raise UnclearLayout(f"{variant.game.name} has {has}, not {given} of cards: {_ADVICE}", first)
    return piles


def dealing_order(variant: Variant, lines: list[Line]) -> Pile | None:
    """The whole pack, if it is written as one line, which mail may have wrapped."""
    written = [line for line in lines if not line.blank]
    piles = list(map(read_pile, written))
    pack = b"".join(piles)
    if len(pack) != len(variant.pack.cards) or any(len(pile) <= _LONGEST_PILE for pile in piles[:-1]):
        return None
    # Cards set apart in groups may be piles, unless the groups are the rows of the deal.
    spaces = WORD.split(written[0].value)[1:-1]
    usual = max(spaces, key=spaces.count)
    breaks = {place for place, space in enumerate(spaces, 1) if space != usual}
    if not breaks <= set(accumulate(_row_sizes(_dealt_sizes(variant) or [0]))):
        raise UnclearLayout(f"this line could be piles or the order of dealing: {_ADVICE}", written[0].number)
    return pack


def _row_sizes(dealt: list[int]) -> list[int]:
    return [sum(size > row for size in dealt) for row in range(max(dealt))]


def _dealt_sizes(variant: Variant) -> list[int] | None:
    """The piles' sizes in a fresh deal, or None where they differ from one deal to the next."""
    one, other = ([len(deal.piles[pile]) for pile in variant.tableau] for deal in map(variant.deal, (1, 2)))
    return one if one == other else None


def _piles_of_rows(rows: list[Line], dealt: list[int]) -> list[Pile]:
    if dealt[0] == max(dealt) and _has_gap(rows[-1], rows[:-1]):
        raise UnclearLayout(
            f"this row has a gap, so its cards' piles are unclear: {_ADVICE}", rows[-1].number
        )
    piles = [b""] * len(dealt)
    for depth, row in enumerate(rows):
        reached = (pile for pile, size in enumerate(dealt) if size > depth)
        for pile, card in zip(reached, read_pile(row), strict=True):
            piles[pile] += bytes([card])
    return piles


def _with_blank_piles(lines: list[Line], width: int) -> list[Line] | None:
    """The piles, if blank lines stand for empty ones, as for Freecell Solver, and are not mere spacing."""
    places = [place for place, line in enumerate(lines) if not line.blank]
    steps, end = {after - before for before, after in pairwise(places)}, places[-1] + 1
    sizes = [len(read_pile(lines[place])) for place in places]
    if sizes != sorted(sizes, reverse=True):
        meant = len(lines) > len(places)
    else:  # These could be rows, double-spaced or with a blank line at either end.
        meant = steps not in (set(), {1}, {2}) or (len(lines) == width and len(places) < width - 1)
    return lines[max(0, end - width) : end] if meant and end - places[0] <= width else None


def _has_gap(last: Line, rows: list[Line]) -> bool:
    """Whether a row leaves more room before a card than the full rows do. A `10` accounts for one space."""
    usual = map(max, zip(*map(_room_before_cards, rows), strict=True))
    return any(room > most + 1 for room, most in zip(_room_before_cards(last), usual, strict=False))


def _room_before_cards(line: Line) -> list[int]:
    """A tab, comma or semicolon is as wide as a card, since two in a row leave one out."""
    return [sum(3 if mark in "\t,;" else 1 for mark in space) for space in WORD.split(line.value)[:-1]]
