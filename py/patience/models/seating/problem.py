"""The model as a problem to search. It drops a node only if that is lost or dominated."""

from collections.abc import Container, Iterator

from patience.search.problem import Child, Problem

from . import unwinding
from .costs import Costs, Weights
from .deadlock import deadlocked
from .model import EVERY_CARD, Model, Node, Step
from .routes import reached

_BYTES_A_NODE = 500


class Seating(Problem[Node]):
    """Nodes with the same cards out differ only in what the stock can still bring. A win goes through one of
    those chances first, so a node is dominated if each of its own is shared by a node already kept."""

    batch = 25

    def __init__(self, model: Model, weights: Weights, refused: Container[Step] | None = None) -> None:
        """Given steps that the game has `refused`, it drops any with no route too, and proves nothing."""
        self.start, self._model, self._refused = model.start, model, refused
        self._rate = Costs(model, weights).rate
        self._too_late = unwinding.Unwinding(model).too_late if unwinding.covers(model.variant) else None
        self._chances: dict[tuple[int, int, tuple[int, ...]], int] = {}

    def visit(self, node: Node) -> Node | None:
        model = self._model
        if not model.variant.fill and model.has_buried(node) and deadlocked(model, node):
            return None
        return node if self._refused is None else reached(model.seats, node)

    def expand(self, node: Node) -> Iterator[Child[Node]]:
        model, refused, too_late = self._model, self._refused, self._too_late
        for after in model.steps(node):
            if (refused and (node.out, after.card) in refused) or (too_late and too_late(after)):
                continue
            key, reach = (after.out, after.roots, after.least), model.reach(after)
            if reach & ~(known := self._chances.get(key, 0)):
                self._chances[key] = known | reach
                self.bytes_used += _BYTES_A_NODE
                yield *self._rate(after), after

    def is_goal(self, node: Node) -> bool:
        return node.out == EVERY_CARD
