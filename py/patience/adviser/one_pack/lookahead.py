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
from patience.solver.homes import Homes
from patience.solver.hunt import Path, steps_of
from patience.solver.pruning import sound_pruning
from patience.solver.steps import Stepper

from .judge import Judge
from .survey import set_of
from .traits import TRAITS
from .weights import SCALE, Weights

DRAW_STEP = (ACT, DRAWING, 0)

_MOST_POSITIONS = 1_000
"""How far the search goes while it has found no way at all."""
_DAWDLING = 20 * SCALE
"""Lines yet to reveal a card are put off by this much, since most only shuffle cards about."""
_CROWDING = SCALE
"""Each look past a reveal puts off the next by this much, so that no one way takes all the effort."""
_BETWEEN_PAUSES = 8
_CLOSED = -inf
_STEP = TRAITS.index("step")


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
    key: bytes
    path: Path
    spent: int
    """The cost of its steps, and of the state at its first reveal."""
    cost: int
    """The same, and what lies ahead."""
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
        self.looks_through_first = self.draws_blind and self.judge.endless
        """With unlimited passes, it costs nothing to see the whole stock before choosing."""
        # The fewer cards are yet to come into play, the less there is to plan.
        waiting = len(view.unseen) + len(self._start[1]) + len(stock) - stock.count(HIDDEN_BLANK)
        self._effort = weights.effort * waiting // len(CARDS)
        self.ways: list[Way] = []
        self._queue: list[tuple[int, int, Node]] = []
        self._order = count()
        self._least_spent: dict[bytes, float] = {}

    def safe_steps(self) -> list[BoardMove]:
        return steps_of(self._after_safe_steps(self._start, None)[1])

    def run(self, budget: Budget) -> Generator[None, None, list[BoardMove]]:
        """A win, or else the best way to a reveal, or else the best line seen."""
        self._enqueue(self._node(self._start, self.judge.key(self._start), None, 0, None))
        looked, quiet = 0, list[Node]()
        while self._queue and looked < (self._effort if self.ways else _MOST_POSITIONS):
            node = heappop(self._queue)[2]
            state, path = self._after_safe_steps(node.state, node.path)
            if self._homes(state).won:
                return steps_of(path)
            if path is not node.path:
                node = self._node(state, self.judge.key(state), path, node.spent, node.way)
            if self._least_spent.get(node.key) == _CLOSED:
                continue
            self._least_spent[node.key] = _CLOSED
            if way := node.way or (Way((path, DRAW_STEP), state) if self.draws_blind else None):
                self._credit(way, node)
            else:
                quiet.append(node)
            self._expand(node)
            looked += 1
            if not budget.spend(1):
                break
            if looked % _BETWEEN_PAUSES == 0:
                yield
        if self.ways:
            return steps_of(min(self.ways, key=lambda way: way.cost).path)
        if self._queue:
            return steps_of(min(quiet, key=lambda node: node.cost).path)
        # The game is lost, and all that is left is to score.
        return steps_of(max(quiet, key=lambda node: self._homes(node.state).count).path)

    def _expand(self, node: Node) -> None:
        state, _, path, spent, _, way = node
        spent += self._weights.later[_STEP] if way else self._weights.now[_STEP]
        for step in self._stepper.steps(state, self._homes(state)):
            # Only a card that is in view, on an open stock, can be drawn without ending the line.
            if step[0] == ACT and not (step == DRAW_STEP and state[0][-1] in CARDS):
                continue
            after = self.board.after(state, step)
            key = self.judge.key(after)
            least = self._least_spent.get(key, inf)
            if least == _CLOSED or (way and spent >= least):
                continue
            child = self._node(after, key, (path, step), spent, way)
            if child.spent < least:
                self._enqueue(child)

    def _node(self, state: BoardState, key: bytes, path: Path, spent: int, way: Way | None) -> Node:
        now, later = self.judge.costs(state, self.unseen, committing=not way)
        cost = spent + now + later
        if not way and BLANK in key:
            spent, way = spent + now, Way(path, state)
        return Node(state, key, path, spent, cost, way)

    def _enqueue(self, node: Node) -> None:
        delay = _CROWDING * node.way.looks if node.way else _DAWDLING
        self._least_spent[node.key] = node.spent
        heappush(self._queue, (node.cost + delay, next(self._order), node))

    def _credit(self, way: Way, node: Node) -> None:
        if not way.looks:
            self.ways.append(way)
        way.looks += 1
        if node.cost < way.cost:
            way.cost, way.end, way.whole_path = node.cost, node.state, node.path

    def _after_safe_steps(self, state: BoardState, path: Path) -> tuple[BoardState, Path]:
        while step := self.board.safe_step(state, self._homes(state)):
            state, path = self.board.after(state, step), (path, step)
        return state, path

    def _homes(self, state: BoardState) -> Homes:
        return self.board.homes[state[self.board.foundations]]
