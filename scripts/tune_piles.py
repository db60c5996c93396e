"""Tunes the adviser's pile planner for one game, and rewrites its entry in games/pile_weights.py.

Each deal is played twice by piles_model.cpp, which needs g++, with the weights nudged one way and then the
opposite way. They drift towards whichever did better.
"""

import ctypes
import subprocess
import textwrap
from argparse import ArgumentParser
from collections.abc import Callable
from math import asinh, exp, log, sinh
from operator import itemgetter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import patience
from patience.adviser.piles.weights import Outlook, style_for
from patience.engine.cards import CARDS
from patience.engine.routes import WholeRuns
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU
from patience.games import pile_weights
from patience.solver.weights import Weights

FIRST_DEAL = 1_000_001
POSITIVE = ("wait", "twin", "late", "horizon", "waste_block", "move", "haste")
SIGNED = {
    1: "pairs dig tall mound waste_dig",
    4: "distant block urgent gap tie slack descent unlinked loose own hidden bottom stock waste waste_loose",
    10: "occupied footing cramped last_space waste_twin unwelcome blank",
}
"""By the size below which a weight moves by steps rather than by factors, and so can change its sign."""
SIZES = {name: size for size, names in SIGNED.items() for name in names.split()}
NAMES = (*Weights._fields, *Outlook._fields)
NUDGE, BATCH = 0.35, 100

Point = dict[str, float]


def weights_at(point: Point) -> Point:
    return {name: SIZES[name] * sinh(x) if name in SIZES else exp(x) for name, x in point.items()}


def model(variant: Variant, folder: str) -> Callable[[Point, int], float]:
    source, library = Path(__file__).with_name("piles_model.cpp"), f"{folder}/model.so"
    flags = ["-std=c++17", "-O3", "-march=native", "-ffast-math", "-fno-finite-math-only", "-shared", "-fPIC"]
    subprocess.run(["g++", *flags, f"-DWEIGHTS={','.join(NAMES)}", source, "-o", library], check=True)
    play = ctypes.CDLL(library).play
    play.restype = ctypes.c_float
    build = variant.tableau_zone.build
    assert build
    facts = (
        len(variant.tableau),
        len(variant.deal(1).piles[variant.tableau[0]]),
        variant.dealing.hides(TABLEAU),
        bool(variant.fill),
        bool(variant.runs),
        isinstance(variant.runs, WholeRuns),
        *(over in build.followers[under] for under in CARDS[8:12] for over in CARDS[4:8]),
    )
    rules = (ctypes.c_int * len(facts))(*facts)
    return lambda weights, seed: play(
        rules, (ctypes.c_float * len(NAMES))(*itemgetter(*NAMES)(weights)), seed
    )


def tuned(play: Callable[[Point, int], float], start: Point, deals: range, pace: float) -> Point:
    chance = Random(deals.start)
    point = {name: asinh(start[name] / size) for name, size in SIZES.items()}
    point |= {name: log(start[name]) for name in POSITIVE}
    for done in range(0, len(deals), BATCH):
        slope, total = dict.fromkeys(point, 0.0), 0.0
        for deal in deals[done : done + BATCH]:
            nudge = {name: chance.choice((-NUDGE, NUDGE)) for name in point}
            up, down = (
                play(start | weights_at({name: x + sign * nudge[name] for name, x in point.items()}), deal)
                for sign in (1, -1)
            )
            total += up + down
            for name in slope:
                slope[name] += (up - down) * nudge[name]
        for name in point:
            point[name] += slope[name] * pace * (1 - done / len(deals))
        print(f"{total / BATCH / 2:.2f}", end=" ", flush=True)
    return weights_at(point)


def save(game: str, weights: Point) -> None:
    own = dict(word.split("=") for word in pile_weights.CHANGES.get(game, "").split())
    own |= {name: f"{float(f'{value:.2g}'):g}" for name, value in weights.items()}
    changes = pile_weights.CHANGES | {game: " ".join(map("=".join, own.items()))}
    lines = [f'"""{pile_weights.__doc__}"""', "", "CHANGES: dict[str, str] = {"]
    for name, text in sorted(changes.items()):
        words = textwrap.indent(textwrap.fill(" ".join(text.split()), 100), " " * 8)
        lines += [f'    "{name}": """', words, '    """,']
    Path(pile_weights.__file__).write_text("\n".join([*lines, "}", ""]))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["congress", "diplomat", "emperor"])
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the seed of the first shuffle")
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--pace", type=float, default=0.06, help="how far one deal moves the weights")
    arguments = parser.parse_args()
    position = patience.deal(arguments.game, 1)
    weights, outlook = style_for(position)
    deals = range(arguments.first, arguments.first + arguments.deals)
    with TemporaryDirectory() as folder:
        play = model(position.variant, folder)
        save(arguments.game, tuned(play, weights._asdict() | outlook._asdict(), deals, arguments.pace))


if __name__ == "__main__":
    main()
