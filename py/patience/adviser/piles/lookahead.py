"""A short best-first search for the best way to use the stock's card, or else to improve the piles."""

from collections.abc import Generator
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from patience.adviser.budget import Budget
from patience.adviser.view import BLANK, View
from patience.engine.cards import Pile
from patience.engine.position import Position
from patience.engine.zones import STOCK
from patience.solver.board import ACT, DRAWING, BoardMove, BoardState, state_of
from patience.solver.homes import Homes
from patience.solver.hunt import Path, steps_of
from patience.solver.weights import SCALE

from .dues import due_table
from .prices import Prices, tables
from .weights import Style

Entry: TypeAlias = tuple[int, int, BoardState, Path, int, Path, BoardMove | None]
"""An estimate, a tie-break, a state, the way to it, its tolls, the way to any reveal, and a step from it."""

_BETWEEN_PAUSES = 10


class Lookahead:
    def __init__(self, view: View, style: Style, base: int | None) -> None:
        self._view, self._style = view, style
        variant = view.position.variant
        self._stepper, costs = tables(variant, style.weights, base)
        self.board = board = self._stepper.board
        self._start = state_of(view.position)
        dues = due_table(variant, style.weights, board.homes[self._start[board.foundations]], view.unseen)
        self._prices = Prices(board, costs, style, dues)
        self.opening_cost = self._prices.of(self._start)
        self._stock = len(self._start[0]) if STOCK in variant.index else 0
        self._best: tuple[int, Path] | None = None
        self._redeal: list[BoardMove] = []
        self._ceiling = self.opening_cost + round(style.outlook.margin * SCALE)
        self._toll, self._haste = round(style.weights.move * SCALE), round(style.outlook.haste * SCALE)
        self._queue: list[Entry] = [(0, 0, self._start, None, 0, None, None)]
        self._order = count(1)

    def run(self, budget: Budget) -> Generator[None, None, list[BoardMove]]:
        """The best line, as far as its first reveal.

        The search goes on past a reveal, with the blank unplayable, to see what else the line makes possible.
        """
        board, outlook, queue = self.board, self._style.outlook, self._queue
        dealt = len(board.variant.pack.cards) - self._stock
        effort = outlook.effort + outlook.growth * dealt if self._stock else outlook.last_effort
        seen: set[bytes] = set()
        while queue and (len(seen) < effort or (self._stock and not self._best)):
            _, _, state, path, tolls, revealing, step = heappop(queue)
            if step:
                state, path = board.after(state, step), (path, step)
            homes = board.homes[state[board.foundations]]
            if (key := board.key(state, homes)) in seen:
                continue
            seen.add(key)
            revealing = revealing or (path if BLANK in key else None)
            unrivalled = revealing and not queue and not self._best
            if homes.won or unrivalled:
                return steps_of(path)
            self._expand(state, homes, path, tolls, revealing)
            if not budget.spend(1):
                break
            if len(seen) % _BETWEEN_PAUSES == 0:
                yield
        return steps_of(self._best[1]) if self._best else self._redeal

    def _expand(self, state: BoardState, homes: Homes, path: Path, tolls: int, revealing: Path) -> None:
        prices = self._prices
        cost = prices.of(state) + tolls
        if not (steps := self._stepper.fills(state)):
            self._consider(state, cost, path, revealing)
            steps = self._steps(state, homes, path)
        toll = self._toll if revealing else self._toll + self._haste
        tolls += toll
        for step in steps:
            if step[0] != ACT:
                estimate = cost + toll + prices.change(state, step)
                if estimate < self._ceiling or not (self._stock and self._best):
                    heappush(self._queue, (estimate, next(self._order), state, path, tolls, revealing, step))
            elif step[1] != DRAWING:
                self._redeal = self._redeal if path else [step]
            elif len(state[0]) == self._stock:
                drawn = self.board.after(state, step)
                self._consider(drawn, prices.of(drawn) + tolls, (path, step), revealing)

    def _steps(self, state: BoardState, homes: Homes, path: Path) -> list[BoardMove]:
        if safe := self.board.safe_step(state, homes):
            return [safe]
        steps = self._stepper.steps(state, homes)
        if not path:
            return steps
        _, pile, cards = path[1]
        # Moving the same cards again could have been done in one step.
        return [step for step in steps if step[0] != pile or step[2] != cards]

    def _consider(self, state: BoardState, cost: int, path: Path, revealing: Path) -> None:
        """Keeps a line if it is the best so far of those that get somewhere."""
        if not path or (self._best and cost >= self._best[0]):
            return
        if self._stock:
            # Lines compare fairly only if every one of them has to find a place for the stock's card.
            if len(state[0]) == self._stock:
                return
            cost += self._unwelcome(state[self.board.tableau])
        elif not revealing and (cost >= self.opening_cost or not self._is_new(state)):
            return
        if not self._best or cost < self._best[0]:
            self._best = cost, revealing or path

    def _unwelcome(self, tableau: tuple[Pile, ...]) -> int:
        unseen, build = self._view.unseen, self.board.variant.tableau_zone.build
        if not unseen or not build or not (weight := self._style.outlook.unwelcome):
            return 0
        fitting = [
            card for pile in tableau if pile and pile[-1] != BLANK for card in build.followers[pile[-1]]
        ]
        return round(weight * SCALE) * len(unseen.translate(None, bytes(fitting))) // len(unseen)

    def _is_new(self, state: BoardState) -> bool:
        position = self._view.position
        return self._view.is_new(Position(position.variant, state[:-1], position.redeals))
