"""Fits one set of weights on some games, and scores it on deals that it has not met."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, cycle, islice
from typing import NamedTuple, TypeVar

import numpy as np

from patience.census import in_parallel
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.search.problem import first_goal
from patience.search.work import finished

from . import ranking
from .subjects import SUBJECTS, Weights

T = TypeVar("T")
Task = tuple[Weights, Position]

_HELD_OUT, _TRAINING, _A_SEED = 1_000_001, 2_000_001, 1_000_000
"""The first deal of each kind, and how many each seed has. Nothing else uses these numbers."""
_HELD_OUT_POSITIONS = 3_000
_CANDIDATES, _STEP_SIZE, _PROBES = 16, 0.4, 3
"""The evolution strategy's population; its step, as a share of each weight; and the deals that show which
weights matter."""


class Trainer(NamedTuple):
    subject: str
    variants: Sequence[Variant]
    jobs: int | None = None

    def rank(self, start: Weights, seed: int, deals: int, positions: int) -> Iterator[Weights]:
        """The weights after each round of so many fresh deals, without end."""
        weights, pairs = start, []
        for batch in self._batches(seed, deals):
            pairs += self._each(ranking.pairs_from, positions, [(weights, opening) for opening in batch])
            yield (weights := ranking.fit(start, np.concatenate(pairs)))

    def evolve(self, start: Weights, seed: int, deals: int, positions: int) -> Iterator[Weights]:
        """The same by an evolution strategy, in which every candidate of a round plays the same deals."""
        with warnings.catch_warnings(action="ignore"):  # It misses a library for drawing charts.
            import cma

        usual = SUBJECTS[self.subject].sets.kind()
        scales = {
            name: max(abs(getattr(start, name)), abs(getattr(usual, name)) / 2, 1) for name in start._fields
        }
        names = self._that_matter(start, scales, next(self._batches(seed, _PROBES)), positions)
        options = {"popsize": _CANDIDATES, "seed": seed + 1, "CMA_on": 0, "verbose": -9}
        strategy, means = cma.CMAEvolutionStrategy(np.zeros(len(names)), _STEP_SIZE, options), []

        def weights_at(point: Sequence[float]) -> Weights:
            steps = zip(names, point, strict=True)
            return start._replace(
                **{name: ranking.rounded(getattr(start, name) + step * scales[name]) for name, step in steps}
            )

        for batch in self._batches(seed, deals):
            points = strategy.ask()
            ends = self._each(
                _play, positions, [(weights_at(point), deal) for point in points for deal in batch]
            )
            scores = [end.progress / end.variant.goal + end.won / 2 for end in ends]
            strategy.tell(points, list(-np.reshape(scores, (len(points), -1)).mean(axis=1)))
            # Luck jolts the mean about, so the later half of its path is averaged.
            means.append(strategy.mean.copy())
            yield weights_at(np.mean(means[len(means) // 2 :], axis=0))

    def wins(self, weights: Weights, deals: int, positions: int) -> int:
        """How many held-out deals the search, or else the adviser, wins with these weights."""
        tasks = [(weights, opening) for opening in islice(self._openings(_HELD_OUT), deals)]
        return sum(self._each(_wins, positions, tasks))

    def _that_matter(
        self, start: Weights, scales: dict[str, float], deals: list[Position], positions: int
    ) -> list[str]:
        """A weight that these games never use would only wander."""
        changed = [
            start._replace(**{name: getattr(start, name) + round(3 * scales[name])}) for name in start._fields
        ]
        ends = self._each(
            _play, positions, [(weights, deal) for weights in (start, *changed) for deal in deals]
        )
        usual, *others = (ends[first : first + len(deals)] for first in range(0, len(ends), len(deals)))
        return [name for name, other in zip(start._fields, others, strict=True) if other != usual]

    def _batches(self, seed: int, deals: int) -> Iterator[list[Position]]:
        openings = self._openings(_TRAINING + seed * _A_SEED)
        return (list(islice(openings, deals)) for _ in count())

    def _openings(self, first: int) -> Iterator[Position]:
        return map(Variant.deal, cycle(self.variants), count(first))

    def _each(self, work: Callable[[str, int, Task], T], positions: int, tasks: list[Task]) -> list[T]:
        """The results in order, so that they do not depend on how many processes share the work."""
        job = partial(work, self.subject, positions)
        if self.jobs == 1:
            return list(map(job, tasks))
        results = dict(in_parallel(job, tasks, self.jobs))
        return [results[task] for task in tasks]


def _play(name: str, positions: int, task: Task) -> Position:
    subject, (weights, opening) = SUBJECTS[name], task
    assert subject.play
    with subject.sets.trying(weights):
        return subject.play(opening, positions)


def _wins(name: str, positions: int, task: Task) -> bool:
    subject, (weights, opening) = SUBJECTS[name], task
    if not subject.problem:
        return _play(name, positions, task).won
    problem = subject.problem(opening, weights)
    return finished(first_goal(problem, islice(subject.search(problem), _HELD_OUT_POSITIONS))) is not None
