"""A short best-first search for the best way to use the stock's card, or else to improve the piles.

It prices piles by the solver's features, but each card keeps the due time that it had at the start, which
counts on no order of the unseen cards.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import TypeAlias

from patience.engine.cards import KING, Pile
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.relations import ANYTHING
from patience.engine.variant import Variant
from patience.engine.zones import STOCK, TABLEAU
from patience.models import board
from patience.models.board.costs import Costs
from patience.models.board.due import DueTimes
from patience.models.board.guided import hasty_stepper
from patience.models.board.state import ACT, DRAW_STEP, BoardMove, BoardState, state_of
from patience.models.board.steps import Stepper
from patience.models.board.weights import DEFAULTS, Weights, family
from patience.search.best_first import best_first
from patience.search.memo import Memo
from patience.search.problem import Child, Path, Problem, steps_of
from patience.search.work import Work
from patience.weights import WeightSets

from .budget import Budget
from .view import BLANK, HIDDEN_BLANK, View

Node: TypeAlias = tuple[BoardState, "Path[BoardMove]", int, "Path[BoardMove]", BoardMove | None]
"""A state, the way to it, what its steps cost, the way to any reveal, and a step that is yet to be made."""

_EFFORT, _LAST_EFFORT = 2, 300
"""Positions for each card that has left the stock or was never in it, and in all once there is no stock."""
_MARGIN = 8_000
"""How much worse than the start a position may be, and still be looked at while there is a stock."""
_STEP, _HASTE = 60, 120
"""A step costs more before the first reveal, so that what can wait is decided knowing more."""
_BLANKS = bytes([BLANK, HIDDEN_BLANK])

PILES = WeightSets("piles", Weights, family, DEFAULTS)


def covers(variant: Variant) -> bool:
    return board.covers(variant) and not variant.pairing


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    position, searches = view.position, []
    for base in range(1, KING + 1) if position.variant.has_base and not position.base else [position.base]:
        searches.append(Lookahead(view, base))
        yield
    search = min(searches, key=lambda search: search.opening_cost)
    return search.board.to_moves(position, steps_of((yield from search.run(budget))))


@lru_cache(maxsize=16)
def _tools(variant: Variant, weights: Weights, base: int | None) -> tuple[Stepper, Costs, DueTimes]:
    """All that is the same from one decision to the next. It would take longer to build than to search."""
    due_times = DueTimes(variant, weights, order_known=False)
    return hasty_stepper(variant, base, blind=True), Costs(variant, weights, base), due_times


class Lookahead(Problem[Node]):
    """It goes on past a reveal, with the blank unplayable, to see what else the line makes possible."""

    def __init__(self, view: View, base: int | None) -> None:
        variant, state, unseen = view.position.variant, state_of(view.position), view.unseen
        self._view, self._weights, self.start = view, PILES.of(variant), (state, None, 0, None, None)
        self._stepper, self._costs, due_times = _tools(variant, self._weights, base)
        self.board = board = self._stepper.board
        self._due = bytearray(due_times.table(board.homes[state[board.foundations]], unseen))
        self._due[BLANK] = self._due[HIDDEN_BLANK] = sum(unseen.translate(self._due)) // max(len(unseen), 1)
        first = board.tableau.start
        self._prices = [Memo(partial(self._price, pile)) for pile in range(first)]
        self._prices += [Memo(partial(self._price, first))] * len(variant.tableau)
        self.opening_cost = self._cost(state)
        self._stock = len(state[0]) if STOCK in variant.index else 0
        self._seen: set[bytes] = set()
        self._best: tuple[int, Path[BoardMove]] | None = None
        self._redeal: Path[BoardMove] = None

    def run(self, budget: Budget) -> Work["Path[BoardMove]"]:
        """The best line, as far as its first reveal."""
        variant = self.board.variant
        effort = _EFFORT * (len(variant.pack.cards) - self._stock) if self._stock else _LAST_EFFORT
        if variant.tableau_zone.build == ANYTHING:  # Looking further only finds more of the same.
            effort //= 4
        elif self._stock and variant.dealing.hides(TABLEAU):  # Turning a card up can take many moves.
            effort *= 4
        nodes = best_first(self)
        for state, path, *_ in filter(None, nodes):
            if self.board.homes[state[self.board.foundations]].won:
                return path
            enough = len(self._seen) > effort and (self._best or not self._stock)
            if len(self._seen) > 1 and (not (yield from budget.tick()) or enough):
                break
        return self._best[1] if self._best else self._redeal

    def visit(self, node: Node) -> Node | None:
        state, path, tolls, revealing, step = node
        if step:
            state, path = self.board.after(state, step), (path, step)
        if (key := self.board.key(state, self.board.homes[state[self.board.foundations]])) in self._seen:
            return None
        self._seen.add(key)
        return state, path, tolls, revealing or (path if BLANK in key else None), None

    def expand(self, node: Node) -> Iterator[Child[Node]]:
        prices, (state, path, tolls, revealing, _) = self._prices, node
        cost = self._cost(state) + tolls
        if not (steps := self._stepper.fills(state)):
            self._consider(state, cost, path, revealing)
            steps = self._steps(state, path)
        toll = _STEP if revealing else _STEP + _HASTE
        for step in reversed(steps):
            source, target, count = step
            if source != ACT:
                left, joined, pile, onto = prices[source], prices[target], state[source], state[target]
                estimate = (
                    cost
                    + toll
                    + left[pile[:-count]]
                    - left[pile]
                    + joined[onto + pile[-count:]]
                    - joined[onto]
                )
                if estimate < self.opening_cost + _MARGIN or not (self._stock and self._best):
                    yield 0, estimate, (state, path, tolls + toll, revealing, step)
            elif step != DRAW_STEP:
                self._redeal = self._redeal if path else (None, step)
            elif len(state[0]) == self._stock:
                drawn = self.board.after(state, step)
                self._consider(drawn, self._cost(drawn) + tolls + toll, (path, step), revealing)

    def _steps(self, state: BoardState, path: "Path[BoardMove]") -> list[BoardMove]:
        homes = self.board.homes[state[self.board.foundations]]
        if safe := self.board.safe_step(state, homes):
            return [safe]
        # Moving the same cards again could have been done in one step.
        _, pile, cards = path[1] if path else DRAW_STEP
        return [step for step in self._stepper.steps(state, homes) if step[0] != pile or step[2] != cards]

    def _consider(
        self, state: BoardState, cost: int, path: "Path[BoardMove]", revealing: "Path[BoardMove]"
    ) -> None:
        """Keeps a line if it is the best so far of those that get somewhere."""
        if not path or (self._best and cost >= self._best[0]):
            return
        if self._stock:
            # Lines compare fairly only if every one of them has to find a place for the stock's card.
            gets_somewhere = len(state[0]) < self._stock
        else:
            position = Position(self.board.variant, state[:-1], self._view.position.redeals)
            gets_somewhere = bool(revealing) or (cost < self.opening_cost and self._view.is_new(position))
        if gets_somewhere:
            self._best = cost, revealing or path

    def _cost(self, state: BoardState) -> int:
        total = sum([prices[pile] for prices, pile in zip(self._prices, state, strict=False)])
        return total + self._weights.cramped * (b"" not in state[self.board.tableau])

    def _price(self, index: int, pile: Pile) -> int:
        """A blank is due at the average time of the unseen cards, and fits on nothing."""
        weights, known = self._weights, pile.translate(None, _BLANKS)
        cost = self._costs.by_due[index][pile.translate(self._due)] + self._costs.by_card[index][known]
        if len(known) < len(pile) and index >= self.board.tableau.start:
            cost += (weights.loose + weights.unlinked) * (len(pile) - max(len(known), 1))
            cost += weights.hidden * pile[:-1].count(HIDDEN_BLANK) + (
                0 if known else weights.footing * (KING // 2)
            )
        return cost
