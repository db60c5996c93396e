"""Gets as far as the cards in view allow, and then draws or reshuffles."""

from itertools import islice

from patience.engine.moves import DRAW, REDEAL, Move
from patience.models.stretch import Stretch
from patience.search.best_first import best_first
from patience.search.problem import steps_of
from patience.search.work import Work

from .budget import Budget
from .view import View

_EFFORT = 1_500


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    problem = Stretch(view.filled(), draws=False)
    best, nodes = problem.start, best_first(problem)
    for node in islice(filter(None, nodes), _EFFORT):
        # Before a reshuffle, nothing counts but the cards that it will leave alone.
        gains = node.position.progress > best.position.progress
        best = node if gains or (not view.position.variant.reshuffle and node.cost < best.cost) else best
        if node.position.won or not (yield from budget.tick()):
            break
    onward = [move for move in (DRAW, REDEAL) if move in best.position.moves()]
    return steps_of(best.path) + onward[:1]
