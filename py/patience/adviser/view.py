"""What a player knows of a position. Nothing past this module meets an unseen card."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from patience.engine.cards import ALL_DOWN, ALL_UP, CARDS, FACE_DOWN, Pile, face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.zones import STOCK, WASTE

BLANK = 60
"""Stands for an unseen card. It lies face down until a move reveals it, and no rule has a table for it."""
HIDDEN_BLANK = face_down(BLANK)

Look: TypeAlias = tuple[tuple[Pile, ...], int | None]

_DOWN = bytes(range(FACE_DOWN, 256))
_BLANK_ALL = bytes(range(FACE_DOWN)) + bytes([HIDDEN_BLANK]) * len(_DOWN)


class View(NamedTuple):
    position: Position
    """With a blank for each unseen card. A face-down card that has been seen keeps its identity."""
    unseen: Pile
    """The cards that the blanks stand for, in the order of the pack."""
    visited: frozenset[Look]
    """The look of every position so far, this one included."""

    def is_new(self, position: Position) -> bool:
        return look(position) not in self.visited

    def until_reveal(self, line: Sequence[Move]) -> list[Move]:
        """As much of a line as is legal whatever the unseen cards are."""
        position = self.position
        for length, move in enumerate(line):
            reshuffled = position.variant.reshuffle and position.redeals != self.position.redeals
            if reveals(position) or reshuffled or position.refusal(move):
                return list(line[:length])
            position = position.play(move)
        return list(line)

    def filled(self, order: Pile | None = None) -> Position:
        """A position that fits the view, with the unseen cards in its blanks in some order."""
        cards = iter((order or self.unseen).translate(ALL_DOWN))
        piles = (
            bytes(next(cards) if card == HIDDEN_BLANK else card for card in pile)
            for pile in self.position.piles
        )
        return Position(self.position.variant, tuple(piles), self.position.redeals)


def look(position: Position) -> Look:
    """A position as it appears, with all backs alike."""
    return tuple([pile.translate(_BLANK_ALL) for pile in position.piles]), position.redeals


def reveals(position: Position) -> bool:
    """Whether a blank has been turned up, after which nothing more can be planned through the engine."""
    return any(BLANK in pile for pile in position.piles)


def view_of(
    position: Position, earlier: Sequence[Position] = (), looks: frozenset[Look] | None = None
) -> View:
    """A caller that has the `looks` of the earlier positions saves working them out again."""
    variant = position.variant
    looks = (frozenset(map(look, earlier)) if looks is None else looks) | {look(position)}
    if len(set(variant.pack.cards)) == len(variant.pack.cards):
        seen = set(b"".join({pile for piles, _ in looks for pile in piles}))
        blanking = bytearray(_BLANK_ALL)
        for card in seen.intersection(CARDS):
            blanking[face_down(card)] = face_down(card)
        piles = [pile.translate(blanking) for pile in position.piles]
    else:
        # Having seen a card says nothing of its twin, so only a stock that was once the waste is known.
        piles = list(look(position)[0])
        if stock := _turned_waste(position, earlier):
            piles[variant.index[STOCK]] = stock
    unseen = Counter(variant.pack.cards) - Counter(b"".join(piles).translate(ALL_UP))
    return View(Position(variant, tuple(piles), position.redeals), bytes(sorted(unseen.elements())), looks)


def _turned_waste(position: Position, earlier: Sequence[Position]) -> Pile:
    """The stock, worked out from the waste that the last redeal turned over."""
    if WASTE not in position.variant.index or not position[STOCK]:
        return b""
    before = next((other for other in reversed(earlier) if not other[STOCK]), None)
    if not before or len(before[WASTE]) < len(position[STOCK]):
        return b""
    stock, top = before[WASTE][::-1][: len(position[STOCK])].translate(ALL_DOWN), position[STOCK][-1]
    return stock if top >= FACE_DOWN else stock[:-1] + bytes([top])
