"""Any rules at all, through the engine's own moves, with no pruning. It is slow, and never wrong."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from patience.engine.cards import FACE_DOWN, Pile
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.search.memo import Memo
from patience.search.problem import Child, Path, Problem

Node: TypeAlias = tuple[bytes, "Path[Move]", int]
"""A position's piles and redeals, which are its key, the moves that led to it, and their number."""

_BETWEEN = b"\xff"
_BYTES_A_NODE = 400
_TO_GO, _HIDDEN, _LOOSE, _DEALT = 512, 192, 128, 64
"""The cost of a card that is not home, is face down, is not built or has left the stock. A move costs 1."""


def covers(_variant: Variant) -> bool:
    return True


def successors(position: Position) -> Iterator[tuple[Move, Position]]:
    return ((move, position.play(move)) for move in position.moves())


class Plain(Problem[Node]):
    batch = 8

    def __init__(self, position: Position) -> None:
        self._first, self.start = position, (_key(position), None, 0)
        self._seen = {self.start[0]}
        self._disorder: Memo[Pile, int] = Memo(self._disorder_of, 20_000)

    def expand(self, node: Node) -> Iterator[Child[Node]]:
        for move, after in successors(self._position(node)):
            if (key := _key(after)) not in self._seen:
                self._seen.add(key)
                self.bytes_used += len(key) + _BYTES_A_NODE
                yield 0, self._cost(after) + node[2], (key, (node[1], move), node[2] + 1)

    def is_goal(self, node: Node) -> bool:
        return self._position(node).won

    def _position(self, node: Node) -> Position:
        *piles, redeals = node[0].split(_BETWEEN)
        return Position(self._first.variant, tuple(piles), self._first.redeals and len(redeals))

    def _cost(self, position: Position) -> int:
        variant, piles = position.variant, position.piles
        cost = sum([self._disorder[piles[pile]] for pile in variant.tableau]) - _TO_GO * position.progress
        return cost - _DEALT * len(position[STOCK]) if STOCK in variant.index else cost

    def _disorder_of(self, pile: Pile) -> int:
        variant = self._first.variant
        bond = (variant.runs and variant.runs.bond) or variant.tableau_zone.build
        return sum(
            _HIDDEN + _LOOSE
            if under >= FACE_DOWN
            else _LOOSE * bool(bond and over not in bond.followers[under])
            for under, over in pairwise(pile)
        )


def _key(position: Position) -> bytes:
    return _BETWEEN.join((*position.piles, b"\0" * (position.redeals or 0)))
