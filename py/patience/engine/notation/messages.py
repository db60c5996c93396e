"""Reads a position of a known game from the lines of a message."""

import re

from ..errors import ParseError, quoted
from ..position import Position
from ..soundness import sound_position
from ..variant import Variant
from .boards import has_boards, read_board
from .chat import bodies
from .forms import HEADINGS, names_pile, unknown_form
from .lines import Line
from .rows import UnclearLayout
from .spelling import WORD, count_cards, is_mostly_cards, is_places, read_pile
from .variants import passes_in


def read_message(variant: Variant, lines: list[Line], game_line: int = 0) -> Position:
    """Chat above `game_line` is a title, which that line overrules."""
    errors = []
    for body in bodies(lines):
        try:
            position = _read_body(variant, body)
        except ParseError as error:
            errors.append((error, body))
        else:
            _check_settings(position, [line for line in _outside(body, lines) if line.number > game_line])
            return position
    raise _most_helpful(errors, lines)


def _most_helpful(errors: list[tuple[ParseError, list[Line]]], lines: list[Line]) -> ParseError:
    for error, _ in errors:
        if isinstance(error, UnclearLayout):  # This stretch held the whole pack, so it is the position.
            return error
    error, body = errors[0]
    if error.line is not None:
        return error
    for line in _outside(body, lines):  # Cards are missing, and may be in what was taken for chat.
        if is_mostly_cards(line) or (line.label and is_places(line) and re.search(r"\w", line.value)):
            return unknown_form(f"{quoted(line.text.strip())} is not read as a pile", line.number)
    return error


def _outside(body: list[Line], lines: list[Line]) -> list[Line]:
    inside = set(body)
    return [line for line in lines if line not in inside]


def _read_body(variant: Variant, lines: list[Line]) -> Position:
    seen = _places(variant, lines)
    counts = (_read_redeals(variant, line) for line in lines if line.label == "redeals")
    redeals, lines = next(counts, variant.redeals), [line for line in lines if line.label != "redeals"]
    if has_boards(variant) and not any(map(names_pile, lines)):
        return read_board(variant, lines, redeals)
    piles = [b""] * len(variant.names)
    for line in lines:
        if line.label and line.label in variant.index:
            piles[variant.index[line.label]] = read_pile(line)
        elif line.label:
            cause = f"{variant.game.name} has no pile {quoted(line.typed_label)}"
            raise (ParseError if names_pile(line) else unknown_form)(cause, line.number)
        elif not line.blank:
            raise unknown_form(f"{quoted(line.text.strip())} has no label", line.number)
    return sound_position(variant, piles, redeals, seen)


def _places(variant: Variant, lines: list[Line]) -> dict[str, int]:
    """The line of each label, which may come only once."""
    seen: dict[str, int] = {}
    repeats = []
    for line in lines:
        if line.label:
            name = HEADINGS.get(line.label, line.label)
            repeats += [(line, seen[name])] if name in seen else []
            seen.setdefault(name, line.number)
    is_new_board = any(count_cards(line) for line in lines if repeats and line.number > repeats[0][0].number)
    if sum(map(count_cards, lines)) >= 2 * len(variant.pack.cards) or (
        is_new_board and (len(repeats) > 1 or repeats[0][0].label in HEADINGS)
    ):
        raise ParseError("the text holds several positions: keep only one", lines[0].number)
    for line, earlier in repeats:
        raise ParseError(f"{quoted(line.typed_label)} was already given on line {earlier}", line.number)
    return seen


def _read_redeals(variant: Variant, line: Line) -> int:
    if variant.redeals is None:
        raise ParseError(f"redeals are not counted in {variant}", line.number)
    count = " ".join(WORD.findall(line.value))
    if count not in map(str, range(variant.redeals + 1)):
        raise ParseError(f"redeals must be from 0 to {variant.redeals}, not {quoted(count)}", line.number)
    return int(count)


def _check_settings(position: Position, chat: list[Line]) -> None:
    """No missing card would show that an option or a count of redeals had been taken for chat."""
    variant = position.variant
    for line in chat:
        settings = re.findall(r"(?<!\S)(?=(\w+)(?: left)?[\s=:]+(\w+))", line.text.lower())
        for name, value in [*settings, ("passes", passes_in(line.text) or "")]:
            if name == "redeals" and value.isdigit() and position.redeals is not None:
                wanted = f"redeals: {value}" if value != str(position.redeals) else None
            elif any(name == option.name and value in option.choices for option in variant.game.options):
                other = variant.game.variant(variant.options | {name: value})
                wanted = f"game: {other}" if other is not variant else None
            else:
                continue
            if wanted:
                cause = f'{quoted(line.text.strip())} is not read: remove it, or write "{wanted}"'
                raise ParseError(cause, line.number)
