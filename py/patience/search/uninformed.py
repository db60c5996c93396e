"""Searches that need no costs."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from .problem import Child, Node, Problem, Step


def depth_first(problem: Problem[Node]) -> Iterator[Node | None]:
    """Takes a node's children in the order that they are given."""
    stack: list[Iterator[Child[Node]]] = [iter([(0, 0, problem.start)])]
    while stack:
        for _, _, waiting in stack[-1]:
            yield (node := problem.visit(waiting))
            if node is not None:
                stack.append(iter(problem.expand(node)))
                break
        else:
            stack.pop()


def breadth_first(
    start: Node, successors: Callable[[Node], Iterable[tuple[Step, Node]]]
) -> Iterator[tuple[Node, tuple[Step, ...]]]:
    """Every node that can be reached, the nearest first, with the fewest steps that lead to it."""
    seen = {start}
    queue: deque[tuple[Node, tuple[Step, ...]]] = deque([(start, ())])
    while queue:
        node, steps = reached = queue.popleft()
        yield reached
        for step, after in successors(node):
            if after not in seen:
                seen.add(after)
                queue.append((after, (*steps, step)))
