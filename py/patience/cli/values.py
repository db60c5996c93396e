"""Reads the values that more than one sub-command takes."""

import math
import os
from argparse import ArgumentTypeError
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from patience.engine.errors import ParseError
from patience.engine.notation import leading_game, read_variant
from patience.engine.variant import Variant
from patience.games import GAMES, define
from patience.games.house.files import MOST_BYTES


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a number from 1 up")
    return int(text)


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(text)) < math.inf:
            return value
    raise ArgumentTypeError(f"{text!r} is not a number of seconds, such as 2 or 0.5")


def game_word(word: str) -> str:
    """The id of the game that a rules file describes. Any other word stays as it is."""
    if not (word.lower().endswith(".toml") or (word not in GAMES and is_file(word))):
        return word
    with Path(word).open("rb") as file:
        try:
            return define(file.read(MOST_BYTES + 1)).id
        except ParseError as error:
            raise ParseError(f"{word}: {error}") from None


def is_file(word: str) -> bool:
    return os.path.isfile(word)  # noqa: PTH113  (a word too long for a file's name is no error)


def variants(words: list[str]) -> list[Variant]:
    """Games, each followed by any options."""
    names: list[str] = []
    rest: Sequence[str] = " ".join(map(game_word, words)).split()
    while rest:
        game, after = leading_game(rest, GAMES)
        word, rest = (game.id, after) if game else (rest[0], rest[1:])
        names.append(f"{names.pop()} {word}" if names and "=" in word else word)
    return list(dict.fromkeys(read_variant(name, GAMES) for name in names))
