"""The cost functions that have weights to fit, and how each is put to work."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from patience.adviser import one_pack, piles
from patience.adviser import sorting as blind_sorting
from patience.adviser.advice import following, planner_for
from patience.adviser.one_pack.costs import ONE_PACK
from patience.adviser.placing import BLIND_PLACING
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.models import board, placing, seating, sorting
from patience.models.board.guided import Guided
from patience.models.board.weights import BOARD
from patience.models.seating.costs import SEATING
from patience.models.seating.model import Model
from patience.models.seating.problem import Seating
from patience.models.sorting.costs import SORTING
from patience.models.sorting.problem import Sorting
from patience.models.sorting.steps import Mover
from patience.search.beam import beam
from patience.search.best_first import best_first
from patience.search.problem import Problem
from patience.search.work import finished
from patience.solver.fast import sorting_beam, steppers_by_base
from patience.weights import WeightSets

Weights: TypeAlias = Any
"""A model's named tuple."""


class Subject(NamedTuple):
    sets: WeightSets[Weights]
    covers: Callable[[Variant], bool]
    problem: Callable[[Position, Weights], Problem[Any]] | None = None
    """For the solver's costs, which can be fitted by ranking the nodes of this problem."""
    search: Callable[[Problem[Any]], Iterator[Any]] = best_first
    play: Callable[[Position, int], Position] | None = None
    """For costs that can be fitted by how far they get, with so many positions."""


def _guided(position: Position, weights: Weights) -> Guided:
    return Guided(position, steppers_by_base(position, weights)[0], weights)


def _furthest(opening: Position, positions: int) -> Position:
    problem, variant = _guided(opening, BOARD.of(opening.variant)), opening.variant
    nodes = best_first(problem)
    furthest = opening
    for state, *_ in filter(None, islice(nodes, positions)):
        if (reached := Position(variant, state[:-1])).progress > furthest.progress:
            furthest = reached
            if furthest.won:
                break
    return furthest


def _advised(opening: Position, positions: int) -> Position:
    return finished(following(opening, (), positions))[0]


SUBJECTS = {
    subject.sets.name: subject
    for subject in (
        Subject(SEATING, seating.covers, lambda opening, weights: Seating(Model(opening), weights)),
        Subject(
            SORTING,
            sorting.covers,
            lambda opening, weights: Sorting(Mover(opening.variant, weights), opening.piles),
            partial(sorting_beam, width=8),
        ),
        Subject(
            placing.PLACING,
            placing.covers,
            lambda opening, weights: placing.Placing(opening, weights, opening[STOCK]),
            partial(beam, width=16),
        ),
        Subject(
            BOARD, lambda variant: board.covers(variant) and not variant.pairing, _guided, play=_furthest
        ),
        Subject(piles.PILES, lambda variant: planner_for(variant) is piles.plan, play=_advised),
        Subject(ONE_PACK, lambda variant: planner_for(variant) is one_pack.plan, play=_advised),
        Subject(
            blind_sorting.BLIND_SORTING,
            lambda variant: planner_for(variant) is blind_sorting.plan,
            play=_advised,
        ),
        Subject(BLIND_PLACING, placing.covers, play=_advised),
    )
}
