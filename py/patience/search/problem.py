"""What a search needs to know of a game."""

from collections.abc import Iterable
from math import inf
from typing import Any, Generic, TypeAlias, TypeVar

from .work import Work

Node = TypeVar("Node")
Step = TypeVar("Step")

Child: TypeAlias = tuple[int, int, Node]
"""A stage, a cost and a node. Costs are compared only within a stage, and stages count up to 0."""
Path: TypeAlias = "tuple[Path[Step], Step] | None"
"""The steps so far, as a linked list that siblings can share."""

BATCH = 50
"""The positions that one pause of a search stands for."""


class OutOfMemory(Exception):
    """The search has filled its allowance, so it can prove nothing."""


class Problem(Generic[Node]):
    start: Node
    batch = BATCH
    """How many of its nodes take as long as `BATCH` ordinary positions."""
    bytes_used = 0

    def visit(self, node: Node) -> Node | None:
        """The node once its turn has come, or None if it has been seen before or is lost.

        Most children never get a turn, so a problem may put off making their last step until now.
        """
        return node

    def expand(self, node: Node) -> Iterable[Child[Node]]:
        raise NotImplementedError

    def is_goal(self, node: Node) -> bool:
        raise NotImplementedError


def first_goal(problem: Problem[Node], nodes: Iterable[Any], memory: float = inf) -> Work[Node | None]:
    """Pauses after each batch of nodes. Raises OutOfMemory once the problem uses more than so many bytes."""
    for count, node in enumerate(nodes, 1):
        if node is not None and problem.is_goal(node):
            goal: Node = node
            return goal
        if not count % problem.batch:
            if problem.bytes_used > memory:
                raise OutOfMemory
            yield
    return None


def steps_of(path: "Path[Step]") -> list[Step]:
    steps = []
    while path:
        path, step = path
        steps.append(step)
    return steps[::-1]
