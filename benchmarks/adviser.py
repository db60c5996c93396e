"""How often the adviser wins with no undo, and how long it takes to decide."""

import time
from argparse import ArgumentParser
from collections.abc import Iterable

import patience
from patience.census import usual_variants
from patience.engine.notation import read_variant
from patience.engine.variant import Variant

QUICK = 0.1
"""Seconds within which nineteen decisions in twenty should be made."""


def play(position: patience.Position) -> tuple[bool, list[float]]:
    """Whether the advice wins, and the processor time of each decision."""
    path, times = [position], []
    while not path[-1].won:
        start = time.process_time()
        moves = patience.advise(path[-1], path[:-1]).moves
        times.append(time.process_time() - start)
        if not moves:
            break
        for move in moves:
            path.append(path[-1].play(move))
    return path[-1].won, times


def row(variant: Variant, numbers: Iterable[int]) -> str:
    games = [play(variant.deal(number)) for number in numbers]
    times = sorted(seconds for _, decisions in games for seconds in decisions)
    won = sum(won for won, _ in games) / len(games)
    quick = sum(seconds < QUICK for seconds in times) / len(times)
    figures = f"{won:.1%} | {quick:.1%} | {times[-1]:.2f} | {sum(times) / len(games):.2f}"
    return f"| {variant} | {len(games)} | {figures} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="*", help='such as "klondike passes=3"; by default those of the census'
    )
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--deals", type=int, default=20)
    arguments = parser.parse_args()
    print(f"| Game | Deals | Won | Decisions under {QUICK} s | Longest, s | A game, s |")
    print("|---|--:|--:|--:|--:|--:|")
    for variant in [read_variant(name, patience.GAMES) for name in arguments.games] or usual_variants():
        print(row(variant, range(arguments.first, arguments.first + arguments.deals)), flush=True)


if __name__ == "__main__":
    main()
