"""Cyclic best-first search."""

from bisect import bisect, insort
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from .problem import Node, Problem


def best_first(problem: Problem[Node]) -> Iterator[Node | None]:
    """Keeps a queue for each stage and serves them in turn, so that late stages crowd out no early choice.

    A stage keeps its turn for as long as its costs fall. Among equal costs, the newest node goes first.
    """
    visit, expand, order = problem.visit, problem.expand, count(0, -1)
    queues, stages, stage = {0: [(0, 0, problem.start)]}, [0], 0
    while True:
        queue = queues[stage]
        cost, _, waiting = heappop(queue)
        yield (node := visit(waiting))
        if node is not None:
            for later, estimate, child in expand(node):
                if later not in queues:
                    queues[later] = []
                    insort(stages, later)
                heappush(queues[later], (estimate, next(order), child))
        if not queue:
            del queues[stage]
            stages.remove(stage)
            if not stages:
                return
        elif node is None or queue[0][0] < cost:
            continue
        stage = stages[bisect(stages, stage) % len(stages)]
