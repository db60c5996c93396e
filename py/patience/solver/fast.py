"""The fast searches. Each cuts corners, so when one gives up that proves nothing."""

from collections.abc import Callable, Iterator
from heapq import nsmallest
from itertools import islice, takewhile

from patience.engine.cards import KING
from patience.engine.moves import REDEAL, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.models import board, placing, sorting, stretch
from patience.models.board import weights as board_weights
from patience.models.board.guided import Guided, hasty_stepper
from patience.models.board.steps import Stepper
from patience.models.sorting import costs as sorting_costs
from patience.models.sorting.problem import Sorting
from patience.models.sorting.steps import Mover
from patience.search.beam import beam
from patience.search.best_first import best_first
from patience.search.problem import Node, Problem, first_goal, steps_of
from patience.search.restarts import growing, restarts
from patience.search.work import Work

_LAST_BUDGET = 40_000
"""Positions for a run on the board, which keeps its queues within about 50 MB."""
_STRETCH_EFFORTS, _SPREAD, _UNBROKEN = (150, 400, 1_200), 30, 50
"""Positions between two reshuffles; one in so many goes on to the next; and the factor without any."""
_PLACING_WIDTHS = (6, 24, 80, 240, 700, 2_000)


def sorting_beam(problem: Problem[Node], width: int) -> Iterator[Node]:
    return beam(problem, width, stall=8, finish=2)


def search_sorting(position: Position) -> Work[list[Move] | None]:
    def run(weights: sorting_costs.Weights, width: int, _attempt: int) -> Work[list[Move] | None]:
        problem = Sorting(Mover(position.variant, weights), position.piles)
        win = yield from first_goal(problem, sorting_beam(problem, width))
        return win and problem.to_moves(win)

    return restarts(run, sorting_costs.SORTING.of(position.variant), growing(5, 200), spread=20)


def search_placing(position: Position) -> Work[list[Move] | None]:
    def run(weights: placing.Weights, width: int, _attempt: int) -> Work[list[Move] | None]:
        problem = placing.Placing(position, weights, position[STOCK])
        win = yield from first_goal(problem, beam(problem, width))
        return win and list(problem.to_moves(win))

    return restarts(run, placing.PLACING.of(position.variant), _PLACING_WIDTHS, spread=10)


def search_stretches(position: Position) -> Work[list[Move] | None]:
    """Each run looks further between two reshuffles, and tries more of the ways to come to one."""
    for effort in _STRETCH_EFFORTS:
        if line := (yield from _through_reshuffles(position, effort)):
            return line
    return None


def _through_reshuffles(position: Position, effort: int) -> Work[list[Move] | None]:
    problem, met = stretch.Stretch(position, draws=True), []
    nodes = best_first(problem)
    for node in islice(filter(None, nodes), effort if position.variant.reshuffle else effort * _UNBROKEN):
        if node.position.won:
            return steps_of(node.path)
        met.append(node)
        if len(met) % problem.batch == 0:
            yield
    for node in nsmallest(effort // _SPREAD * position.may_reshuffle, met, key=lambda node: node.cost):
        if rest := (yield from _through_reshuffles(node.position.play(REDEAL), effort)):
            return [*steps_of(node.path), REDEAL, *rest]
    return None


def steppers_by_base(position: Position, weights: board_weights.Weights) -> list[Stepper]:
    """Just one, unless the player has yet to choose the base. Then the likeliest comes first."""
    if position.base or not position.variant.has_base:
        return [hasty_stepper(position.variant, None)]
    steppers = (hasty_stepper(position.variant, base) for base in range(1, KING + 1))
    return sorted(steppers, key=lambda stepper: Guided(position, stepper, weights).opening_cost())


def search_board(position: Position) -> Work[list[Move] | None]:
    """Two runs in three are eager. It gives up once a run that is not has tried everything."""
    weights = board_weights.BOARD.of(position.variant)
    steppers = steppers_by_base(position, weights)

    def run(weights: board_weights.Weights, budget: int, attempt: int) -> Work[list[Move] | None]:
        for stepper in list(steppers):
            eager = attempt % 3 != 1
            problem = Guided(position, stepper, weights, eager=eager, seed=attempt)
            nodes = best_first(problem)
            if win := (yield from first_goal(problem, islice(nodes, budget))):
                return problem.to_moves(win)
            if not eager and not list(islice(nodes, 1)):
                steppers.remove(stepper)
        return None

    budgets = growing(weights.first_budget // len(steppers), _LAST_BUDGET)
    return restarts(run, weights, takewhile(lambda _: steppers, budgets), spread=40)


FAST: dict[Callable[[Variant], bool], Callable[[Position], Work[list[Move] | None]]] = {
    stretch.covers: search_stretches,
    sorting.covers: search_sorting,
    placing.covers: search_placing,
    board.covers: search_board,
}


def find_win(position: Position) -> Work[list[Move] | None]:
    """Runs each search whose model covers the rules, one after another."""
    for covers, search in FAST.items():
        if covers(position.variant) and (line := (yield from search(position))):
            return line
    return None
