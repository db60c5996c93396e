"""Tunes the beam's weights on one game, and writes them to py/patience/solver/beam/weights.py.

    python scripts/tune_beam.py --seconds 180 "spider suits=4"

Each step tries a random change and its opposite on one deal, and moves towards whichever did better.
It starts from the weights that stand. Deals come from 1,000,001 up, which no benchmark, test or census uses.
"""

import argparse
import math
import random
import re
import statistics
import time
from pathlib import Path

from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import GAMES
from patience.solver.beam import search, weights
from patience.solver.beam.weights import Weights

FIRST_DEAL = 1_000_001
SPREAD = 0.4
"""The size of a trial change: about this share of a large weight, and more than that of a small one."""
SETTLED = 0.6
"""The result is the average of the steps after this share of the time."""


def loss(position: Position, trial: Weights, pauses: int) -> float:
    """Lower for a win, the sooner and the shorter the better."""
    run = search(position, trial)
    for spent in range(1, pauses + 1):
        try:
            next(run)
        except StopIteration as end:
            return 0.3 * math.log(spent / pauses) + 0.2 * len(end.value) / position.variant.goal
    return 1.2


def tune(variant: Variant, start: Weights, seconds: float, pauses: int, rate: float) -> Weights:
    chance, unit = random.Random(), max(start) / 10
    # Where `blocking` is off it stays off, so that the costs never look at a face-down card.
    fields = [field for field in start._fields if field != "blocking" or start.blocking]
    centre = [math.asinh(getattr(start, field) / unit) for field in fields]

    def weights_at(places: list[float]) -> Weights:
        # No weight reaches 0, since only an empty tableau may be free.
        values = (max(round(math.sinh(place) * unit), 1) for place in places)
        return Weights(**dict(zip(fields, values, strict=True)))

    settled = []
    while (elapsed := time.process_time() / seconds) < 1:
        position = variant.deal(FIRST_DEAL + chance.randrange(10**6))
        moved = [(place, chance.choice((-SPREAD, SPREAD))) for place in centre]
        up, down = (
            loss(position, weights_at([place + sign * change for place, change in moved]), pauses)
            for sign in (1, -1)
        )
        step = rate * (1 - 0.7 * elapsed) * (down - up)
        centre = [max(place + step * change, 0) for place, change in moved]
        if elapsed > SETTLED:
            settled.append(centre)
    return weights_at([statistics.fmean(places) for places in zip(*settled or [centre], strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("--seconds", type=float, default=180, help="processor time")
    parser.add_argument("--pauses", type=int, default=80, help="the budget of each trial")
    parser.add_argument("--rate", type=float, default=0.12, help="how far a step moves the weights")
    arguments = parser.parse_args()
    variant = read_variant(arguments.game, GAMES)
    start = weights.weights_for(variant)
    if not (name := {weights.FOR_RUNS: "FOR_RUNS", weights.FOR_GROUPS: "FOR_GROUPS"}.get(start)):
        parser.error(f"{variant} borrows its weights from another game, so tune that one.")
    tuned = tune(variant, start, arguments.seconds, arguments.pauses, arguments.rate)
    lines = "".join(f"    {field}={value},\n" for field, value in tuned._asdict().items() if value)
    path = Path(weights.__file__)
    path.write_text(re.sub(rf"{name} = Weights\([^)]*\)", f"{name} = Weights(\n{lines})", path.read_text()))
    print(tuned)


if __name__ == "__main__":
    main()
