"""Play as far as the next reshuffle, through the engine's moves. It cuts corners, so it proves no loss."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from patience.engine.cards import ACE, rank_of
from patience.engine.moves import DRAW, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, RESERVE, STOCK, TABLEAU
from patience.search.problem import Child, Path, Problem

_TO_GO, _DEPTH, _LOOSE_ACE, _NEIGHBOURS, _DEALT = 100, 1, 30, 12, 80
"""The cost of a card that does not yet count, of the square of a pile's size, and of an ace on another card.
The last two are gains: a card beside the one that it follows, and one that is still in the stock."""
_NEXT_IN_SUIT = 4


def covers(variant: Variant) -> bool:
    hides = any(variant.dealing.hides(kind) for kind in (TABLEAU, RESERVE))
    return bool(variant.restriction or variant.reshuffle) and not hides


class Node(NamedTuple):
    position: Position
    path: "Path[Move]"
    cost: int


class Stretch(Problem[Node]):
    batch = 12

    def __init__(self, position: Position, *, draws: bool) -> None:
        """Without `draws`, it stays among the cards that are in view."""
        self.start, self._draws, self._seen = Node(position, None, _cost(position)), draws, {position.piles}

    def expand(self, node: Node) -> Iterator[Child[Node]]:
        moves = [move for move in node.position.moves() if move.source or (self._draws and move == DRAW)]
        for move in [move for move in moves if move.target.startswith(FOUNDATION)][:1] or moves:
            if (after := node.position.play(move)).piles not in self._seen:
                self._seen.add(after.piles)
                yield 0, (cost := _cost(after)), Node(after, (node.path, move), cost)


def _cost(position: Position) -> int:
    variant, cost = position.variant, -_TO_GO * position.progress
    piles = [position.piles[pile] for pile in variant.tableau]
    if variant.has_gaps:
        pairs = (right[0] - left[0] for left, right in pairwise(piles) if left and right)
        return cost - _NEIGHBOURS * sum(step == _NEXT_IN_SUIT for step in pairs)
    if STOCK in variant.index:
        aces = sum(rank_of(card) == ACE for pile in piles for card in pile[1:])
        return (
            cost
            + _LOOSE_ACE * aces
            + _DEPTH * sum(len(pile) ** 2 for pile in piles)
            - _DEALT * len(position[STOCK])
        )
    return cost
