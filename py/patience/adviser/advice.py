"""Asks a planner, and makes sure that its line is legal, ends at a reveal and leads somewhere new."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from patience.engine.moves import Move
from patience.engine.position import Position

from .budget import Budget
from .plain import plan_plainly
from .planners import PLANNERS
from .view import View, reveals, view_of

T = TypeVar("T")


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


def advising(view: View, budget: Budget) -> Generator[None, None, Advice]:
    """The same work in slices."""
    moves: list[Move] = []
    if not view.position.won:
        own = [planner.plan for planner in PLANNERS if planner.applies(view.position.variant)]
        for plan in (*own[:1], plan_plainly):
            if moves := _checked(view, (yield from plan(view, budget))):
                break
    return Advice(moves, budget.positions)


def play_out(
    position: Position, earlier: Sequence[Position] = ()
) -> Generator[None, None, list[Move] | None]:
    """Follows the advice with no undo. Returns its moves if they win."""
    end, line = yield from following(position, earlier)
    return line if end.won else None


def following(
    position: Position, earlier: Sequence[Position] = (), positions: int | None = None
) -> Generator[None, None, tuple[Position, list[Move]]]:
    """Where the advice leads, and by which moves, with at most so many positions for each decision."""
    path, line = [*earlier, position], []
    while moves := (yield from advising(view_of(path[-1], path[:-1]), Budget(positions=positions))).moves:
        for move in moves:
            path.append(path[-1].play(move))
        line += moves
        yield
    return path[-1], line


def finished(work: Generator[None, None, T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def _checked(view: View, line: list[Move]) -> list[Move]:
    """Each piece of advice ends in a position that the game has not been in, so advice never loops."""
    position, kept = view.position, 0
    for count, move in enumerate(line, 1):
        position = position.play(move)
        if reveals(position) or position.won:
            return line[:count]
        if view.is_new(position):
            kept = count
    return line[:kept]
