"""The complete search for any rules at all: best first, through the engine's own moves, with no pruning."""

from collections.abc import Generator
from heapq import heappop, heappush
from itertools import pairwise

from patience.engine.cards import FACE_DOWN, Pile
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.zones import STOCK

from .memo import Memo
from .proof import BATCH, OutOfMemory

_BETWEEN = b"\xff"
_BYTES_A_KEY = 230
"""What it costs to remember a position and to queue it, beyond its key's own length."""

# These only order the search, so no verdict depends on them.
_TO_GO, _HIDDEN, _LOOSE, _DEALT = 8, 3, 2, 1


def raw_key(position: Position) -> bytes:
    """Equal for two positions of a game only if they are the same, card for card."""
    return _BETWEEN.join((*position.piles, b"\0" * (position.redeals or 0)))


class PlainSearch:
    def __init__(self, position: Position) -> None:
        self._start = position
        self._parents: dict[bytes, bytes | None] = {raw_key(position): None}
        self._disorder: Memo[Pile, int] = Memo(self._disorder_of, 20_000)

    def run(self, memory: float) -> Generator[None, None, list[Move] | None]:
        """Pauses after each `BATCH` of positions. Returns a winning line, or None if there is none."""
        if self._start.won:
            return []
        parents, pause = self._parents, BATCH
        queue = [(0, 0, raw_key(self._start))]
        while queue:
            _, depth, parent = heappop(queue)
            here = self._position(parent)
            for after in map(here.play, here.moves()):
                if (key := raw_key(after)) not in parents:
                    parents[key] = parent
                    if after.won:
                        return self._line_to(key)
                    memory -= len(key) + _BYTES_A_KEY
                    heappush(queue, (self._cost(after), depth + 1, key))
                if not (pause := pause - 1):
                    if memory < 0:
                        raise OutOfMemory
                    pause = BATCH
                    yield
        return None

    def _position(self, key: bytes) -> Position:
        *piles, redeals = key.split(_BETWEEN)
        counted = self._start.redeals is not None
        return Position(self._start.variant, tuple(piles), len(redeals) if counted else None)

    def _line_to(self, key: bytes) -> list[Move]:
        keys = [key]
        while parent := self._parents[keys[-1]]:
            keys.append(parent)
        return [
            next(move for move in before.moves() if before.play(move) == after)
            for before, after in pairwise(map(self._position, reversed(keys)))
        ]

    def _cost(self, position: Position) -> int:
        variant, piles = position.variant, position.piles
        cost = sum([self._disorder[piles[pile]] for pile in variant.tableau]) - _TO_GO * position.progress
        return cost - _DEALT * len(position[STOCK]) if STOCK in variant.index else cost

    def _disorder_of(self, pile: Pile) -> int:
        variant = self._start.variant
        bond = (variant.runs and variant.runs.bond) or variant.tableau_zone.build
        return sum(
            _HIDDEN + _LOOSE
            if under >= FACE_DOWN
            else _LOOSE * bool(bond and over not in bond.followers[under])
            for under, over in pairwise(pile)
        )
