"""What has been proved about the positions of one attempt."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.play.history import History

if TYPE_CHECKING:
    from patience.solver import Verdict


class Knowledge:
    def __init__(self) -> None:
        self._next: dict[Position, tuple[Move, Position]] = {}
        self.lost: set[Position] = set()
        self.dead_ends: set[Position] = set()
        self.tried: dict[Position, float] = {}
        """The longest that the solver has thought about each position."""

    def learn_win(self, position: Position, moves: Sequence[Move]) -> None:
        """Takes in a line after playing it through. Raises ValueError unless it wins.

        A position keeps the first move learned for it, and that always leads to a position known earlier.
        So following the moves can never go round in a circle.
        """
        path = list(accumulate(moves, Position.play, initial=position))
        if not path[-1].won:
            raise ValueError("the line does not win")
        for before, move, after in reversed(list(zip(path, moves, path[1:], strict=False))):
            self._next.setdefault(before, (move, after))

    def next_move(self, position: Position) -> Move | None:
        return self._next[position][0] if position in self._next else None

    def line(self, position: Position) -> list[Move]:
        moves = []
        while position in self._next:
            move, position = self._next[position]
            moves.append(move)
        return moves

    def verdict(self, position: Position) -> Verdict:
        if position in self._next or position.won:
            return "winnable"
        return "lost" if position in self.lost else "unknown"

    def bounds(self, history: History, end: int | None = None) -> tuple[int, int]:
        """Before `end`, the last turn proved winnable (or -1) and the first proved lost (or `end`).

        Every turn before a winnable one is winnable, and every turn after a lost one is lost.
        """
        verdicts = [self.verdict(turn.position) for turn in history.turns[:end]]
        last_winnable = max(
            (turn for turn, verdict in enumerate(verdicts) if verdict == "winnable"), default=-1
        )
        return last_winnable, verdicts.index("lost") if "lost" in verdicts else len(verdicts)

    def next_to_review(self, history: History, seconds: float, end: int) -> int | None:
        """The turn before `end` whose verdict would tell most about where the game was lost.

        The two ends come first, and then the gap is halved from each side. Turns between two that the
        solver could not decide are left alone, since they would most likely take as long to say as little.
        """
        winnable, lost = self.bounds(history, end + 1)
        gap = range(winnable + 1, min(lost, end))
        undecided = [turn for turn in gap if self.tried.get(history.turns[turn].position, 0) >= seconds]
        for turn in (end - 1, 0):
            if turn in gap and turn not in undecided:
                return turn
        walls = [turn for turn in undecided if turn > 0] or [gap.stop]
        stretch = range(max(gap.start, 1), walls[0]) or range(walls[-1] + 1, gap.stop)
        return stretch[len(stretch) // 2] if stretch else None
