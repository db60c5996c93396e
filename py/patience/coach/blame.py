"""Tells a mistake from bad luck. docs/coach.md states the measure."""

from collections.abc import Callable, Generator, Sequence
from itertools import count
from random import Random

from patience.adviser.advice import following
from patience.adviser.view import View, reveals
from patience.engine.moves import Move
from patience.engine.position import Position

from .messages import MOST_SHUFFLES, Comparison

_HASTY = 12
"""The positions that the adviser may look at for each decision of a trial."""
_MARGIN = 1 / 13
"""The share of the goal by which one lost game must lead another to have got further."""


def until_reveal(view: View, line: Sequence[Move]) -> list[Move]:
    """As much of a line as is legal whatever the unseen cards are."""
    position = view.position
    for length, move in enumerate(line):
        if reveals(position) or position.refusal(move):
            return list(line[:length])
        position = position.play(move)
    return list(line)


def tried_on_shuffles(
    view: View,
    earlier: Sequence[Position],
    played: Sequence[Move],
    better: Sequence[Move],
    in_time: Callable[[], bool],
) -> Generator[None, None, Comparison]:
    """Plays on from each of two lines, with the unseen cards shuffled alike for both."""
    played_ahead = better_ahead = both_won = 0
    for shuffles in count(1):
        start = view.filled(bytes(Random(shuffles).sample(view.unseen, len(view.unseen))))
        one = yield from _end_of_game(start, earlier, played)
        other = yield from _end_of_game(start, earlier, better)
        played_ahead += _got_further(one, other)
        better_ahead += _got_further(other, one)
        both_won += one.won and other.won
        if shuffles == MOST_SHUFFLES or not in_time():
            break
    return Comparison(shuffles, played_ahead, better_ahead, both_won)


def _end_of_game(
    start: Position, earlier: Sequence[Position], line: Sequence[Move]
) -> Generator[None, None, Position]:
    path = [*earlier, start]
    for move in line:
        path.append(path[-1].play(move))
    return (yield from following(path[-1], path[:-1], _HASTY))[0]


def _got_further(one: Position, other: Position) -> bool:
    return not other.won and (one.won or one.progress - other.progress >= _MARGIN * one.variant.goal)
