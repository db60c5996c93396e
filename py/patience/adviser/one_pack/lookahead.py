"""A short best-first search for the best way to reveal a card.

It goes on past a reveal, with the blank unplayable, to see what else each way is sure to make possible.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from patience.adviser.budget import Budget
from patience.adviser.view import BLANK, HIDDEN_BLANK, View
from patience.engine.cards import CARDS
from patience.engine.moves import DRAW, Move
from patience.engine.reflexes import ForcedFill
from patience.engine.variant import Variant
from patience.engine.zones import CELL, STOCK
from patience.models import safety
from patience.models.board.homes import Homes
from patience.models.board.pruning import sound_pruning
from patience.models.board.state import ACT, DRAW_STEP, Board, BoardMove, BoardState, state_of
from patience.models.board.steps import Stepper
from patience.models.masks import mask_of
from patience.search.best_first import best_first
from patience.search.problem import Child, Path, Problem, steps_of
from patience.search.work import Work

from .costs import ONE_PACK, Costs, Weights

_EFFORT, _EFFORT_IF_ENDLESS = 340, 1_000
"""Positions, were the whole pack yet to come into play. With endless passes more of it can be foreseen."""
_MOST_POSITIONS = 1_000
"""While no way at all has been found."""
_STEPS, _STEPS_IF_ENDLESS = (11, 3), (50, 2)
"""The cost of a step before the first reveal, and after it. With endless passes nearly any play can wait."""
_QUIET, _REVISIT = 200, 10
"""A line waits by this if it has yet to reveal a card, and by this for each look that its way has had."""


@dataclass(slots=True)
class Way:
    """A line as far as its first reveal, and the cost of the best that was found to follow it."""

    path: "Path[BoardMove]"
    cost: float = inf
    looks: int = 0


class Node(NamedTuple):
    state: BoardState
    key: bytes
    path: "Path[BoardMove]"
    spent: int
    """The cost of its steps, and of the prospects at its first reveal, to which the player is committed."""
    cost: int
    """The same, and what lies ahead."""
    way: Way | None


def covers(variant: Variant) -> bool:
    return (
        safety.covers(variant)
        and sorted(variant.pack.cards) == list(CARDS)
        and STOCK in variant.index
        and variant.tableau_zone.build is not None
        and not (isinstance(variant.fill, ForcedFill) or variant.piles_of(CELL))
    )


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    search = Lookahead(view)
    path = search.after_safe_steps(search.start).path
    # With unlimited passes, it costs nothing to see the whole stock before choosing.
    if not path and search.draws_blind and search.costs.endless:
        return [DRAW]
    return search.board.to_moves(view.position, steps_of(path or (yield from search.run(budget))))


@lru_cache(maxsize=4)
def _tools(variant: Variant, weights: Weights, base: int | None, *, blind: bool) -> tuple[Stepper, Costs]:
    pruning = sound_pruning(variant)
    board = Board(variant, pruning._replace(folded_draws=False) if blind else pruning)
    return Stepper(board), Costs(board, weights, base)


class Lookahead(Problem[Node]):
    def __init__(self, view: View) -> None:
        position, state, self._unseen = view.position, state_of(view.position), mask_of(view.unseen)
        weights, stock = ONE_PACK.of(position.variant), state[0]
        self._stepper, self.costs = _tools(
            position.variant, weights, position.base, blind=HIDDEN_BLANK in stock
        )
        self.board, self.draws_blind = self._stepper.board, stock[-1:] == bytes([HIDDEN_BLANK])
        self.start = self._node(state, self.costs.key(state), None, 0, None)
        waiting = len(view.unseen) + len(state[1]) + len(stock) - stock.count(HIDDEN_BLANK)
        self._effort = (_EFFORT_IF_ENDLESS if self.costs.endless else _EFFORT) * waiting // len(CARDS)
        self._least_spent: dict[bytes, float] = {}
        """Once a state has been visited, no way to it is cheap enough."""

    def run(self, budget: Budget) -> Work["Path[BoardMove]"]:
        """A win, or else the best way to a reveal, or else the best line seen."""
        nodes, ways, quiet = best_first(self), list[Way](), list[Node]()
        for looked, node in enumerate(filter(None, nodes), 1):
            if self._homes(node.state).won:
                return node.path
            if way := node.way or (Way((node.path, DRAW_STEP)) if self.draws_blind else None):
                ways += [way] * (not way.looks)
                way.looks, way.cost = way.looks + 1, min(way.cost, node.cost)
            else:
                quiet.append(node)
            if not (yield from budget.tick()) or looked >= (self._effort if ways else _MOST_POSITIONS):
                break
        else:
            if not ways:  # The game is lost, and all that is left is to score.
                return max(quiet, key=lambda node: self._homes(node.state).count).path
        return (
            min(ways, key=lambda way: way.cost).path if ways else min(quiet, key=lambda node: node.cost).path
        )

    def visit(self, node: Node) -> Node | None:
        node = self.after_safe_steps(node)
        if self._least_spent.get(node.key) == -inf:
            return None
        self._least_spent[node.key] = -inf
        return node

    def expand(self, node: Node) -> Iterator[Child[Node]]:
        state, _, path, spent, _, way = node
        spent += (_STEPS_IF_ENDLESS if self.costs.endless else _STEPS)[way is not None]
        for step in reversed(self._stepper.steps(state, self._homes(state))):
            # Only a card that is in view, on an open stock, can be drawn without ending the line.
            if step[0] == ACT and not (step == DRAW_STEP and state[0][-1] in CARDS):
                continue
            after = self.board.after(state, step)
            least = self._least_spent.get(key := self.costs.key(after), inf)
            if least == -inf or (way and spent >= least):
                continue
            if (child := self._node(after, key, (path, step), spent, way)).spent < least:
                self._least_spent[key] = child.spent
                yield 0, child.cost + (_REVISIT * child.way.looks if child.way else _QUIET), child

    def after_safe_steps(self, node: Node) -> Node:
        state, path = node.state, node.path
        while step := self.board.safe_step(state, self._homes(state)):
            state, path = self.board.after(state, step), (path, step)
        return (
            node
            if path is node.path
            else self._node(state, self.costs.key(state), path, node.spent, node.way)
        )

    def _node(
        self, state: BoardState, key: bytes, path: "Path[BoardMove]", spent: int, way: Way | None
    ) -> Node:
        cost, commitment = self.costs.of(state, self._unseen)
        if way:
            return Node(state, key, path, spent, spent + cost, way)
        total = spent + cost + commitment
        if BLANK in key:
            return Node(state, key, path, spent + commitment, total, Way(path))
        return Node(state, key, path, spent, total, None)

    def _homes(self, state: BoardState) -> Homes:
        return self.board.homes[state[self.board.foundations]]
