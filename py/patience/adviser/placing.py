"""Lays the stock's card where it costs least, and sends home whatever can go."""

from patience.engine.moves import Move
from patience.engine.zones import STOCK
from patience.models.placing import Placing, Weights
from patience.search.beam import beam
from patience.search.work import Work
from patience.weights import WeightSets

from .budget import Budget
from .view import View

BLIND_PLACING = WeightSets("blind-placing", Weights, lambda _: "all")
_WIDTH = 8


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    position = view.position
    problem = Placing(position, BLIND_PLACING.of(position.variant), position[STOCK][-1:])
    nodes = list(beam(problem, _WIDTH))
    yield from budget.tick(len(nodes))
    return list(problem.to_moves(min(filter(problem.is_at_rest, nodes), key=lambda node: node[4])))
