"""Tallies as Markdown tables, padded so that they read as well in a terminal."""

import math
from collections.abc import Mapping, Sequence

from patience.engine.variant import Variant

from .tally import Tally


def table(tallies: Mapping[Variant, Tally], advised: Mapping[Variant, Tally] | None = None) -> str:
    heads = ["Game", "Deals", "Winnable", "Lost", "Unknown", "95% interval"]
    rows = [
        [title(variant), f"{tally.deals:,}", *(f"{share:.1%}" for share in tally.shares), interval(tally)]
        for variant, tally in tallies.items()
    ]
    if advised:
        heads.append("The adviser wins")
        for row, variant in zip(rows, tallies, strict=True):
            row.append(_rate(advised[variant]) if variant in advised else "")
    return markdown(heads, rows, "<".ljust(len(heads), ">"))


def advised_table(advised: Mapping[Variant, Tally]) -> str:
    rows = [[title(variant), _rate(tally)] for variant, tally in advised.items()]
    return markdown(["Game", "The adviser wins"], rows, "<>")


def _rate(tally: Tally) -> str:
    return f"{tally.winnable / tally.deals:.1%} of {tally.deals:,}"


def title(variant: Variant) -> str:
    options = ", ".join(f"{name}={value}" for name, value in variant.changed_options.items())
    return f"{variant.game.name} ({options})" if options else variant.game.name


def interval(tally: Tally) -> str:
    """Rounded outward, so that it claims no more than is known."""
    low, high = tally.interval
    return f"{math.floor(low * 1000) / 10:.1f}–{math.ceil(high * 1000) / 10:.1f}%"


def markdown(heads: Sequence[str], rows: Sequence[Sequence[str]], aligns: str) -> str:
    """`aligns` has a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    columns = list(zip(aligns, widths, strict=True))
    rule = [f"{':' * (align == '>'):->{width}}" for align, width in columns]
    line = " | ".join(f"{{:{align}{width}}}" for align, width in columns)
    return "\n".join(f"| {line.format(*row)} |" for row in (heads, rule, *rows))
