"""Beam search."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from math import inf

from .problem import Node, Problem


def beam(
    problem: Problem[Node], width: int, stall: float = inf, *, ties: int = 1, finish: int = 1
) -> Iterator[Node]:
    """Keeps the cheapest few nodes of each layer, one stage after another.

    A stage ends after `stall` layers with no gain. Nodes of one cost tend to be alike, so only `ties` of them
    are kept. The last stage gets `finish` times the width and the layers.
    """
    pools: defaultdict[int, defaultdict[int, list[Node]]] = defaultdict(lambda: defaultdict(list))
    stage, lowest, idle, layer = 1, inf, 0, list(filter(None, [problem.visit(problem.start)]))
    while True:
        for node in layer:
            yield node
            for later, cost, child in problem.expand(node):
                pools[later][cost].append(child)
        if idle >= stall * (1 if stage else finish):
            pools.pop(stage, None)
        if not pools:
            return
        if stage not in pools:
            stage, lowest = min(pools), inf
        pool, room, layer, idle = pools.pop(stage), width * (1 if stage else finish), [], idle + 1
        for cost in sorted(pool):
            layer += islice(filter(None, map(problem.visit, pool[cost])), min(ties, room - len(layer)))
            if layer and cost < lowest:
                lowest, idle = cost, 0
            if len(layer) == room:
                break
