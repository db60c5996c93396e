"""The model as a problem to search, with a stage for each draw."""

from collections.abc import Sequence
from typing import TypeAlias

from patience.engine.moves import Move
from patience.search.problem import Child, Path, Problem, steps_of

from .steps import Mover, Piles, Step

Node: TypeAlias = tuple[Piles, int, "Path[Step]", Sequence[Step]]
"""Piles, a cost, the steps so far, and those that are yet to be made, which the cost already counts."""


class Sorting(Problem[Node]):
    batch = 25

    def __init__(self, mover: Mover, piles: Piles) -> None:
        self.start = piles, mover.cost(piles), None, ()
        self._mover, self._seen = mover, set[Piles]()

    def visit(self, node: Node) -> Node | None:
        piles, cost, path, steps = node
        for step in steps:
            piles, path = self._mover.after(piles, step), (path, step)
        if (key := self._mover.key(piles)) in self._seen:
            return None
        self._seen.add(key)
        return piles, cost, path, ()

    def expand(self, node: Node) -> list[Child[Node]]:
        mover, (piles, cost, path, _) = self._mover, node
        stage = -len(mover.stock(piles))
        children: list[Child[Node]] = [
            (stage, cost + change, (piles, cost + change, path, (step,)))
            for change, _, step in mover.offers(piles)
        ]
        if stage and (draw := mover.draw(piles)):
            children.append((min(stage + mover.dealt, 0), draw[0], (piles, draw[0], path, draw[1])))
        return children

    def is_goal(self, node: Node) -> bool:
        return not node[1] and not any(self._mover.key(node[0]))

    def to_moves(self, node: Node) -> list[Move]:
        return self._mover.to_moves(self.start[0], steps_of(node[2]))
