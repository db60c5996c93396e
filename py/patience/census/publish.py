"""Makes the census's page, its chart and the games' odds from the results. Run it in a checkout's root."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from patience.engine.variant import Variant

from .chart import chart
from .claims import comparison, read_claims
from .results import Results
from .survey import every_variant, usual_variants
from .tables import table
from .tally import Tally

SOURCES = "docs/census"


def generated(checkout: Path) -> dict[str, str]:
    """The text of each generated file, by its path in the checkout."""

    def source(name: str) -> str:
        return (checkout / SOURCES / name).read_text(encoding="utf-8")

    results = Results.read(checkout / SOURCES / "results.csv")
    tallies = results.tallies(every_variant())
    played = Results.read(checkout / SOURCES / "adviser.csv")
    advised = played.tallies(every_variant())
    claims = read_claims(source("claims.toml"))
    seconds = sum(entry.used for entry in results.entries)
    page = source("page.md.in").format(
        table=table(tallies, advised),
        commands="\n".join([*_commands(results), *_adviser_commands(advised)]),
        minutes=sum(entry.used for entry in [*results.entries, *played.entries]) / 60,
        speed=round(sum(entry.positions for entry in results.entries) / seconds, -3),
        **{heading: comparison(listed, tallies) for heading, listed in claims.items()},
    )
    return {
        "docs/census.md": f"<!-- Written by `make docs` from {SOURCES}/. -->\n\n{page}",
        f"{SOURCES}/chart.svg": chart(tallies),
        "py/patience/games/odds.py": _odds_module(tallies) + _advised_rates(advised, played, results),
    }


def _commands(results: Results) -> Iterator[str]:
    """For each time limit in the results, a command that does the same searches."""
    usual = usual_variants()
    for seconds in sorted({entry.allowed for entry in results.entries}):
        entries = [entry for entry in results.entries if entry.allowed == seconds]
        numbers = [entry.deal for entry in entries]
        first, last = min(numbers), max(numbers)
        searched = {entry.variant for entry in entries}
        words = ["patience census"]
        if not searched.issubset(usual) or results.pending(usual, range(first, last + 1), seconds):
            words += (str(variant) for variant in every_variant() if variant in searched)
        yield f"{' '.join(words)} --deals {first}-{last} --seconds {seconds:g} --output {SOURCES}/results.csv"


def _adviser_commands(advised: Mapping[Variant, Tally]) -> Iterator[str]:
    fewest = min(tally.deals for tally in advised.values())
    for deals in sorted({tally.deals for tally in advised.values()}):
        names = [str(variant) for variant, tally in advised.items() if fewest < deals == tally.deals]
        yield " ".join(
            ["patience census", *names, f"--adviser --deals 1-{deals} --output {SOURCES}/adviser.csv"]
        )


def _advised_rates(advised: Mapping[Variant, Tally], played: Results, solved: Results) -> str:
    moves = {variant: played.typical_moves(variant) or solved.typical_moves(variant) for variant in advised}
    rows = "".join(
        f'    "{variant}": {(won, won + rest, moves[variant])},\n'
        for variant, (won, _, rest) in advised.items()
    )
    return (
        f"\nADVISED: dict[str, tuple[int, int, int]] = {{\n{rows}}}\n"
        '"""The deals that the adviser won, those that it played, and the moves in a typical win."""\n'
    )


def _odds_module(tallies: Mapping[Variant, Tally]) -> str:
    rows = "".join(f'    "{variant}": {tuple(tally)},\n' for variant, tally in tallies.items())
    return (
        '"""What the census found. Written by `make docs`."""\n\n'
        f"ODDS: dict[str, tuple[int, int, int]] = {{\n{rows}}}\n"
        '"""For each `str(variant)`, the deals proved winnable, proved lost and left unknown."""\n'
    )


if __name__ == "__main__":
    for name, text in generated(Path()).items():
        Path(name).write_text(text, encoding="utf-8", newline="\n")
