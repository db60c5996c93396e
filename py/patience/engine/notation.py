"""Reads a position's text. `Position.__str__` writes it."""

import re
from collections.abc import Iterator, Mapping

from .cards import RANK_LETTERS, SUIT_LETTERS, Card, Pile, card_of, face_down
from .errors import ParseError
from .game import Game
from .position import Position
from .soundness import sound_position
from .variant import Variant

_CARD = re.compile(rf"(\[)?([{RANK_LETTERS}])([{SUIT_LETTERS}])(?(1)\])")


def read_position(text: str, games: Mapping[str, Game]) -> Position:
    lines = _labelled_lines(text)
    number, label, value = next(lines, (1, "", ""))
    if label != "game":
        raise ParseError('a position starts with its game, such as "game: klondike"', number)
    variant = read_variant(value, games, number)
    piles: list[Pile] = [b""] * len(variant.names)
    redeals = variant.redeals
    seen = {label: number}
    for number, label, value in lines:
        if label in seen:
            raise ParseError(f'"{label}" was already given on line {seen[label]}', number)
        seen[label] = number
        if label == "redeals":
            redeals = _read_redeals(value, variant, number)
        elif label in variant.index:
            piles[variant.index[label]] = bytes(read_card(word, number) for word in value.split())
        else:
            raise ParseError(f'{variant.game.name} has no pile "{label}"', number)
    return sound_position(variant, piles, redeals, seen)


def read_variant(text: str, games: Mapping[str, Game], line: int | None = None) -> Variant:
    """Reads a game and its options: `klondike passes=3`."""
    name, *settings = text.split() or [""]
    if name not in games:
        raise ParseError(f'unknown game "{name}"', line)
    options = {}
    for setting in settings:
        option, equals, value = setting.partition("=")
        if not equals:
            raise ParseError(f'"{setting}" is not an option: options look like passes=3', line)
        if option in options:
            raise ParseError(f'the option "{option}" is given twice', line)
        options[option] = value
    try:
        return games[name].variant(options)
    except ValueError as error:
        raise ParseError(str(error), line) from None


def read_card(word: str, line: int | None = None) -> Card:
    found = _CARD.fullmatch(word)
    if not found:
        raise ParseError(f'"{word}" is not a card: cards look like TH, or [TH] when face down', line)
    card = card_of(RANK_LETTERS.index(found[2]) + 1, SUIT_LETTERS.index(found[3]))
    return face_down(card) if found[1] else card


def _labelled_lines(text: str) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        label, colon, value = line.partition(":")
        if colon:
            yield number, label.strip(), value.strip()
        elif line.strip():
            raise ParseError(f'"{line.strip()}" has no label, such as "t1:"', number)


def _read_redeals(value: str, variant: Variant, line: int) -> int:
    if variant.redeals is None:
        raise ParseError(f"redeals are not counted in {variant}", line)
    if value not in map(str, range(variant.redeals + 1)):
        raise ParseError(f'redeals must be from 0 to {variant.redeals}, not "{value}"', line)
    return int(value)
