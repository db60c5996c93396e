"""What the clearing games have in common."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from patience.engine.moves import Move
from patience.search.problem import Child, Path, Problem, steps_of

Node: TypeAlias = tuple[int, int, "Path[int]"]
"""A *key* for what cards are left, a *time* for how far the stock has got, and the keys so far."""

_BYTES_A_NODE = 330


class Clearing(Problem[Node]):
    """Whatever can be won from a key at one time must be winnable from it at any earlier time.

    So a key is searched again only if it is reached sooner. Each time is a stage.
    """

    def __init__(self, tableau: int, key: int, time: int) -> None:
        self.tableau = tableau
        """The bits of a key that stand for tableau cards."""
        self.start, self._earliest = (key, time, (None, key)), {key: time}

    def steps(self, key: int, time: int) -> list[tuple[int, int]]:
        """The keys and times that one play leads to. If the position can be won, so can one of these."""
        raise NotImplementedError

    def cost(self, key: int, time: int) -> int | None:
        """None only for a position that is certainly lost."""
        raise NotImplementedError

    def moves_along(self, keys: Sequence[int]) -> Iterator[Move]:
        raise NotImplementedError

    def visit(self, node: Node) -> Node | None:
        return node if self._earliest[node[0]] == node[1] else None

    def expand(self, node: Node) -> Iterator[Child[Node]]:
        earliest = self._earliest
        for key, time in self.steps(node[0], node[1]):
            if key not in earliest or time < earliest[key]:
                earliest[key] = time
                self.bytes_used += _BYTES_A_NODE
                if (cost := self.cost(key, time)) is not None:
                    yield time, cost, (key, time, (node[2], key))

    def is_goal(self, node: Node) -> bool:
        return not node[0] & self.tableau

    def to_moves(self, node: Node) -> list[Move]:
        return list(self.moves_along(steps_of(node[2])))
