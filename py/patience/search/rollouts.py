"""Choosing under uncertainty, by playing each option on in sampled worlds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from .work import Work

Option = TypeVar("Option")
Sample = TypeVar("Sample")


def best_by_rollouts(
    options: Sequence[Option],
    samples: Iterator[Sample],
    cost: Callable[[Option, Sample], Work[int]],
    each_round: int,
) -> Work[Option]:
    """Successive halving: all options meet the same samples, and the dearer half drops out each round.

    A tie goes to the earlier option. If the samples run out, the totals so far decide.
    """
    totals = dict.fromkeys(range(len(options)), 0)
    while len(totals) > 1:
        for sample in islice(samples, each_round):
            for place in totals:
                totals[place] += yield from cost(options[place], sample)
        kept = sorted(totals, key=totals.__getitem__)[: (len(totals) + 1) // 2]
        totals = {place: totals[place] for place in kept}
    return options[next(iter(totals))]
