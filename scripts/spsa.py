"""Tunes a set of whole-number weights on random deals of a game.

Each step tries a random change and its opposite on one deal, and moves towards whichever did better.
It starts from the weights that stand. Deals come from 1,000,001 up, which no benchmark, test or census uses.
"""

import argparse
import math
import random
import re
import statistics
import time
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import TypeAlias, TypeVar

from patience.engine.position import Position
from patience.engine.variant import Variant

T = TypeVar("T")
Named: TypeAlias = dict[str, int]

FIRST_DEAL = 1_000_001
SPREAD = 0.4
"""The size of a trial change: about this share of a large weight, and more than that of a small one."""
SETTLED = 0.6
"""The result is the average of the steps after this share of the time."""


def parser_for(description: str | None, pauses: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=f"{description}\n{__doc__}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seconds", type=float, default=180, help="processor time")
    parser.add_argument("--pauses", type=int, default=pauses, help="the budget of each trial")
    parser.add_argument("--rate", type=float, default=0.12, help="how far a step moves the weights")
    return parser


def finish(run: Generator[None, None, T], pauses: int) -> tuple[int, T | None]:
    """The pauses that a search takes, and its result if it ends within them."""
    for spent in range(1, pauses + 1):
        try:
            next(run)
        except StopIteration as end:
            return spent, end.value
    return pauses, None


def lateness(run: Generator[None, None, object], pauses: int) -> float:
    """Lower for a win, and the sooner the better."""
    spent, win = finish(run, pauses)
    return 0.5 * math.log(spent / pauses) if win else 0.5


def tune(
    variants: Sequence[Variant],
    start: Named,
    loss: Callable[[Position, Named], float],
    seconds: float,
    rate: float,
) -> Named:
    chance, unit = random.Random(), max(start.values()) / 10
    centre = [math.asinh(weight / unit) for weight in start.values()]

    def weights_at(places: list[float]) -> Named:
        # No weight reaches 0, so that only a win is free.
        values = (max(round(math.sinh(place) * unit), 1) for place in places)
        return dict(zip(start, values, strict=True))

    settled = []
    while (elapsed := time.process_time() / seconds) < 1:
        position = chance.choice(variants).deal(FIRST_DEAL + chance.randrange(10**6))
        moved = [(place, chance.choice((-SPREAD, SPREAD))) for place in centre]
        up, down = (
            loss(position, weights_at([place + sign * change for place, change in moved])) for sign in (1, -1)
        )
        step = rate * (1 - 0.7 * elapsed) * (down - up)
        centre = [max(place + step * change, 0) for place, change in moved]
        if elapsed > SETTLED:
            settled.append(centre)
    return weights_at([statistics.fmean(places) for places in zip(*settled or [centre], strict=True)])


def rewrite(path: Path, name: str, weights: Named) -> None:
    lines = "".join(f"    {field}={value},\n" for field, value in weights.items())
    path.write_text(re.sub(rf"{name} = Weights\([^)]*\)", f"{name} = Weights(\n{lines})", path.read_text()))
    print(name, weights)
