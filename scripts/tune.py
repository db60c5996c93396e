"""Tunes the solver's weights, and writes them to py/patience/games/weights.py.

    python scripts/tune.py --seconds 120 klondike "klondike passes=unlimited"

Each step tries a random change and its opposite on one deal, and moves towards whichever did better.
It starts from the weights that stand, so it can be stopped and run again. Deals come from 1,000,001 up,
which no benchmark, test or census uses.
"""

import argparse
import gc
import math
import random
import runpy
import statistics
import textwrap
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from patience.census import in_parallel
from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.engine.relations import ANYTHING
from patience.engine.variant import Variant
from patience.engine.zones import CELL, RESERVE, STOCK, TABLEAU, WASTE
from patience.games import GAMES, weights
from patience.solver.portfolio import Portfolio, weights_for
from patience.solver.proof import BATCH
from patience.solver.weights import Weights

FIRST_DEAL = 1_000_001
SPREAD = 0.35
"""The size of a trial change, on each weight's own scale."""
BOLD = ("eager", "band", "patience", "jitter", "whim")
"""Only a large change to these makes any difference."""
SIGNED = {
    "distant": 8,
    "tall": 1,
    "unlinked": 8,
    "footing": 15,
    "cramped": 15,
    "unbuild": 15,
    "waste_twin": 25,
    "waste_loose": 8,
}
"""The weights that may be zero or a reward, each with a size at which it starts to matter."""
SETTLED = 0.65
"""The result is the average of the steps after this share of the time."""


def to_scale(field: str, weight: float) -> float:
    """Logarithmic, so that a step is a share of the weight."""
    if field in SIGNED:
        return math.asinh(weight / SIGNED[field])
    return math.log(weight / (1 - weight) if field == "eager" else weight)


def from_scale(field: str, place: float) -> float:
    if field in SIGNED:
        return math.sinh(place) * SIGNED[field]
    return 1 / (1 + math.exp(-place)) if field == "eager" else math.exp(place)


def cost(position: Position, trial: Weights, budget: int, seed: int) -> float:
    """Below zero for a win, the sooner the better. Otherwise lower for more cards home."""
    portfolio = Portfolio(position, trial, seed)
    run = portfolio.run()
    for spent in range(BATCH, budget + 1, BATCH):
        try:
            next(run)
        except StopIteration as end:
            return math.log(spent / budget + 0.04) * 0.3 + min(len(end.value) / 2000, 0.5) - 0.6
        if portfolio.exhausted:
            break
    return 0.8 * (1 - portfolio.best / position.variant.goal)


def tune(name: str, seconds: float, budget: int, rate: float) -> tuple[str, Weights, str]:
    variant, chance = read_variant(name, GAMES), random.Random()
    start = weights_for(variant.deal(FIRST_DEAL))
    fixed = {"card", *unused(variant)}
    centre = {field: to_scale(field, value) for field, value in start._asdict().items() if field not in fixed}

    def weights_at(place: Callable[[str], float]) -> Weights:
        return start._replace(**{field: from_scale(field, place(field)) for field in centre})

    def trial(change: dict[str, float], sign: int) -> Weights:
        return weights_at(lambda field: centre[field] + sign * change[field])

    gc.collect()  # What this process left of its last game.
    gc.disable()
    promising: list[int] = []
    wins: list[int] = []
    settled: list[dict[str, float]] = []
    while (elapsed := time.process_time() / seconds) < 1:
        # Many deals cannot be won at all, and teach little. Those once won are worth another look.
        again = len(promising) > 10 and chance.random() < 0.7
        deal = chance.choice(promising) if again else FIRST_DEAL + chance.randrange(10**6)
        change = {field: chance.gauss(0, SPREAD * (2.2 if field in BOLD else 1)) for field in centre}
        seed = chance.randrange(10**6)
        up, down = (cost(variant.deal(deal), trial(change, sign), budget, seed) for sign in (1, -1))
        for field in centre:
            centre[field] += rate * (1 - 0.8 * elapsed) * (down - up) * change[field]
        if elapsed > SETTLED:
            settled.append(dict(centre))
        if not again:
            wins.append((up < 0) + (down < 0))
            promising += [deal] * (wins[-1] > 0)
        gc.collect(0)
    halves = wins[: len(wins) // 2], wins[len(wins) // 2 :]
    report = " then ".join(f"{sum(half) / 2 / max(len(half), 1):.0%}" for half in halves)
    tuned = weights_at(lambda field: statistics.fmean(step[field] for step in settled or [centre]))
    return name, tuned, f"won {report} of {len(wins)} fresh deals"


def save(name: str, tuned: Weights) -> None:
    path = Path(weights.__file__)
    table = runpy.run_path(str(path))["TUNED"]
    tuned = tuned._replace(eager=min(max(tuned.eager, 0.1), 0.9))
    changed = {
        field: value for field, value in tuned._asdict().items() if value != Weights._field_defaults[field]
    }
    table[name] = " ".join(f"{field}={float(f'{value:.2g}'):g}" for field, value in changed.items())
    wrap = partial(textwrap.fill, width=108, initial_indent=" " * 8, subsequent_indent=" " * 8)
    entries = "".join(
        f'    "{game}": """\n{wrap(" ".join(text.split()))}\n    """,\n'
        for game, text in sorted(table.items())
    )
    header = path.read_text().partition("TUNED")[0]
    path.write_text(f"{header}TUNED: dict[str, str] = {{\n{entries}}}\n")


def unused(variant: Variant) -> set[str]:
    """The weights that price something this game does not have."""
    absent = {
        WASTE: ("waste", "waste_dig", "waste_twin", "waste_loose"),
        RESERVE: ("reserve", "reserve_dig"),
        CELL: ("cell",),
        STOCK: ("stock", "wait"),
    }
    fields = {field for kind, names in absent.items() if not variant.piles_of(kind) for field in names}
    if {"waste", "reserve"} <= fields:
        fields.add("waste_block")
    if variant.tableau_zone.build in (None, ANYTHING):
        fields |= {"loose", "mound", "unbuild"}
    if not variant.dealing.hides(TABLEAU):
        fields.add("hidden")
    if variant.pack.copies == 1 and variant.zones[variant.foundations[0]].suit(0) is not None:
        fields |= {"twin", "late", "waste_twin"}
    return fields


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--seconds", type=float, default=120, help="processor time for each game")
    parser.add_argument("--positions", type=int, default=8000, help="the budget of each trial")
    parser.add_argument("--rate", type=float, default=0.06, help="how far a step moves the weights")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    work = partial(tune, seconds=arguments.seconds, budget=arguments.positions, rate=arguments.rate)
    for _, (name, tuned, report) in in_parallel(work, arguments.games, arguments.jobs):
        save(name, tuned)
        print(f"{name}: {report}", flush=True)


if __name__ == "__main__":
    main()
