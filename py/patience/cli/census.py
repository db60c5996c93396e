"""Solve a range of deals of many games, and print the odds of each."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from patience import ParseError
from patience.app.address import read_deal_number
from patience.census import Results, advise_all, advised_table, appending, solve_all, table, usual_variants
from patience.cli import values
from patience.cli.progress import with_progress

MOST_DEALS = 1_000_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="GAME",
        help="a game, followed by any OPTION=VALUE; by default, every game and the best-known variants",
    )
    parser.add_argument("--deals", type=_deals, default="1-300", metavar="A-B", help="1-300 by default")
    parser.add_argument(
        "--seconds", type=values.seconds, default=2.0, metavar="S", help="processor time a deal; 2 by default"
    )
    parser.add_argument(
        "--jobs", type=values.count, default=_cores(), metavar="N", help="one a core by default"
    )
    parser.add_argument(
        "--adviser",
        action="store_true",
        help="follow the advice, with no peeking or undo, instead of solving",
    )
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FILE",
        help="where results are kept, and resumed from; census.csv or adviser.csv by default",
    )


def run(arguments: Namespace) -> None:
    variants = values.variants(arguments.words) or usual_variants()
    output = arguments.output or Path("adviser.csv" if arguments.adviser else "census.csv")
    seconds, jobs = 0 if arguments.adviser else arguments.seconds, arguments.jobs
    with appending(output) as append:
        results = Results.read(output)
        if any(entry.is_advised != arguments.adviser for entry in results.entries):
            other = "solver" if arguments.adviser else "adviser"
            raise ParseError(f"{output} holds the {other}'s results: choose another file")
        deals = results.pending(variants, arguments.deals, seconds)
        entries = advise_all(deals, jobs) if arguments.adviser else solve_all(deals, seconds, jobs)
        for entry in with_progress(entries, len(deals)):
            append(entry)
    tallies = Results.read(output).tallies(variants, arguments.deals)
    print(advised_table(tallies) if arguments.adviser else table(tallies))


def _deals(text: str) -> range:
    first, dash, last = text.partition("-")
    try:
        deals = range(read_deal_number(first), read_deal_number(last if dash else first) + 1)
    except ParseError:
        deals = range(0)
    if not deals:
        raise ArgumentTypeError(f"{text!r} is not a range of deal numbers, such as 1-300")
    if len(deals) > MOST_DEALS:
        raise ArgumentTypeError(f"one run takes at most {MOST_DEALS:,} deals of each game")
    return deals


def _cores() -> int:
    # A container may be allowed fewer cores than its machine has.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
