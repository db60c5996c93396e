"""The complete search: depth first, with sound pruning alone. Only this one may say *lost*."""

from collections.abc import Generator

from patience.engine.moves import Move
from patience.engine.position import Position

from .board import Board, BoardMove, BoardState
from .pruning import Pruning
from .steps import Stepper

BATCH = 50
"""How many positions a search looks at between pauses."""

_BYTES_A_KEY = 110
_BYTES_A_FRAME = 900
"""What remembering a position costs beyond its key's own length, and what a level of the stack costs."""


class OutOfMemory(Exception):
    """The search has filled its allowance, so it can prove nothing."""


def prove(position: Position, pruning: Pruning, memory: int) -> Generator[None, None, list[Move] | None]:
    """Pauses after each `BATCH` of positions. Returns a winning line, or None if there is none."""
    board = Board(position.variant, pruning)
    stepper = Stepper(board)
    all_homes, foundations = board.homes, board.foundations
    seen: set[bytes] = set()
    # Each level holds a state, the steps that led to it from the level below, and those left to try.
    stack: list[tuple[BoardState, list[BoardMove], list[BoardMove]]] = []
    state, taken, pause = board.start(position), list[BoardMove](), BATCH
    while True:
        homes, step = all_homes[state[foundations]], taken[0] if taken else None
        while (
            not (steps := stepper.fills(state))
            and pruning.safe_moves
            and (safe := board.safe_step(state, homes))
        ):
            taken.append(safe)
            state = board.after(state, safe)
            homes = all_homes[state[foundations]]
        if homes.won:
            return board.spell(position, [each for _, path, _ in stack for each in path] + taken)
        key = board.key(state, homes)
        if key not in seen:
            seen.add(key)
            memory -= len(key) + _BYTES_A_KEY
            steps = [] if board.is_buried(state, step) else steps or stepper.steps(state, homes)
            if step and len(taken) == 1:
                steps = _worth_trying(board, state, step, steps)
            stack.append((state, taken, steps[::-1]))
        while stack and not stack[-1][2]:
            stack.pop()
        if not stack:
            return None
        taken = [stack[-1][2].pop()]
        state = board.after(stack[-1][0], taken[0])
        if not (pause := pause - 1):
            if memory < len(stack) * _BYTES_A_FRAME:
                raise OutOfMemory
            pause = BATCH
            yield


def _worth_trying(
    board: Board, state: BoardState, last: BoardMove, steps: list[BoardMove]
) -> list[BoardMove]:
    """Leaves out the steps that could have come in place of the last, or before it."""
    if board.pruning.no_detours:
        steps = [step for step in steps if step[0] != last[1]]
    homes = board.variant.foundations
    if not board.pruning.one_order or last[1] in homes:
        return steps
    touched, moved = (*last[:2], *homes), state[last[1]][-1]
    return [step for step in steps if state[step[0]][-1] >= moved or step[0] in touched or step[1] in touched]
