"""A short best-first search for the best way to reveal a card.

It goes on past a reveal, with the blank unplayable, to see what else each way is sure to make possible.
"""

from collections.abc import Generator
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from patience.adviser.budget import Budget
from patience.adviser.view import BLANK, HIDDEN_BLANK, View
from patience.engine.cards import CARDS
from patience.engine.variant import Variant
from patience.solver.board import ACT, DRAWING, Board, BoardMove, BoardState, state_of
from patience.solver.hunt import Path, steps_of
from patience.solver.pruning import sound_pruning
from patience.solver.steps import Stepper

from .judge import Judge
from .survey import set_of
from .weights import SCALE, Weights

DRAW_STEP = (ACT, DRAWING, 0)

_MOST_POSITIONS = 1_000
"""How far the search goes while it has found no way at all."""
_DAWDLING = 20 * SCALE
"""Lines yet to reveal a card are put off by this much, since most only shuffle cards about."""
_CROWDING = SCALE
"""Each look past a reveal puts off the next by this much, so that no one way takes all the effort."""
_BETWEEN_PAUSES = 8


@dataclass(slots=True)
class Way:
    """A line as far as its first reveal, and the best that was found to follow it."""

    path: Path
    state: BoardState
    cost: float = inf
    end: BoardState = ()
    whole_path: Path = None
    looks: int = 0


class Node(NamedTuple):
    state: BoardState
    path: Path
    spent: int
    """The cost of its steps, and of the state at its first reveal."""
    way: Way | None


@lru_cache(maxsize=4)
def _tools(variant: Variant, weights: Weights, base: int | None, *, blind: bool) -> tuple[Stepper, Judge]:
    pruning = sound_pruning(variant)
    board = Board(variant, pruning._replace(folded_draws=False) if blind else pruning)
    return Stepper(board), Judge(board, weights, base)


class Lookahead:
    def __init__(self, view: View, weights: Weights) -> None:
        position, self._weights = view.position, weights
        self._start, self.unseen = state_of(position), set_of(view.unseen)
        stock = self._start[0]
        self._stepper, self.judge = _tools(
            position.variant, weights, position.base, blind=HIDDEN_BLANK in stock
        )
        self.board = self._stepper.board
        self.draws_blind = stock[-1:] == bytes([HIDDEN_BLANK])
        self.ways: list[Way] = []
        self._queue: list[tuple[int, int, Node]] = []
        self._order = count()
        self._least_spent: dict[bytes, float] = {}

    def safe_steps(self) -> list[BoardMove]:
        return steps_of(self._after_safe_steps(Node(self._start, None, 0, None)).path)

    def run(self, budget: Budget) -> Generator[None, None, list[BoardMove]]:
        """A win, or else the best way to a reveal, or else, if time ran out, the best line seen."""
        self._queue.append((0, next(self._order), Node(self._start, None, 0, None)))
        looked, quiet = 0, list[tuple[int, int, Path]]()
        while self._queue and looked < (self._weights.effort if self.ways else _MOST_POSITIONS):
            node = self._after_safe_steps(heappop(self._queue)[2])
            if self.board.homes[node.state[self.board.foundations]].won:
                return steps_of(node.path)
            key = self.judge.key(node.state)
            if self._least_spent.get(key) == -inf:
                continue
            self._least_spent[key] = -inf
            if not node.way and BLANK in key:
                now, _ = self.judge.costs(node.state, self.unseen, committing=True)
                node = Node(node.state, node.path, node.spent + now, Way(node.path, node.state))
            cost = node.spent + sum(self.judge.costs(node.state, self.unseen, committing=not node.way))
            if way := node.way or (Way((node.path, DRAW_STEP), node.state) if self.draws_blind else None):
                self._credit(way, node, cost)
            else:
                quiet.append((cost, looked, node.path))
            self._expand(node)
            looked += 1
            if not budget.spend(1):
                break
            if looked % _BETWEEN_PAUSES == 0:
                yield
        if self.ways:
            return steps_of(min(self.ways, key=lambda way: way.cost).path)
        return steps_of(min(quiet)[2]) if self._queue else []

    def _credit(self, way: Way, node: Node, cost: int) -> None:
        if not way.looks:
            self.ways.append(way)
        way.looks += 1
        if cost < way.cost:
            way.cost, way.end, way.whole_path = cost, node.state, node.path

    def _after_safe_steps(self, node: Node) -> Node:
        board, (state, path, spent, way) = self.board, node
        while step := board.safe_step(state, board.homes[state[board.foundations]]):
            state, path = board.after(state, step), (path, step)
        return node if path is node.path else Node(state, path, spent, way)

    def _expand(self, node: Node) -> None:
        board, judge, least_spent, (state, path, spent, way) = self.board, self.judge, self._least_spent, node
        spent += self._weights.later[0] if way else self._weights.now[0]
        for step in self._stepper.steps(state, board.homes[state[board.foundations]]):
            # Only a card that is in view, on an open stock, can be drawn without ending the line.
            if step[0] == ACT and not (step == DRAW_STEP and state[0][-1] in CARDS):
                continue
            after = board.after(state, step)
            key = judge.key(after)
            least = least_spent.get(key, inf)
            if least == -inf or (way and spent >= least):
                continue
            now, later = judge.costs(after, self.unseen, committing=not way)
            if way:
                child, delay = Node(after, (path, step), spent, way), _CROWDING * way.looks
            elif BLANK in key:
                child, delay = Node(after, (path, step), spent + now, Way((path, step), after)), 0
            else:
                child, delay = Node(after, (path, step), spent, None), now + _DAWDLING
            if child.spent < least:
                least_spent[key] = child.spent
                heappush(self._queue, (child.spent + later + delay, next(self._order), child))
