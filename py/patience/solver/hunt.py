"""The fast search: best first, cutting corners. It may say only *winnable*.

Positions wait in one queue for each stage of the game, and the queues are served in turn, so that an early
choice is looked at again however good the later positions seem.
"""

from collections import defaultdict
from collections.abc import Generator
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from patience.engine.moves import Move
from patience.engine.position import Position

from .board import ACT, DRAWING, BoardMove, BoardState
from .guide import Guide
from .homes import Homes
from .proof import BATCH
from .steps import Stepper
from .weights import Weights

Path: TypeAlias = "tuple[Path, BoardMove] | None"
Entry: TypeAlias = tuple[int, int, BoardState, Path, int, BoardMove | None]
"""An estimate, a tie-break, a state, the way to it and its length, and a step from it.

The step is not made until its turn comes, and most never are.
"""


class Hunt:
    def __init__(
        self, position: Position, stepper: Stepper, weights: Weights, *, eager: bool, seed: int = 0
    ) -> None:
        """An eager hunt plays to a foundation whenever it can. Any seed but 0 gives it whims of its own."""
        self._position, self._stepper, self._board = position, stepper, stepper.board
        self._width = max(1, round(weights.width))
        self._forced = self._only_step_home if eager else self._board.safe_step
        self._start = self._board.start(position)
        self._homes = self._board.homes[self._start[self._board.foundations]]
        self._guide = Guide(self._board, weights, self._homes.base, seed)
        self.best = 0
        """The most cards that have been got home."""

    def opening_score(self) -> int:
        return self._guide.rate(self._start, self._homes, [], 0)[0]

    def run(self) -> Generator[None, None, list[Move] | None]:
        """Pauses after each `BATCH` of positions. Returns a winning line, or None if it runs out of steps."""
        board, rate = self._board, self._guide.rate
        queues: defaultdict[int, list[Entry]] = defaultdict(list)
        queues[0].append((0, 0, self._start, None, 0, None))
        seen: set[bytes] = set()
        order, pause = count(0, -1), BATCH
        while queues:
            stage = min(queues)
            while stage <= 0:
                queue, turns, score = queues.get(stage), self._width, 0
                while queue and (turns > 0 or queue[0][0] < score):
                    _, _, state, path, depth, step = heappop(queue)
                    state, homes, path, fills = self._arrive(state, path, step)
                    if homes.won:
                        return board.spell(self._position, steps_of(path))
                    if (key := board.key(state, homes)) not in seen and not board.is_buried(state, step):
                        seen.add(key)
                        turns, depth = turns - 1, depth + 1
                        if homes.count > self.best:
                            self.best = homes.count
                        steps = fills or self._steps(state, homes, path)
                        score, rated = rate(state, homes, steps, depth)
                        for estimate, later, step in rated:
                            heappush(queues[later], (estimate, next(order), state, path, depth, step))
                    if not (pause := pause - 1):
                        pause = BATCH
                        yield
                if queue == []:
                    del queues[stage]
                stage += 1
        return None

    def _arrive(
        self, state: BoardState, path: Path, step: BoardMove | None
    ) -> tuple[BoardState, Homes, Path, list[BoardMove]]:
        """Takes a step, and any foundation moves that are not worth a place in the queue."""
        board, foundations = self._board, self._board.foundations
        taken_back = step is not None and foundations.start <= step[0] < foundations.stop
        while True:
            if step:
                state, path = board.after(state, step), (path, step)
            homes = board.homes[state[foundations]]
            if (
                (fills := self._stepper.fills(state))
                or taken_back
                or not (step := self._forced(state, homes))
            ):
                return state, homes, path, fills

    def _steps(self, state: BoardState, homes: Homes, path: Path) -> list[BoardMove]:
        """Leaves out second thoughts: steps that could have come before the last, or in its place."""
        if path and path[1] == (ACT, DRAWING, 0):
            return self._stepper.steps_after_a_draw(state, homes)
        steps = self._stepper.steps(state, homes)
        if not path or path[1][0] < 0:
            return steps
        source, pile, cards = path[1]
        if source in (foundations := self._board.variant.foundations) and pile in foundations:
            # A card changes foundations only to make way for another.
            steps = [step for step in steps if step[0] >= 0 and step[1] in (source, pile)]
        return [step for step in steps if step[0] != pile or step[2] != cards]

    def _only_step_home(self, state: BoardState, homes: Homes) -> BoardMove | None:
        """A move to a foundation that no other card or foundation competes for, or else a safe one."""
        wanted = homes.wanted
        fitting = [
            pile for pile in self._board.variant.free_piles if state[pile] and state[pile][-1] in wanted
        ]
        if not fitting:
            return None
        choices = [wanted[state[pile][-1]] for pile in fitting]
        for pile, targets in zip(fitting, choices, strict=True):
            if len(targets) == 1 and choices.count(targets) == 1:
                return pile, targets[0], 1
        return self._board.safe_step(state, homes)


def steps_of(path: Path) -> list[BoardMove]:
    steps = []
    while path:
        path, step = path
        steps.append(step)
    return steps[::-1]
