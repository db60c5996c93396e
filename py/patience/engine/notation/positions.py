"""Finds the line that names a text's game, and reads its position."""

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import ParseError
from ..game import Game
from ..position import Position
from .chat import from_its_label
from .lines import read_lines
from .messages import read_message
from .nameless import read_nameless
from .variants import gives_variant, read_variant


class Reading(NamedTuple):
    position: Position
    assumed: bool
    """Whether the text has no `game:` line, so that the reader should be told what it was taken for."""


def read_position(text: str | bytes, games: Mapping[str, Game], assumed: tuple[Game, Game]) -> Reading:
    """`assumed` are the games of a board that names none: one without a stock, and one with."""
    lines = [from_its_label(line, games) for line in read_lines(text)]
    titles = [line for line in lines if line.label == "game" and not line.value.strip(" #").isdigit()]
    if not titles:
        return Reading(read_nameless(lines, games, assumed), assumed=True)
    # A title may start with "Game:" too, as in "Game: 11982" or "Game: the one I lost".
    heading, *others = [line for line in titles if gives_variant(line.value, games)] or titles
    variant = read_variant(heading.value, games, heading.number)
    for other in others:
        if read_variant(other.value, games, other.number) is not variant:
            cause = f'"game" was already given on line {heading.number}: keep one position, not several'
            raise ParseError(cause, other.number)
    rest = [line for line in lines if line.label != "game"]
    return Reading(read_message(variant, rest, heading.number), assumed=False)
