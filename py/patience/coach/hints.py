"""Chooses between the adviser's line and one that is known to win."""

from collections.abc import Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from patience.engine.actions import Draw
from patience.engine.cards import count_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.zones import FOUNDATION, TABLEAU

from .knowledge import Knowledge


class Hint(NamedTuple):
    line: tuple[Move, ...]
    """The move to make, and those that are meant to follow it."""
    peeked: bool = False
    """Whether it is the solver's, because the adviser's is not known to keep the win."""

    tempting: Move | None = None
    """What a casual player would do here."""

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
    win = knowledge.line(position)
    # A reason looks along the hint's line, so that must end where the advice will be left.
    shared = [move for move, _ in takewhile(lambda pair: pair[0] == pair[1], zip(advice, win, strict=False))]
    return hints_along(position, to_next_gain(position, win), peeked=True) | hints_along(position, shared)


def to_next_gain(position: Position, line: Sequence[Move]) -> Sequence[Move]:
    hidden = _face_down(position)
    for count, after in enumerate(accumulate(line, Position.play, initial=position)):
        if after.progress > position.progress or _face_down(after) < hidden:
            return line[:count]
    return line


def beginners_hint(position: Position, hint: Hint, win: Sequence[Move]) -> Hint:
    """With endless passes the adviser looks through the whole stock first. A beginner plays as they go."""
    variant = position.variant
    if hint.move.source or not variant.redeal or variant.redeals is not None:
        return hint
    # One card at a time, every card comes round again, so a play seldom spoils the stock's order.
    if win and (win[0].source or variant.rules.one(Draw) != Draw(1)):
        return Hint(tuple(to_next_gain(position, win)), peeked=True)
    plays = (move for move in position.moves() if move.source and _is_plain_gain(position, move))
    return next((Hint((move,)) for move in plays), hint)


def _is_plain_gain(position: Position, move: Move) -> bool:
    after = position.play(move)
    from_the_side = not move.source.startswith((TABLEAU, FOUNDATION))
    return from_the_side or after.progress > position.progress or _face_down(after) < _face_down(position)


def _face_down(position: Position) -> int:
    return sum(map(count_face_down, position.piles))
