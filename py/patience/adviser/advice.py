"""Asks a planner, and makes sure that its line is legal, ends at a reveal and leads somewhere new."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from patience.engine.moves import REDEAL, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.models import placing as placing_model
from patience.models import sorting as sorting_model
from patience.models import stretch as stretch_model
from patience.search.work import Work, finished

from . import chains, one_pack, pairs, piles, placing, plain, sorting, stretch
from .budget import Budget
from .endgame import solved
from .view import View, look, reveals, view_of

Planner = Callable[[View, Budget], Work[list[Move]]]
"""Pauses every millisecond or so. Returns its best line, even if the budget is spent, or no moves.

The line may run on past a reveal, and is cut there. One that reveals nothing must end somewhere new.
"""

PLANNERS: dict[Callable[[Variant], bool], Planner] = {
    stretch_model.covers: stretch.plan,
    one_pack.covers: one_pack.plan,
    sorting_model.covers: sorting.plan,
    placing_model.covers: placing.plan,
    chains.covers: chains.plan,
    pairs.covers: pairs.plan,
    piles.covers: piles.plan,
}


def planner_for(variant: Variant) -> Planner:
    return next((plan for covers, plan in PLANNERS.items() if covers(variant)), plain.plan)


class Advice(NamedTuple):
    moves: list[Move]
    """They end no later than the first that reveals a card. There are none when no useful move is left."""
    positions: int
    """How many positions were looked at."""


def advise(
    position: Position,
    earlier: Sequence[Position] | None = (),
    seconds: float | None = None,
    *,
    positions: int | None = None,
) -> Advice:
    """The best play from what has been seen: the face-up cards here, and in the game's earlier positions.

    Without `seconds`, the result is the same on every machine.
    """
    budget = Budget(seconds, positions)
    return finished(advising(view_of(position, list(earlier or ())), budget))


def advising(view: View, budget: Budget) -> Work[Advice]:
    """The same work in slices."""
    return _first_advice(view, budget, solved, planner_for(view.position.variant), plain.plan)


def planning(view: View, budget: Budget) -> Work[Advice]:
    """Advice that never asks the solver, even with every card in view."""
    return _first_advice(view, budget, planner_for(view.position.variant), plain.plan)


def _first_advice(view: View, budget: Budget, *planners: Planner) -> Work[Advice]:
    for plan in () if view.position.won else planners:
        if moves := _checked(view, (yield from plan(view, budget))):
            return Advice(moves, budget.positions)
    return Advice([], budget.positions)


def play_out(position: Position, positions: int | None = None) -> Work[list[Move] | None]:
    """Follows the advice with no undo. Returns its moves if they win."""
    end, line = yield from following(position, (), positions)
    return line if end.won else None


def following(
    position: Position, earlier: Sequence[Position] = (), positions: int | None = None
) -> Work[tuple[Position, list[Move]]]:
    """Where the advice leads, and by which moves, with at most so many positions for each decision."""
    path, line, view = [*earlier, position], [], view_of(position, earlier)
    while moves := (yield from advising(view, Budget(positions=positions))).moves:
        for move in moves:
            path.append(path[-1].play(move))
        line += moves
        view = view_of(path[-1], path[:-1], view.visited.union(map(look, path[-len(moves) :])))
        yield
    return path[-1], line


def _checked(view: View, line: list[Move]) -> list[Move]:
    """Each piece of advice ends in a position that the game has not been in, so advice never loops."""
    position, kept = view.position, 0
    for count, move in enumerate(line, 1):
        position = position.play(move)
        if reveals(position) or position.won or (move == REDEAL and position.variant.reshuffle):
            return line[:count]
        if view.is_new(position):
            kept = count
    return line[:kept]
