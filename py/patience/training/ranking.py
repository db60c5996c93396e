"""Fits a search's costs directly: a node on the way to a win should cost less than those that waited with it.

Each round searches fresh deals with the weights so far, and fits all the pairs found until then by logistic
regression.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import inf
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from patience.engine.position import Position
from patience.models.board.weights import SETTINGS
from patience.search.problem import Child, Problem, first_goal
from patience.search.work import finished

from .subjects import SUBJECTS, Weights

_BITS = 32
_PAIRS = 300
"""From each win, of each kind: with a node that was tried in vain, and with one that never got its turn."""
_STRENGTH = 0.02
"""The inverse of the regularisation."""


@dataclass(slots=True)
class _Entry:
    node: Any
    parent: "_Entry | None"
    stage: int
    cost: int
    queued: int
    visited: float = inf
    duplicate: bool = False


class _Recorded(Problem[_Entry]):
    """A problem that notes when each node joins a queue, and when it leaves."""

    def __init__(self, problem: Problem[Any]) -> None:
        self._problem, self.start, self._clock = problem, _Entry(problem.start, None, 0, 0, 0), 0
        self.stages: defaultdict[int, list[_Entry]] = defaultdict(list)

    def visit(self, node: _Entry) -> _Entry | None:
        self._clock += 1
        node.node, node.visited = self._problem.visit(node.node), self._clock
        node.duplicate = node.node is None
        return None if node.duplicate else node

    def expand(self, node: _Entry) -> Iterator[Child[_Entry]]:
        for stage, cost, child in self._problem.expand(node.node):
            self.stages[stage].append(entry := _Entry(child, node, stage, cost, self._clock))
            yield stage, cost, entry

    def is_goal(self, node: _Entry) -> bool:
        return self._problem.is_goal(node.node)


def pairs_from(name: str, positions: int, task: tuple[Weights, Position]) -> NDArray[np.int32]:
    """For each pair, the features of the node off the winning line less those of the one on it.

    Costs are linear in the weights, so each weight is given a field of low bits that only it sets. A cost
    then carries its own features, beneath the high bits that order the search.
    """
    subject, (weights, opening) = SUBJECTS[name], task
    assert subject.problem
    names, chance = _linear(weights), Random(str(opening))
    marked = {
        name: getattr(weights, name) << _BITS * len(names) | 1 << _BITS * bit
        for bit, name in enumerate(names)
    }
    problem = _Recorded(subject.problem(opening, weights._replace(**marked)))
    entry, line = finished(first_goal(problem, islice(subject.search(problem), positions))), []
    while entry and entry.parent:
        line.append(entry)
        entry = entry.parent
    on_line, tried, untried = set(map(id, line)), list[int](), list[int]()
    for good in line:
        rivals = problem.stages[good.stage]
        for rival in rivals if len(rivals) < 3_000 else chance.sample(rivals, 3_000):
            if (
                rival.queued < good.visited
                and rival.visited > good.queued
                and not rival.duplicate
                and id(rival) not in on_line
            ):
                (tried if rival.visited < good.visited else untried).append(rival.cost - good.cost)
    gaps = [gap for kind in (tried, untried) for gap in chance.sample(kind, min(len(kind), _PAIRS))]
    return np.array(list(map(partial(_features, len(names)), gaps)), np.int32).reshape(-1, len(names))


def _features(count: int, cost: int) -> NDArray[np.int64]:
    """Half of each field's range is added first, so that none that is negative borrows from the next."""
    half = 1 << _BITS - 1
    fields = (cost + half * sum(1 << _BITS * bit for bit in range(count))) % (1 << _BITS * count)
    return np.frombuffer(fields.to_bytes(count * _BITS // 8, "little"), "<u4").astype(np.int64) - half


def fit(start: Weights, pairs: NDArray[np.int32]) -> Weights:
    """On the scale of `start`, which also stands for any feature that never differs."""
    from sklearn.linear_model import LogisticRegression  # Slow to load, and no worker needs it.

    used = pairs.any(axis=0)
    gaps, names = pairs[:, used].astype(float), np.array(_linear(start))[used]
    if not len(gaps):
        return start
    spread, signs = np.sqrt((gaps**2).mean(axis=0)), np.resize([1, -1], len(gaps))
    model = LogisticRegression(C=_STRENGTH, fit_intercept=False, max_iter=1_000)
    values = model.fit(gaps / spread * signs[:, None], signs).coef_[0] / spread
    values *= np.abs(gaps @ [getattr(start, name) for name in names]).mean() / np.abs(gaps @ values).mean()
    return start._replace(**{str(name): rounded(value) for name, value in zip(names, values, strict=True)})


def rounded(weight: float) -> int:
    """To two figures, which is all that a fit can tell, and hides how a machine rounds its sums."""
    return round(float(f"{weight:.2g}"))


def _linear(weights: Weights) -> list[str]:
    return [name for name in weights._fields if name not in SETTINGS]
