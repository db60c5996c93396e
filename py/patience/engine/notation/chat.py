"""Tells a position's lines from the message around them, by their labels and cards alone.

Every card of the pack must turn up once, so taking a pile for chat ends in a refusal, never a misreading.
"""

import re
from collections.abc import Mapping
from itertools import groupby, product, takewhile

from ..game import Game
from .lines import HEADINGS, Line
from .spelling import WORD, card_spelled
from .variants import gives_variant

_FIRST_LABEL = re.compile(rf"\b(game|{'|'.join(HEADINGS)})\s*:", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[.!?:*()\"'“”‘’]")
_HOME = re.compile(r"\S-\w\w?")
# Fewer cards beside chat are a remark, as in "KD is in a cell", and more are a stock under an unknown label.
_FIRST_LINE, _LAST_LINE = range(6, 9), range(4, 9)


def from_its_label(line: Line, games: Mapping[str, Game]) -> Line:
    """Drops chat in front of a label that can open a position, as in "Try this: game: golf"."""
    for found in [] if _is_labelled(line) else list(_FIRST_LABEL.finditer(line.text))[-2:]:
        rest = Line.of(line.number, line.text[found.start() :])
        if gives_variant(rest.value, games) if rest.label == "game" else _is_places(rest):
            return rest
    return line


def bodies(lines: list[Line]) -> list[list[Line]]:
    """The stretches that may be the position. The first is the one to blame if none is."""
    labelled = any(line.names_pile for line in lines)
    parts = [place for place, line in enumerate(lines) if _is_part(line, labelled=labelled)]
    if (
        parts[1:]
        and lines[parts[-1]].text.strip() == "--"
        and any(line.words for line in lines[parts[-1] + 1 :][:1])
    ):
        parts.pop()  # Mail's signature, which would pass for an empty pile.
    whole = _stretch(lines, parts)
    clean = [at for at in parts if not lines[at].strays or (lines[at].label and not lines[at].names_pile)]
    if not clean:
        return [whole, [_cards_in(line) for line in lines if len(line.cards) > _FIRST_LINE.stop]]
    core = _stretch(lines, clean)
    before = [_cards_in(line) for line in lines[: clean[0]] if not line.blank][-1:]
    after = [_cards_in(line) for line in lines[clean[-1] + 1 :] if not line.blank][:1]
    first = [line for line in before if len(line.cards) in _FIRST_LINE and not core[0].label]
    last = [line for line in after if len(line.cards) in _LAST_LINE or line.label is not None]
    others = ((*front, *core, *back) for front, back in product(([], first), ([], last)))
    return list(map(list, dict.fromkeys([tuple(whole), *others])))


def looks_like_pile(line: Line) -> bool:
    return _is_mostly_cards(line) or bool(line.label and _is_places(line) and re.search(r"\w", line.value))


def _is_labelled(line: Line) -> bool:
    return line.names_pile or line.label in (*HEADINGS, "redeal", "redeals")


def _is_mostly_cards(line: Line) -> bool:
    return len(line.cards) > len(line.words) / 2


def _is_places(line: Line) -> bool:
    """Whether a line could follow a board's heading: it has only cards, gaps and foundations such as H-5."""
    return all(map(_HOME.fullmatch, line.strays))


def _is_part(line: Line, *, labelled: bool) -> bool:
    if line.label or labelled:
        return _is_labelled(line)
    # A colon with no card may be a smiley.
    return not line.blank and (
        not line.strays or (_is_mostly_cards(line) if line.label is None else bool(line.cards))
    )


def _stretch(lines: list[Line], places: list[int]) -> list[Line]:
    """From the first place to the last, and any blank lines after it, which may be empty piles."""
    start, end = (places[0], places[-1] + 1) if places else (0, 0)
    return [*lines[start:end], *takewhile(lambda line: line.blank, lines[end:])]


def _cards_in(line: Line) -> Line:
    """The longest run of cards in a line that holds chat too, after the line's label if that is a pile's."""
    text = _PUNCTUATION.sub("  ", line.text)  # Wider than a space, since a mark between cards may end a pile.
    groups = groupby(WORD.finditer(text), lambda word: card_spelled(word[0]) is not None)
    run = max((list(run) for cards, run in groups if cards), key=len, default=None)
    label = f"{line.label}:" if line.label == "" or line.names_pile else ""
    return Line.of(line.number, label + text[run[0].start() : run[-1].end()] if run else "")
