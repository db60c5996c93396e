"""One run of the beam: a few positions at each depth, in one stage for each draw."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeAlias

from .moves import Mover, Piles, Step

_PATIENCE = 8
"""The layers with no gain that end a stage. The last stage has twice the patience and twice the width."""


class Node(NamedTuple):
    piles: Piles
    cost: int
    length: int
    """About how many moves lead here."""
    parent: "Node | None" = None
    steps: Sequence[Step] = ()
    """From the parent."""


_Pool: TypeAlias = defaultdict[int, list[tuple[int, int, Sequence[Step]]]]
"""For each cost, the ways to it: a length, a parent by its place among those expanded, and steps."""


class Beam:
    def __init__(self, mover: Mover, width: int) -> None:
        self._mover, self._width = mover, width
        self._seen: set[Piles] = set()
        self._expanded: list[Node] = []

    def run(self, piles: Piles) -> Generator[None, None, Node]:
        """Pauses at each position. Returns the cheapest position of the last stage that it reached."""
        mover = self._mover
        layer = [Node(piles, mover.cost(piles), 0)]
        self._seen = {mover.key(piles)}
        while True:
            draws: _Pool = defaultdict(list)
            best = yield from self._stage(layer, draws)
            if not draws:
                return best
            self._seen = set()
            layer = yield from self._choose(draws, self._width)
            self._expanded = []

    def _stage(self, layer: list[Node], draws: _Pool) -> Generator[None, None, Node]:
        mover, expanded, best, idle = self._mover, self._expanded, layer[0], 0
        drawing = mover.may_draw(best.piles)
        effort = 1 if drawing else 2
        while layer and idle < _PATIENCE * effort and (drawing or best.cost):
            children: _Pool = defaultdict(list)
            for node in layer:
                piles, cost, length, place = node.piles, node.cost, node.length, len(expanded)
                expanded.append(node)
                for change, moves, step in mover.offers(piles):
                    children[cost + change].append((length + moves, place, (step,)))
                if drawing and (draw := mover.draw(piles)):
                    draws[draw[0]].append((length + len(draw[1]), place, draw[1]))
                yield
            layer = yield from self._choose(children, self._width * effort)
            idle += 1
            if layer and layer[0].cost < best.cost:
                best, idle = layer[0], 0
        return best

    def _choose(self, pool: _Pool, width: int) -> Generator[None, None, list[Node]]:
        """The cheapest new positions. Those of one cost tend to be alike, so only the nearest is kept."""
        mover, seen, layer = self._mover, self._seen, list[Node]()
        for tried, cost in enumerate(sorted(pool), 1):
            for length, place, steps in sorted(pool[cost]):
                parent = self._expanded[place]
                piles = parent.piles
                for step in steps:
                    piles = mover.after(piles, step)
                if (key := mover.key(piles)) not in seen:
                    seen.add(key)
                    layer.append(Node(piles, cost, length, parent, steps))
                    break
            if len(layer) == width:
                break
            if not tried % 10:  # Together these take about as long as expanding a position.
                yield
        return layer
