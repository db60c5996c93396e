"""Fit a set of weights on some games, and score it on deals that it did not train on."""

import json
from argparse import ArgumentParser, Namespace
from itertools import islice

from patience.cli import values
from patience.cli.progress import with_progress
from patience.engine.errors import ParseError
from patience.language import listed
from patience.weights import file_for

_USUAL = {"rank": (3, 30, 3_000), "evolve": (8, 2, 30)}
"""For each method: the rounds, the deals in each, and the positions."""
_RECORDED = ("costs", "method", "rounds", "deals", "positions", "held_out", "seed")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "words",
        nargs="+",
        metavar="GAME",
        help='games of one family, each with any options: "klondike passes=3"',
    )
    add("--costs", metavar="NAME", help="the cost function; by default the first that the games use")
    add("--method", choices=_USUAL, help="rank the nodes of won searches, or evolve by whole games")
    add("--rounds", type=values.count, metavar="N")
    add("--deals", type=values.count, metavar="N", help="fresh ones for each round")
    add(
        "--positions", type=values.count, metavar="N", help="for each search, or each decision of the adviser"
    )
    add("--held-out", type=values.count, default=40, metavar="N", help="deals to score on; 40 by default")
    add("--seed", type=int, choices=range(1000), default=0, metavar="N", help="from 0 to 999")
    add("--jobs", type=values.count, metavar="N", help="processes; by default one for each core")
    add("--own", action="store_true", help="fit the game's own weights, starting from its family's")
    add("--save", action="store_true", help="write them into the package, if they win more held-out deals")


def run(arguments: Namespace) -> None:
    try:
        from patience.training.subjects import SUBJECTS
        from patience.training.trainer import Trainer
    except ModuleNotFoundError as error:
        raise OSError(f"training needs {error.name}: pip install 'patience[train]'") from None

    variants = values.variants(arguments.words)
    games, first = listed(map(str, variants)), variants[0]
    used = [name for name, subject in SUBJECTS.items() if all(map(subject.covers, variants))]
    if not used:
        raise ParseError(f"no cost function with weights to fit is used by {games}")
    costs = arguments.costs = arguments.costs or used[0]
    if costs not in used:
        raise ParseError(f'--costs cannot be "{costs}" for {games}: use {listed(used, "or")}')
    sets, method = SUBJECTS[costs].sets, arguments.method or ("rank" if SUBJECTS[costs].problem else "evolve")
    if not (SUBJECTS[costs].problem if method == "rank" else SUBJECTS[costs].play):
        raise ParseError(f"the {costs} costs cannot be fitted by --method {method}")
    names = {variant.game.id if arguments.own else sets.family(variant) for variant in variants}
    if len(names) > 1:
        raise ParseError(f"one run fits one set of weights, and these games need {listed(sorted(names))}")
    given = zip((arguments.rounds, arguments.deals, arguments.positions), _USUAL[method], strict=True)
    rounds, deals, positions = (value or usual for value, usual in given)
    vars(arguments).update(method=method, rounds=rounds, deals=deals, positions=positions)

    trainer, default = Trainer(costs, variants, arguments.jobs), sets.default(first)
    start = sets.of_family(first) if arguments.own else default
    fitting = (trainer.rank if method == "rank" else trainer.evolve)(start, arguments.seed, deals, positions)
    *_, weights = with_progress(islice(fitting, rounds), rounds)
    before, after = (trainer.wins(each, arguments.held_out, positions) for each in (start, weights))
    flags = [f"--{name.replace('_', '-')} {getattr(arguments, name)}" for name in _RECORDED]
    record = {
        "command": " ".join(
            ["patience train", *map(str, variants), *flags, *["--own"] * arguments.own, "--save"]
        ),
        "held out": f"{after} of {arguments.held_out} deals won, against {before} before the fit",
        "values": {
            name: value for name, value in weights._asdict().items() if value != getattr(default, name)
        },
    }
    print(text := json.dumps(record, indent=2))
    if arguments.save and after <= before:
        raise OSError("the fit won no more held-out deals, so it was not saved")
    if arguments.save:
        file_for(costs, *names).write_text(f"{text}\n", encoding="utf-8", newline="\n")
