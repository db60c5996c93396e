"""Randomised restarts. A search that has gone wrong early seldom recovers, so a fresh one does better."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from patience.weights import W

from .work import T, Work


def restarts(
    run: Callable[[W, int, int], Work[T | None]], weights: W, sizes: Iterable[int], spread: int
) -> Work[T | None]:
    """Calls `run(weights, size, attempt)` for each size, until it finds something.

    After attempt 0, each weight is off by up to `spread` percent.
    """
    chance, varied = Random(0), weights
    for attempt, size in enumerate(sizes):
        if (found := (yield from run(varied, size, attempt))) is not None:
            return found
        factors = (chance.randint(100 - spread, 100 + spread) for _ in weights)
        varied = tuple.__new__(type(weights), [weight * next(factors) // 100 for weight in weights])
        yield
    return None


def growing(size: int, most: int) -> Iterator[int]:
    """Sizes without end, each half as large again as the last."""
    while True:
        yield size
        size = min(size * 3 // 2, most)
