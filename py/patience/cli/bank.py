"""Fill the bank of proved deals. Deals already there are kept."""

from argparse import ArgumentParser, Namespace
from itertools import count, islice

from patience.census import in_parallel
from patience.cli import values
from patience.deals.bank import BANK, banked
from patience.deals.proved import MOST_POSITIONS, Proved
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES
from patience.solver import Search

_FIRST_BANKED = 10_001


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--deals", type=int, default=30, metavar="N", help="for each game and set of options")
    parser.add_argument(
        "--jobs", type=values.jobs, metavar="N", help="processes; by default one for each core"
    )


def run(arguments: Namespace) -> None:
    variants = [variant for game in GAMES.values() for variant in game.variants()]
    BANK.touch()
    bank = {variant: list(banked(variant)) for variant in variants}
    orders = [
        (
            str(variant),
            max((deal.number + 1 for deal in deals), default=_FIRST_BANKED),
            arguments.deals - len(deals),
            MOST_POSITIONS,
        )
        for variant, deals in bank.items()
    ]
    for (name, *_), lines in in_parallel(_find, orders, arguments.jobs):
        variant = read_variant(name, GAMES)
        bank[variant] += [Proved.read(variant, line) for line in lines]
        BANK.write_text(
            "\n".join(_section(variant, deals) for variant, deals in bank.items()), encoding="ascii"
        )
        print(f"{variant}: {len(bank[variant])} deals", flush=True)


def _section(variant: Variant, deals: list[Proved]) -> str:
    return "".join(f"{line}\n" for line in [variant, *sorted(deals, key=lambda deal: deal.number)])


def _find(order: tuple[str, int, int, int]) -> list[str]:
    """The first deals from a number on that the solver wins within its budget."""
    name, first, wanted, positions = order
    variant = read_variant(name, GAMES)

    def attempt(number: int) -> Proved | None:
        search = Search(variant.deal(number))
        search.step(float("inf"), positions)
        return Proved.found_by(search, number)

    return [str(deal) for deal in islice(filter(None, map(attempt, count(first))), max(wanted, 0))]
