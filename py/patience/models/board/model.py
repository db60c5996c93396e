"""The board as a problem to search, with sound pruning alone."""

from collections.abc import Iterable
from typing import TypeAlias

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.search.problem import Child, Path, Problem, steps_of

from .homes import Homes
from .state import BoardMove, BoardState
from .steps import Stepper

Node: TypeAlias = tuple[BoardState, "Path[BoardMove]", int, BoardMove | None]
"""A state, the steps to it, its depth, and a step that is yet to be made.

Once the node is visited that step has been made, and is None if any forced ones have followed it.
"""

_BYTES_A_KEY, _BYTES_A_LEVEL = 110, 1_300
"""What remembering a position costs beyond its key's own length, and what each step of depth costs."""


class BoardModel(Problem[Node]):
    def __init__(self, position: Position, stepper: Stepper) -> None:
        self._position, self._stepper, self._board = position, stepper, stepper.board
        self.start = self._board.start(position), None, 0, None
        self._seen: set[bytes] = set()
        self._depth = 0

    def visit(self, node: Node) -> Node | None:
        board, (state, path, depth, step) = self._board, node
        forced = step
        while True:
            if forced:
                state, path = board.after(state, forced), (path, forced)
            last, homes = forced, board.homes[state[board.foundations]]
            if self._stepper.fills(state) or not (forced := self._forced(state, homes, step)):
                break
        if (key := board.key(state, homes)) in self._seen or board.is_buried(state, step):
            return None
        self._seen.add(key)
        self.bytes_used += len(key) + _BYTES_A_KEY + (depth - self._depth) * _BYTES_A_LEVEL
        self._depth = depth
        return state, path, depth + 1, step if last is step else None

    def expand(self, node: Node) -> Iterable[Child[Node]]:
        board, (state, path, depth, last) = self._board, node
        steps = self._stepper.fills(state) or self._stepper.steps(
            state, board.homes[state[board.foundations]]
        )
        if last and board.pruning.no_detours:
            steps = [step for step in steps if step[0] != last[1]]
        if last and board.pruning.one_order and last[1] not in board.variant.foundations:
            touched, moved = (*last[:2], *board.variant.foundations), state[last[1]][-1]
            steps = [
                step
                for step in steps
                if state[step[0]][-1] >= moved or step[0] in touched or step[1] in touched
            ]
        return ((0, 0, (state, path, depth, step)) for step in steps)

    def is_goal(self, node: Node) -> bool:
        return self._board.homes[node[0][self._board.foundations]].won

    def to_moves(self, node: Node) -> list[Move]:
        return self._board.to_moves(self._position, steps_of(node[1]))

    def _forced(self, state: BoardState, homes: Homes, chosen: BoardMove | None) -> BoardMove | None:
        """A step to make at once, after the one that the search chose."""
        return self._board.safe_step(state, homes) if self._board.pruning.safe_moves else None
