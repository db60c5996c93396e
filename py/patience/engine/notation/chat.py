"""Tells a position's lines from the message around them.

Every card of the pack must turn up once, so taking a pile for chat ends in a refusal, never a misreading.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby, product, takewhile

from ..game import Game
from .forms import HEADINGS, is_heading, is_labelled, names_pile
from .lines import Line
from .spelling import WORD, card_spelled, count_cards, is_mostly_cards, is_only_cards, is_places
from .variants import gives_variant

_FIRST_LABEL = re.compile(rf"\b(game|{'|'.join(HEADINGS)})\s*:", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[.!?:*()\"'“”‘’]")
# Fewer cards beside chat are a remark, as in "KD is in a cell", and more are a stock under an unknown label.
_FIRST_LINE, _LAST_LINE = range(6, 9), range(4, 9)


def from_its_label(line: Line, games: Mapping[str, Game]) -> Line:
    """Drops chat in front of a label that can open a position, as in "Try this: game: golf"."""
    if is_labelled(line) or is_heading(line):
        return line
    for found in list(_FIRST_LABEL.finditer(line.text))[-2:]:
        rest = Line.of(line.number, line.text[found.start() :])
        if gives_variant(rest.value, games) if rest.label == "game" else is_places(rest):
            return rest
    return line


def bodies(lines: list[Line]) -> Iterator[list[Line]]:
    """The stretches that may be the position. The first is the one to blame if none is."""
    labelled = any(map(names_pile, lines))
    parts = [place for place, line in enumerate(lines) if _is_part(line, labelled=labelled)]
    if len(parts) > 1 and _starts_signature(lines[parts[-1] :]):
        parts.pop()
    tried = [_stretch(lines, parts)]
    yield tried[0]
    if not (clean := [place for place in parts if _is_clean(lines[place])]):
        yield [_cards_in(line) for line in lines if count_cards(line) > _FIRST_LINE.stop]
        return
    core = _stretch(lines, clean)
    before = [_cards_in(line) for line in lines[: clean[0]] if not line.blank][-1:]
    after = [_cards_in(line) for line in lines[clean[-1] + 1 :] if not line.blank][:1]
    first = [line for line in before if count_cards(line) in _FIRST_LINE and not core[0].label]
    last = [line for line in after if count_cards(line) in _LAST_LINE or line.label is not None]
    for front, back in product(([], first), ([], last)):
        if (body := [*front, *core, *back]) not in tried:
            tried.append(body)
            yield body


def _is_part(line: Line, *, labelled: bool) -> bool:
    if line.label or labelled:
        return is_labelled(line) or is_heading(line)
    if line.label == "":  # Not a smiley.
        return is_only_cards(line) or count_cards(line) > 0
    return not line.blank and (is_only_cards(line) or is_mostly_cards(line))


def _is_clean(line: Line) -> bool:
    return is_only_cards(line) or (bool(line.label) and not names_pile(line))


def _starts_signature(lines: list[Line]) -> bool:
    """Mail's "--" would pass for an empty pile."""
    return lines[0].text.strip() == "--" and len(lines) > 1 and not lines[1].blank


def _stretch(lines: list[Line], places: list[int]) -> list[Line]:
    """From the first place to the last, and any blank lines after it, which may be empty piles."""
    if not places:
        return []
    end = places[-1] + 1
    return [*lines[places[0] : end], *takewhile(lambda line: line.blank, lines[end:])]


def _cards_in(line: Line) -> Line:
    """The longest run of cards in a line that holds chat too, after the line's label if that is a pile's."""
    text = _PUNCTUATION.sub("  ", line.text)  # Wider than a space, since a mark between cards may end a pile.
    words = WORD.finditer(text)
    runs = [
        list(run) for cards, run in groupby(words, lambda word: card_spelled(word[0]) is not None) if cards
    ]
    run = max(runs, key=len, default=None)
    label = f"{line.label}:" if line.label == "" or is_labelled(line) else ""
    return Line.of(line.number, label + text[run[0].start() : run[-1].end()] if run else "")
