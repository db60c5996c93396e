"""Chooses between the adviser's line and one that is known to win."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from patience.engine.cards import count_face_down
from patience.engine.moves import Move
from patience.engine.position import Position

from .knowledge import Knowledge


class Hint(NamedTuple):
    line: tuple[Move, ...]
    """The move to make, and those that are meant to follow it."""
    peeked: bool = False
    """Whether it is the solver's, because the adviser's is not known to keep the win."""

    @property
    def move(self) -> Move:
        return self.line[0]


def end_of(position: Position, line: Sequence[Move]) -> Position:
    return list(accumulate(line, Position.play, initial=position))[-1]


def hints_along(position: Position, line: Sequence[Move], *, peeked: bool = False) -> dict[Position, Hint]:
    """A hint for each position on the way, so that a plan once begun is seen through."""
    path = accumulate(line, Position.play, initial=position)
    return {
        here: Hint(tuple(line[place:]), peeked) for place, here in zip(range(len(line)), path, strict=False)
    }


def winning_hints(position: Position, advice: Sequence[Move], knowledge: Knowledge) -> dict[Position, Hint]:
    """The advice if it is known to keep the win, and otherwise the known win as far as its next gain."""
    end = end_of(position, advice)
    if advice and knowledge.verdict(end) == "winnable":
        knowledge.learn_win(position, [*advice, *knowledge.line(end)])
        return hints_along(position, advice)
    line = to_next_gain(position, knowledge.line(position))
    hints = hints_along(position, line, peeked=True)
    for (here, hint), advised in zip(hints_along(position, advice).items(), line, strict=False):
        if hint.move != advised:
            break
        hints[here] = hint
    return hints


def to_next_gain(position: Position, line: Sequence[Move]) -> Sequence[Move]:
    hidden = _face_down(position)
    for count, after in enumerate(accumulate(line, Position.play, initial=position)):
        if after.progress > position.progress or _face_down(after) < hidden:
            return line[:count]
    return line


def _face_down(position: Position) -> int:
    return sum(map(count_face_down, position.piles))
