"""A complete search of the model. It drops a node only if that is lost, or others offer all that it does."""

from collections.abc import Container, Generator, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from ..proof import OutOfMemory
from .costs import Costs
from .deadlock import deadlocked
from .model import EVERY_CARD, Model, Node, Step
from .routes import reached
from .unwinding import Unwinding, unwinds
from .weights import Weights

Queues: TypeAlias = dict[int, list[tuple[int, int, Node]]]

_NODES_A_PAUSE = 25
_BYTES_A_NODE = 500


def find_win(
    model: Model, weights: Weights, memory: int, refused: Container[Step] | None = None
) -> Generator[None, None, Node | None]:
    """Pauses often. Returns a node with every card out, or None if none can be reached.

    Nodes with the same cards out differ only in what the stock can still bring. A win goes through one of
    those chances first, so a node adds nothing if each of its own is shared by a node already kept.

    Given steps that the game has `refused`, it also drops every step that has no route, and proves nothing.
    """
    start, rate = model.start, Costs(model, weights).rate
    tests_deadlock = not model.variant.fill
    too_late = Unwinding(model).too_late if unwinds(model.variant) else None
    chances: dict[tuple[int, int, tuple[int, ...]], int] = {}
    queues: Queues = {0: [(0, 0, start)]}
    order = count(0, -1)
    nodes = _in_turn(queues)
    if refused is not None:
        nodes = filter(None, (reached(model.seats, node) for node in nodes))
    for tried, node in enumerate(nodes, 1):
        if node.out == EVERY_CARD:
            return node
        if not (tests_deadlock and model.has_buried(node) and deadlocked(model, node)):
            for after in model.steps(node):
                if (refused and (node.out, after.card) in refused) or (too_late and too_late(after)):
                    continue
                key, reach = (after.out, after.roots, after.least), model.reach(after)
                if reach & ~(known := chances.get(key, 0)):
                    chances[key] = known | reach
                    memory -= _BYTES_A_NODE
                    queue, cost = rate(after)
                    heappush(queues.setdefault(queue, []), (cost, next(order), after))
        if not tried % _NODES_A_PAUSE:
            if memory < 0:
                raise OutOfMemory
            yield
    return None


def _in_turn(queues: Queues) -> Iterator[Node]:
    """The cheapest of each queue in turn, so that nodes which have spent the stock crowd out no others."""
    while queues:
        for name in sorted(queues):
            *_, node = heappop(queues[name])
            if not queues[name]:
                del queues[name]
            yield node
