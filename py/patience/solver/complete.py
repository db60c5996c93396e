"""The complete searches. Each returns a winning line, or None as a proof that there is none.

Once it has used the bytes that it is given, it raises `OutOfMemory`.
"""

from collections.abc import Callable
from functools import cache, reduce

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.rule import Rules
from patience.engine.variant import Variant
from patience.models import board, clearing, plain, seating
from patience.models.board.model import BoardModel
from patience.models.board.pruning import Pruning, sound_pruning
from patience.models.board.state import Board
from patience.models.board.steps import Stepper
from patience.models.seating.costs import SEATING
from patience.models.seating.model import Model, Node, Step
from patience.models.seating.problem import Seating
from patience.models.seating.replay import Replay
from patience.search.best_first import best_first
from patience.search.problem import first_goal, steps_of
from patience.search.uninformed import depth_first
from patience.search.work import Work, limited

_FIRST_RETREAT = 12
"""Moves."""
_ENDING_PAUSES = 10


def search_plainly(position: Position, memory: int) -> Work[list[Move] | None]:
    problem = plain.Plain(position)
    win = yield from first_goal(problem, best_first(problem), memory)
    return win and steps_of(win[1])


def search_board(position: Position, memory: int, pruning: Pruning | None = None) -> Work[list[Move] | None]:
    stepper = Stepper(Board(position.variant, pruning or sound_pruning(position.variant)))
    problem = BoardModel(position, stepper)
    win = yield from first_goal(problem, depth_first(problem), memory)
    return win and problem.to_moves(win)


def search_clearing(position: Position, memory: int) -> Work[list[Move] | None]:
    for model in clearing.models_for(position.variant):
        problem = model(position)
        if not (win := (yield from first_goal(problem, best_first(problem), memory))):
            return None
    return win and problem.to_moves(win)


def search_seating(position: Position, memory: int) -> Work[list[Move] | None]:
    """The model is a little easier than the game, so its losses are proofs, but a win must be replayed."""
    if not position.variant.has_base or position.base:  # It needs each card's place on its foundation.
        model = Model(position)
        if win := (yield from _seat(model, memory)):
            if line := (yield from _play_out(position, model, win, memory)):
                return line
        elif not model.seats.base_is_a_seat or not (
            yield from _seat(Model(position, base_returns=True), memory)
        ):
            return None
    return (yield from search_board(position, memory))


def _seat(model: Model, memory: int, refused: set[Step] | None = None) -> Work[Node | None]:
    problem = Seating(model, SEATING.of(model.variant), refused)
    return first_goal(problem, best_first(problem), memory)


def _play_out(position: Position, model: Model, win: Node | None, memory: int) -> Work[list[Move] | None]:
    """Where the game refuses a step, searches again without it, from ever further back."""
    here, back, line, refused = position, 0, list[Move](), set[Step]()
    while win or line:
        if win:
            replay, back = Replay(model, here), 0
            step = yield from replay.follow(win)
            line += replay.line
            # With nearly every card out, the rest is found at once.
            if (
                ending := (yield from limited(search_board(replay.position, memory), _ENDING_PAUSES))
            ) is not None:
                return line + ending
            if not step:
                break
            refused.add(step)
        else:
            back = 2 * back or _FIRST_RETREAT
            del line[-back:]
        model = Model(here := reduce(Position.play, line, position))
        win = yield from _seat(model, memory, refused)
    return None


COMPLETE: dict[Callable[[Variant], bool], Callable[[Position, int], Work[list[Move] | None]]] = {
    clearing.covers: search_clearing,
    seating.covers: search_seating,
    board.covers: search_board,
    plain.covers: search_plainly,
}


def prove(position: Position, memory: int) -> Work[list[Move] | None]:
    """Runs the first search whose model covers the rules."""
    if position.variant.reshuffle and not position.may_reshuffle:  # A rule that is spent is as good as none.
        position = Position(_without_reshuffle(position.variant), position.piles)
    return next(search for covers, search in COMPLETE.items() if covers(position.variant))(position, memory)


@cache
def _without_reshuffle(variant: Variant) -> Variant:
    rules = Rules(*(rule for rule in variant.rules if rule is not variant.reshuffle))
    return Variant(variant.game, variant.options, rules)
