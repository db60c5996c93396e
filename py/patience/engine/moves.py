"""Moves and their notation."""

import re
from typing import Literal, NamedTuple

from patience.language import msg

from .errors import MalformedMove, quoted
from .zones import KINDS

Verb = Literal["transfer", "draw", "redeal", "pair"]

_PILE = r"([sw]|[rcft][1-9][0-9]?)"
_COUNT = r"([1-9][0-9]{0,2})"
_TRANSFER = re.compile(rf"{_PILE}-{_PILE}(?:\*{_COUNT})?")
_FREE_PAIR = re.compile(rf"{_PILE}\+{_PILE}")
_PAIR = re.compile(rf"pair-{_COUNT}")


class Place(NamedTuple):
    """A card by its pile and its height there from 0, or with no height the pile as a whole."""

    pile: str
    height: int | None = None

    @property
    def whole(self) -> "Place":
        return Place(self.pile)


class Move(NamedTuple):
    verb: Verb
    source: str = ""
    target: str = ""
    cards: int = 1
    """How many cards a transfer carries."""
    place: int = 0
    """Where a pair's left card lies in the row, from 1. A pair of top cards has its two piles instead."""

    def __str__(self) -> str:
        if self.verb == "transfer":
            return f"{self.source}-{self.target}" + (f"*{self.cards}" if self.cards > 1 else "")
        if self.verb == "pair":
            return f"{self.source}+{self.target}" if self.source else f"pair-{self.place}"
        return self.verb

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
REDEAL = Move("redeal")


def transfer(source: str, target: str, cards: int = 1) -> Move:
    return Move("transfer", source, target, cards)


def pair(place: int) -> Move:
    return Move("pair", place=place)


def pair_from(one: str, other: str) -> Move:
    """The top cards of two piles, which are put in the order of the notation."""
    first, second = sorted((one, other), key=lambda name: (KINDS.index(name[0]), int(name[1:] or 0)))
    return Move("pair", first, second)


def read_move(text: str) -> Move:
    word = text.strip().lower()
    if found := _TRANSFER.fullmatch(word):
        return transfer(found[1], found[2], int(found[3] or 1))
    if found := _PAIR.fullmatch(word):
        return pair(int(found[1]))
    if found := _FREE_PAIR.fullmatch(word):
        return pair_from(found[1], found[2])
    for move in (DRAW, REDEAL):
        if word == move.verb:
            return move
    # Translators: The examples are notation, so leave "draw", "redeal" and "pair-4" as they are.
    cause = msg("{text} is not a move: moves look like t3-f1, t3-t5*3, draw, redeal, pair-4 or w+t22")
    raise MalformedMove(cause.fill(text=quoted(text)))
