"""Moves and their notation."""

import re
from typing import Literal, NamedTuple

from .errors import MalformedMove, quoted

Verb = Literal["transfer", "draw", "redeal", "pair"]

_PILE = r"([sw]|[rcft][1-9][0-9]?)"
_COUNT = r"([1-9][0-9]{0,2})"
_TRANSFER = re.compile(rf"{_PILE}-{_PILE}(?:\*{_COUNT})?")
_PAIR = re.compile(rf"pair-{_COUNT}")


class Move(NamedTuple):
    verb: Verb
    source: str = ""
    target: str = ""
    cards: int = 1
    """How many cards a transfer carries."""
    place: int = 0
    """Where a pair's left card lies in the row, from 1."""

    def __str__(self) -> str:
        if self.verb == "transfer":
            return f"{self.source}-{self.target}" + (f"*{self.cards}" if self.cards > 1 else "")
        return f"pair-{self.place}" if self.verb == "pair" else self.verb

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
REDEAL = Move("redeal")


def transfer(source: str, target: str, cards: int = 1) -> Move:
    return Move("transfer", source, target, cards)


def pair(place: int) -> Move:
    return Move("pair", place=place)


def read_move(text: str) -> Move:
    word = text.strip().lower()
    if found := _TRANSFER.fullmatch(word):
        return transfer(found[1], found[2], int(found[3] or 1))
    if found := _PAIR.fullmatch(word):
        return pair(int(found[1]))
    for move in (DRAW, REDEAL):
        if word == move.verb:
            return move
    raise MalformedMove(
        f"{quoted(text)} is not a move: moves look like t3-f1, t3-t5*3, draw, redeal or pair-4"
    )
