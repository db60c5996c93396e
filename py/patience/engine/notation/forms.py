"""The labels by which each form of a position is known, and the refusal of any other form."""

from ..errors import ParseError
from ..zones import CELL, FOUNDATION, STOCK
from .lines import LABEL, Line

HEADINGS = {"foundations": FOUNDATION, "founds": FOUNDATION, "freecells": CELL, "fc": CELL, "talon": STOCK}
"""The labels of a board, whose tableau has none."""

_FORMS = (
    'The forms that are read are Patience\'s own, which starts with its game ("game: klondike") and labels '
    'each pile ("t1: 5S"); a Freecell Solver or PySol board, with a pile to a line; '
    "and a fresh deal, in rows or on one line"
)


def unknown_form(cause: str, line: int | None) -> ParseError:
    return ParseError(f"{cause}. {_FORMS}", line)


def is_labelled(line: Line) -> bool:
    return bool(line.label and LABEL.fullmatch(line.label))


def names_pile(line: Line) -> bool:
    return is_labelled(line) and not line.typed_label.lower().startswith("redeal")


def is_heading(line: Line) -> bool:
    return line.label in HEADINGS
