"""Finds the moves that finish a game which is already decided."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from patience.engine.moves import Move, transfer
from patience.engine.position import Position
from patience.engine.routes import run_length
from patience.engine.scoring import Score, Scoring
from patience.engine.transfers import homeward
from patience.engine.zones import RESERVE, WASTE
from patience.models import safety

from .plays import stock_move

_DEAD_ENDS = 6
"""How often to back up and try a rival card. This runs after every move, so it must give up quickly."""


def finishing_moves(position: Position, scoring: Scoring | None, score: Score) -> list[Move]:
    """A win by foundation moves alone, or by those and going through a stock that has no limit.

    No move of it lowers the score.
    """
    if not safety.covers(position.variant) or (position.variant.has_base and position.base is None):
        return []
    may_draw = _only_the_stock_is_unsorted(position)
    # Where a redeal may cost, the waste's cards wait on the tableau instead of coming round again.
    next_moves = partial(_next_moves, may_draw=may_draw, may_build=scoring is not None)
    seen = {position}
    line: list[Move] = []
    trail = [(position, score, next_moves(position))]
    dead_ends = 0
    advancing = True
    while trail and dead_ends < _DEAD_ENDS:
        position, score, moves = trail[-1]
        if position.won:
            return line
        move = next(moves, None)
        if move is None:
            dead_ends += advancing
            advancing = False
            trail.pop()
            del line[-1:]
        elif (after := position.play(move)) not in seen:
            later = scoring.after(score, position, move, after) if scoring else score
            if not is_worse(scoring, later, score):
                advancing = True
                seen.add(after)
                line.append(move)
                trail.append((after, later, next_moves(after)))
    return []


def is_worse(scoring: Scoring | None, score: Score, than: Score) -> bool:
    return scoring is not None and scoring.best(score.points, than.points) != score.points


def _next_moves(position: Position, *, may_draw: bool, may_build: bool) -> Iterator[Move]:
    """The cards that could go on the shortest foundation that has any, so that all grow evenly."""
    variant, piles = position.variant, position.piles
    names = variant.names
    if position.obligations():
        return
    if options := list(homeward(position)):
        lowest = min((target for _, target in options), key=lambda target: len(piles[target]))
        yield from (transfer(names[source], names[target]) for source, target in options if target == lowest)
    elif may_draw:
        builds = [transfer(WASTE, names[pile]) for pile in variant.tableau] if may_build else []
        yield from islice((move for move in builds if not position.refusal(move)), 1)
        if not position.refusal(move := stock_move(position)):
            yield move


def _only_the_stock_is_unsorted(position: Position) -> bool:
    variant, piles = position.variant, position.piles
    build = variant.tableau_zone.build
    return bool(
        build
        and variant.redeal
        and variant.redeal.limit is None
        and not any(piles[reserve] for reserve in variant.piles_of(RESERVE))
        and all(run_length(build, piles[pile]) == len(piles[pile]) for pile in variant.tableau)
    )
