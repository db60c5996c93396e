"""Finds the position in some text, and reads the form that labels every pile."""

import re
from collections.abc import Mapping

from ..errors import ParseError, quoted
from ..game import Game
from ..position import Position
from ..soundness import sound_position
from ..variant import Variant
from ..zones import CELL
from .boards import HEADINGS, read_board
from .lines import Line, read_lines
from .spelling import WORD, is_mostly_cards, read_pile
from .variants import leading_game, read_variant

_LABEL = re.compile(r"[sw]|[rcft][0-9]{1,2}|redeals?")
_NO_GAME = 'a position starts with its game, such as "game: klondike"'


def read_position(text: str | bytes, games: Mapping[str, Game], board_game: Game | None = None) -> Position:
    """`board_game` is the game of a board that names none."""
    lines = read_lines(text)
    if not (heading := _game_line(lines, games)):
        return _read_nameless(lines, games, board_game)
    variant = read_variant(heading.value, games, heading.number)
    # What is above the game is a title, unless it is plainly a part of the position.
    body = [line for line in lines if line.number > heading.number or _is_labelled(line) or _is_heading(line)]
    if variant.piles_of(CELL) and not any(map(_is_labelled, body)):
        return read_board(variant, body)
    return _read_labelled(variant, body, heading)


def _game_line(lines: list[Line], games: Mapping[str, Game]) -> Line | None:
    """A title may start with "Game:" too, as in "Game: 11982" or "Game: the one I lost"."""
    found = [line for line in lines if line.label == "game" and not line.value.strip(" #").isdigit()]
    if len(found) > 1:
        found = [line for line in found if _gives_variant(line, games)] or found
    return found[0] if found else None


def _gives_variant(line: Line, games: Mapping[str, Game]) -> bool:
    game, rest = leading_game(WORD.findall(line.value), games)
    return bool(game) and (not rest or "=" in line.value)


def _is_labelled(line: Line) -> bool:
    return bool(line.label and _LABEL.fullmatch(line.label))


def _is_heading(line: Line) -> bool:
    return line.label in HEADINGS


def _starts_board(line: Line) -> bool:
    return line.label == "" or _is_heading(line) or (line.label is None and is_mostly_cards(line))


def _read_nameless(lines: list[Line], games: Mapping[str, Game], board_game: Game | None) -> Position:
    start = next((place for place, line in enumerate(lines) if _starts_board(line)), None)
    if start is None or not board_game or any(map(_is_labelled, lines)):
        raise ParseError(_NO_GAME, lines[0].number if lines else 1)
    for title in lines[:start]:
        game, _ = leading_game(WORD.findall(title.text.replace(":", " ").lstrip("#* ")), games)
        if game and game is not board_game:
            cause = f"the title names {game.name}, but this is read as {board_game.name}"
            raise ParseError(f'{cause}: say which, with a line such as "game: {game.id}"', title.number)
    return read_board(board_game.variant(), lines[start:])


def _read_labelled(variant: Variant, lines: list[Line], heading: Line) -> Position:
    piles = [b""] * len(variant.names)
    redeals = variant.redeals
    seen = {"game": heading.number}
    for line in lines:
        if not line.label:
            raise ParseError(f'{quoted(line.text.strip())} has no label, such as "t1:"', line.number)
        if line.label in seen:
            cause = f"{quoted(line.typed_label)} was already given on line {seen[line.label]}"
            raise ParseError(cause, line.number)
        seen[line.label] = line.number
        if line.label == "redeals":
            redeals = _read_redeals(variant, line)
        elif line.label in variant.index:
            piles[variant.index[line.label]] = read_pile(line)
        else:
            raise ParseError(f"{variant.game.name} has no pile {quoted(line.typed_label)}", line.number)
    return sound_position(variant, piles, redeals, seen)


def _read_redeals(variant: Variant, line: Line) -> int:
    if variant.redeals is None:
        raise ParseError(f"redeals are not counted in {variant}", line.number)
    count = " ".join(WORD.findall(line.value))
    if count not in map(str, range(variant.redeals + 1)):
        raise ParseError(f"redeals must be from 0 to {variant.redeals}, not {quoted(count)}", line.number)
    return int(count)
