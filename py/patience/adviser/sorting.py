"""Reveals a card if it can, or else tidies the tableau and draws.

A beam search finds the best few ways. It runs on past a reveal, with the blank as a card that neither moves
nor takes another. In Spider's family, rollouts then choose between them.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import islice, takewhile
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from patience.engine.moves import Move
from patience.models.sorting.costs import DEFAULTS, Weights, family
from patience.models.sorting.problem import Sorting
from patience.models.sorting.steps import Mover, Piles, Step
from patience.search.beam import beam
from patience.search.problem import Child, Problem
from patience.search.rollouts import best_by_rollouts
from patience.search.work import Work
from patience.weights import WeightSets

from .budget import Budget
from .view import BLANK, View

_WIDTH, _STALL, _HORIZON = 14, 5, 150
"""The beam's width, the layers with no gain that end it, and its positions past the first reveal."""
_DRAWS_TRIED = 24
_OPTIONS, _SAMPLES_A_ROUND = 6, 5
_ROLLOUT_WIDTH, _ROLLOUT_STALL, _ROLLOUT_POSITIONS = 2, 3, 24
_ROLLOUTS_EFFORT = 1_500

BLIND_SORTING = WeightSets("blind-sorting", Weights, family, DEFAULTS)

Steps: TypeAlias = tuple[Step, ...]

# A mover remembers what piles cost, and most piles outlast a decision.
_mover = lru_cache(maxsize=1)(Mover)


class Style(NamedTuple):
    step: int
    """The price of a move before a reveal."""
    caution: int
    """In percent, how much the position at the reveal counts beside the last."""
    rollouts: bool


# Where cards go home one by one, caution and rollouts both send them there before a reveal might need them.
_STYLES = {"runs": Style(30, 30, rollouts=True), "groups": Style(60, 0, rollouts=False)}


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
    def __init__(self, mover: Mover, style: Style, piles: Piles, barred: Iterable[Piles]) -> None:
        cost = mover.cost(piles)
        self.start, self._mover, self._style = Line(cost, cost, (), False, piles), mover, style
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
            committed = reveals * (cost + change - self.start.cost) * self._style.caution // 100
            paid = price + change + moves * self._style.step + committed
            yield 0, paid, Line(paid, cost + change, (*steps, step), reveals, after)


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    variant, piles = view.position.variant, view.position.piles
    mover, style = _mover(variant, BLIND_SORTING.of(variant)), _STYLES[family(variant)]
    # Advice to take a move back is confusing, so only the second, wider search may retrace the game's steps.
    visited = (piles for piles, _ in view.visited)
    lines = yield from _look(Lookahead(mover, style, piles, visited), _WIDTH, budget)
    if budget.spend(0) and not any(line.revealed for line in lines):
        lines += yield from _look(Lookahead(mover, style, piles, ()), 2 * _WIDTH, budget)
    lines.sort(key=attrgetter("price"))
    ways = [line.steps for line in lines if line.revealed] or _ways_to_draw(mover, lines) or [lines[0].steps]
    if not style.rollouts or budget.left < _ROLLOUTS_EFFORT:
        return mover.to_moves(piles, ways[0])

    def cost(steps: Steps, sample: Piles) -> Work[int]:
        problem = Sorting(mover, reduce(mover.after, steps, sample), drawing=False)
        costs = [
            node[1] for node in islice(beam(problem, _ROLLOUT_WIDTH, _ROLLOUT_STALL), _ROLLOUT_POSITIONS)
        ]
        yield from budget.tick(len(costs))
        return min(costs) + len(steps)

    options: dict[Piles, Steps] = {}
    for steps in takewhile(lambda _: len(options) < _OPTIONS, dict.fromkeys(ways)):
        options.setdefault(mover.key(reduce(mover.after, steps, piles)), steps)
    samples = (sample.piles for sample in takewhile(lambda _: budget.spend(0), view.samples()))
    return mover.to_moves(
        piles, (yield from best_by_rollouts([*options.values()], samples, cost, _SAMPLES_A_ROUND))
    )


def _look(problem: Lookahead, width: int, budget: Budget) -> Work[list[Line]]:
    lines, past_a_reveal = [], 0
    for line in beam(problem, width, _STALL, ties=2):
        lines.append(line)
        past_a_reveal += line.revealed or past_a_reveal > 0
        if not (yield from budget.tick()) or past_a_reveal > _HORIZON:
            break
    return lines


def _ways_to_draw(mover: Mover, lines: list[Line]) -> list[Steps]:
    """A space counts for nothing once it has been filled, so lines are compared after the draw."""
    draws = [
        (draw[0] + line.price - line.cost, (*line.steps, *draw[1]))
        for line in lines[:_DRAWS_TRIED]
        if mover.stock(line.piles) and (draw := mover.draw(line.piles))
    ]
    return [steps for _, steps in sorted(draws, key=itemgetter(0))]
