"""A line of play as one number. Each move is its place among the legal ones, in the order of their notation.

That takes about four bits a move, and no number can stand for an illegal line.
"""

from collections.abc import Iterable
from typing import NamedTuple

from patience.engine.dealing import LAST_DEAL
from patience.engine.moves import Move
from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.games import GAMES, parse
from patience.play.history import History
from patience.storage.fields import Damaged

from .envelope import named

MOST_MOVES = 3_000
"""In one link."""


class Line(NamedTuple):
    history: History
    number: int | None

    @property
    def length(self) -> int:
        return self.history.turns[-1].total


def written(line: Line, *, with_turns: bool) -> list[object]:
    """`with_turns` spends another bit on each move, to say whether an undo stops there."""
    history, digits = line.history, []
    position = opening = history.opening
    for turn in history.turns:
        for count, move in enumerate(turn.moves, 1):
            legal = _in_order(position)
            digits += [(legal.index(move), len(legal)), *[(count == len(turn.moves), 2)] * with_turns]
            position = position.play(move)
    dealt = line.number and opening.variant.deal(line.number) == opening
    start = str(opening.variant) if dealt else str(opening)
    return [start, line.number, line.length, f"{_number(reversed(digits)):x}"]


def read_line(values: object, *, with_turns: bool, most: int = MOST_MOVES) -> Line:
    """Raises ValueError."""
    fields = named(values, "start number length moves")
    start, number = fields.text("start"), fields.whole("number", 1, LAST_DEAL) if "number" in fields else None
    position = opening = (
        read_variant(start, GAMES).deal(number) if number and "\n" not in start else parse(start)
    )
    rest, turns = int(fields.text("moves"), 16), [list[Move]()]
    for _ in range(fields.whole("length", most=most)):
        if not (legal := _in_order(position)):
            raise Damaged("it goes on after the last legal move")
        rest, place = divmod(rest, len(legal))
        rest, ends_turn = divmod(rest, 2) if with_turns else (rest, True)
        turns[-1].append(legal[place])
        turns += [[]] if ends_turn else []
        position = position.play(legal[place])
    if rest or turns.pop():
        raise Damaged("its moves do not add up")
    return Line(History.replayed(opening, turns), number)


def _in_order(position: Position) -> list[Move]:
    return sorted(position.moves(), key=str)


def _number(digits: Iterable[tuple[int, int]]) -> int:
    """Each digit comes with its own base."""
    number = 0
    for digit, base in digits:
        number = number * base + digit
    return number
