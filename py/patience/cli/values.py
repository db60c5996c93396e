"""Reads the values that more than one sub-command takes."""

import math
from argparse import ArgumentTypeError
from collections.abc import Sequence
from contextlib import suppress

from patience.engine.notation import leading_game, read_variant
from patience.engine.variant import Variant
from patience.games import GAMES


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a number from 1 up")
    return int(text)


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(text)) < math.inf:
            return value
    raise ArgumentTypeError(f"{text!r} is not a number of seconds, such as 2 or 0.5")


def variants(words: list[str]) -> list[Variant]:
    """Games, each followed by any options."""
    names: list[str] = []
    rest: Sequence[str] = " ".join(words).split()
    while rest:
        game, after = leading_game(rest, GAMES)
        word, rest = (game.id, after) if game else (rest[0], rest[1:])
        names.append(f"{names.pop()} {word}" if names and "=" in word else word)
    return list(dict.fromkeys(read_variant(name, GAMES) for name in names))
