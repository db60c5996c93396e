"""Turns a file or a paste into numbered lines."""

import json
import re
from itertools import islice
from typing import NamedTuple

from patience.language import msg, plural

from ..cards import Pile
from ..errors import ParseError, quoted
from ..zones import CELL, FOUNDATION, STOCK
from .spelling import NO_CARD, WORD, card_spelled

MOST_BYTES = 64_000
"""The size limit of a position, which is seldom over 1 kB."""
_MOST_LINES = 1000

HEADINGS = {"foundations": FOUNDATION, "founds": FOUNDATION, "freecells": CELL, "fc": CELL, "talon": STOCK}
"""The labels of a board, whose tableau has none."""
PILE = re.compile(r"[sw]|[rcft][0-9]{1,2}")

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_QUOTING = re.compile(r"^(\s*>)+ ?")
_FENCE_OR_RULER = re.compile(r"(```+|~~~+) ?\w*|[-=_*][-=_*\s]{2,}")
_BEFORE_LABEL = re.compile(rf"\s(?=(?:{PILE.pattern}|redeals?):)", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    label: str | None
    """What comes before the first colon, in lower case, or None if there is no colon."""
    value: str
    """The rest, with its spacing, since a board shows its gaps that way."""
    words: tuple[str, ...]
    cards: Pile
    strays: tuple[str, ...]
    """The words that are neither a card nor a gap."""

    @classmethod
    def of(cls, number: int, text: str) -> "Line":
        label, colon, value = text.partition(":") if ":" in text else ("", "", text)
        words = tuple(WORD.findall(value))
        cards = bytes(card for card in map(card_spelled, words) if card is not None)
        strays = tuple(word for word in words if word not in NO_CARD and card_spelled(word) is None)
        return cls(number, text, label.strip().lower() if colon else None, value, words, cards, strays)

    @property
    def quoted_label(self) -> str:
        return quoted(self.text.partition(":")[0].strip())

    @property
    def blank(self) -> bool:
        return self.label is None and not self.words

    @property
    def names_pile(self) -> bool:
        return bool(PILE.fullmatch(self.label or ""))

    def pile(self) -> Pile:
        for word in self.strays:
            # Translators: Notation, such as TH for the 10 of hearts, is the same in every language.
            cause = msg("{word} is not a card: cards look like TH, or [TH] when face down", word=quoted(word))
            raise ParseError(cause, self.number)
        return self.cards


def decoded(content: str | bytes) -> str:
    """A file or a paste as text, without the marks that nobody can see. Raises ParseError."""
    if len(content if isinstance(content, bytes) else content.encode(errors="replace")) > MOST_BYTES:
        raise ParseError(
            msg("this is too long for a position: the limit is {size} kB", size=MOST_BYTES // 1000)
        )
    text = content if isinstance(content, str) else content.decode(json.detect_encoding(content), "replace")
    return _INVISIBLE.sub("", text)


def read_lines(content: str | bytes) -> list[Line]:
    """Leaves out mail quoting, rulers and code fences. A blank line may be a pile."""
    unquoted = (_QUOTING.sub("", line) for line in decoded(content).splitlines())
    parts = (
        Line.of(number, part)
        for number, line in enumerate(unquoted, 1)
        if not _FENCE_OR_RULER.fullmatch(line.strip())
        for part in _parted(line.replace("`", ""))  # In a chat, a fence may share its line with the text.
    )
    if len(lines := list(islice(parts, _MOST_LINES + 1))) > _MOST_LINES:
        raise ParseError(
            plural(
                "this is too long for a position: the limit is {count} line",
                "this is too long for a position: the limit is {count} lines",
                count=_MOST_LINES,
            )
        )
    return lines


def _parted(line: str) -> list[str]:
    """A one-line field runs a position's lines together. Prose may mention a pile or two."""
    parts = _BEFORE_LABEL.split(line)
    return parts if len(parts) > 3 else [line]


def given_twice(label: str, first: int, line: int) -> ParseError:
    cause = msg(
        "{label} was already given on line {line}: keep one, not several", label=label, line=str(first)
    )
    return ParseError(cause, line)


def unknown_form(cause: str, line: int | None) -> ParseError:
    # Translators: What is in quotation marks is notation, and stays in English.
    explained = msg(
        "{cause}. The forms that are read are Patience's own, which starts with its game "
        '("game: klondike") and labels each pile ("t1: 5S"); a Freecell Solver or PySol board, '
        "with a pile to a line; and, in most games of one pack, a fresh deal in rows",
        cause=cause,
    )
    return ParseError(explained, line)
