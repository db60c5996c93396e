"""Reveals a card if it can, or else tidies the tableau and draws.

A beam search finds the best way. It runs on past a reveal, with the blank as a card that neither moves nor
takes another, so it prefers the reveal that leaves most else to do.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from patience.engine.moves import Move
from patience.models.sorting.costs import DEFAULTS, Weights, family
from patience.models.sorting.steps import Mover, Piles, Step
from patience.search.beam import beam
from patience.search.problem import Child, Problem
from patience.search.work import Work
from patience.weights import WeightSets

from .budget import Budget
from .view import BLANK, View

_WIDTH, _STALL, _HORIZON = 48, 12, 1_500
"""The beam's width, the layers with no gain that end it, and its positions past the first reveal."""
_LAYERS = 30
"""A small budget narrows the beam, so that it still has about this depth."""
_STEP = 150
"""The price of a move before a reveal. One that can wait should, until the card is known."""
_DRAWS_TRIED = 100

# A card that turns up is knowledge too. A king may as well be moved, since a space may never come.
BLIND_SORTING = WeightSets(
    "blind-sorting", Weights, family, {**DEFAULTS, "runs": {"hidden": 7000, "king": 0}}
)

Steps: TypeAlias = tuple[Step, ...]

# A mover remembers what piles cost, and most piles outlast a decision.
_mover = lru_cache(maxsize=1)(Mover)


class Line(NamedTuple):
    price: int
    """The cost of the piles, and what was paid on the way to them."""
    cost: int
    steps: Steps
    """As far as the first reveal."""
    revealed: bool
    piles: Piles
    pending: Step | None = None


class Lookahead(Problem[Line]):
    def __init__(self, mover: Mover, piles: Piles, barred: Iterable[Piles]) -> None:
        cost = mover.cost(piles)
        self.start, self._mover = Line(cost, cost, (), False, piles), mover
        self._seen = set(map(mover.key, barred)) - {mover.key(piles)}

    def visit(self, node: Line) -> Line | None:
        piles = self._mover.after(node.piles, node.pending) if node.pending else node.piles
        if (key := self._mover.key(piles)) in self._seen:
            return None
        self._seen.add(key)
        return Line(*node[:4], piles)

    def expand(self, node: Line) -> Iterator[Child[Line]]:
        price, cost, steps, revealed, piles, _ = node
        for change, moves, step in self._mover.offers(piles):
            if revealed:
                yield 0, price + change + 1, Line(price + change + 1, cost + change, steps, True, piles, step)
                continue
            after = self._mover.after(piles, step)
            reveals = BLANK in after[step[0]] or BLANK in after[step[1]]
            paid = price + change + moves * _STEP
            yield 0, paid, Line(paid, cost + change, (*steps, step), reveals, after)


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    variant, piles = view.position.variant, view.position.piles
    mover = _mover(variant, BLIND_SORTING.of(variant))
    width = int(min(_WIDTH, 2 + budget.left / _LAYERS))
    # Advice to take a move back is confusing, so only the second, wider search may retrace the game's steps.
    lines = yield from _look(Lookahead(mover, piles, (piles for piles, _ in view.visited)), width, budget)
    if budget.spend(0) and not any(line.revealed for line in lines):
        lines += yield from _look(Lookahead(mover, piles, ()), 2 * width, budget)
    lines.sort(key=attrgetter("price"))
    revealing = next((line.steps for line in lines if line.revealed), None)
    return mover.to_moves(piles, revealing or _way_to_draw(mover, lines) or lines[0].steps)


def _look(problem: Lookahead, width: int, budget: Budget) -> Work[list[Line]]:
    lines, past_a_reveal = [], 0
    for line in beam(problem, width, _STALL, ties=2):
        lines.append(line)
        past_a_reveal += line.revealed or past_a_reveal > 0
        if not (yield from budget.tick()) or past_a_reveal > _HORIZON:
            break
    return lines


def _way_to_draw(mover: Mover, lines: list[Line]) -> Steps:
    """A space counts for nothing once it has been filled, so lines are compared after the draw."""
    draws = [
        (draw[0] + line.price - line.cost, (*line.steps, *draw[1]))
        for line in lines[:_DRAWS_TRIED]
        if mover.stock(line.piles) and (draw := mover.draw(line.piles))
    ]
    return min(draws, key=itemgetter(0))[1] if draws else ()
