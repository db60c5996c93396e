"""Reveals a card if it can, or else tidies the tableau and draws."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.solver.beam.moves import Mover, Step
from patience.solver.beam.spelling import spell

from ..budget import Budget
from ..endgame import solved
from ..planning import Planning
from ..view import View
from .styles import style_for
from .survey import Line, Survey

_SOLVER_EFFORT = 300
_DRAWS_TRIED = 24

# A mover remembers what piles cost, and most piles outlast a decision.
_mover = lru_cache(maxsize=1)(Mover)


def plan(view: View, budget: Budget) -> Planning:
    if moves := (yield from solved(view, budget, _SOLVER_EFFORT)):
        return moves
    position = view.position
    style = style_for(position.variant)
    mover = _mover(position.variant, style.weights)
    survey = Survey(mover, style, budget)
    # Advice to take a move back is confusing, so only the second, wider search may retrace the game's steps.
    lasts = yield from survey.run(position.piles, style.width, [piles for piles, _ in view.visited])
    if lasts and not survey.revealing:
        yield from survey.run(position.piles, 2 * style.width)
    if survey.revealing:
        return _spelled(position, mover, survey.revealing.steps)
    lines = sorted(survey.quiet, key=attrgetter("price"))
    if mover.may_draw(position.piles):
        return _spelled(position, mover, _best_draw(mover, lines[:_DRAWS_TRIED]))
    return _spelled(position, mover, lines[0].steps)


def _best_draw(mover: Mover, lines: list[Line]) -> list[Step]:
    """A space counts for nothing once it has been filled, so lines are compared after the draw."""
    draws = [
        (draw[0] + line.price - line.cost, [*line.steps, *draw[1]])
        for line in lines
        if (draw := mover.draw(line.piles))
    ]
    return min(draws)[1] if draws else []


def _spelled(position: Position, mover: Mover, steps: Iterable[Step]) -> list[Move]:
    piles, moves = position.piles, []
    for step in steps:
        moves += spell(position.variant, piles, step)
        piles = mover.after(piles, step)
    return moves
