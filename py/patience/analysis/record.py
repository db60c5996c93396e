"""A game under review: its positions, what the player could see in each, and what the coach would play."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from patience.adviser.advice import planning
from patience.adviser.budget import Budget
from patience.adviser.view import Look, View, look, view_of
from patience.engine.moves import REDEAL, Move, read_move
from patience.engine.position import Position
from patience.search.work import T, Work
from patience.solver import Result, Search

_TRIMMING = 150
"""Steps of shortening a winning line."""


class Record:
    def __init__(self, opening: Position, moves: Iterable[Move | str]) -> None:
        """Raises IllegalMove."""
        self.moves = [move if isinstance(move, Move) else read_move(move) for move in moves]
        self.path = list(accumulate(self.moves, Position.play, initial=opening))
        self.positions = 0
        """How many positions have been looked at, by every search."""
        self.advice: dict[int, list[Move]] = {}
        self._looks: list[Look] = list(map(look, self.path))
        self._views: dict[int, View] = {}

    def view(self, turn: int) -> View:
        if turn not in self._views:
            self._views[turn] = view_of(self.path[turn], self.path[:turn], frozenset(self._looks[:turn]))
        return self._views[turn]

    def is_blind(self, turn: int) -> bool:
        """Whether anything that is still to come was hidden at a turn."""
        return bool(self.view(turn).unseen) or self.path[turn].may_reshuffle

    def reveals(self, turn: int) -> bool:
        """Whether the move at a turn showed a card for the first time."""
        reshuffles = self.moves[turn] == REDEAL and self.path[turn].may_reshuffle
        return reshuffles or len(self.view(turn + 1).unseen) < len(self.view(turn).unseen)

    def advise(self, turn: int) -> Work[list[Move]]:
        """The coach's line, short of asking the solver. So it is what a careful player could find."""
        if turn not in self.advice:
            self.advice[turn] = yield from self.plan(self.view(turn))
        return self.advice[turn]

    def plan(self, view: View, positions: int | None = None) -> Work[list[Move]]:
        advice = yield from planning(view, Budget(positions=positions))
        self.positions += advice.positions + 1
        yield
        return advice.moves

    def counted(self, work: Work[T]) -> Work[T]:
        """Work that keeps no count of its own, but pauses once in about ten positions."""
        try:
            while True:
                yield next(work)
                self.positions += 10
        except StopIteration as end:
            result: T = end.value
            return result

    def is_advised(self, turn: int) -> Work[bool]:
        """Whether the move at a turn is the coach's own, or goes on with a line that it advised earlier."""
        for start in reversed(range(turn + 1)):
            if (yield from self.advise(start))[: turn + 1 - start] == self.moves[start : turn + 1]:
                return True
            if not start or self.reveals(start - 1):
                break
        return False

    def solve(self, position: Position, effort: int, *, shorten: bool = False) -> Work[Result]:
        search, trimming = Search(position), _TRIMMING * shorten
        try:
            while not search.done and (trimming if search.result.moves else search.positions < effort):
                trimming -= bool(search.result.moves)
                before = search.positions
                search.step(0)  # With no time at all, it does a single batch of work.
                self.positions += search.positions - before
                yield
            return search.result
        finally:
            search.cancel()

    def foreseeable(self, turn: int, line: Sequence[Move]) -> list[Move]:
        """As much of a line as could be planned at a turn. It ends once a new card shows."""
        return self.view(turn).until_reveal(line)
