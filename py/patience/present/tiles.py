"""Large figures with small names, for a win and for Statistics."""

from collections.abc import Iterable
from typing import NamedTuple

from patience.language import term

from .markup import Markup, tag


class Tile(NamedTuple):
    name: str
    figure: str
    record: bool = False


def tiles(figures: Iterable[Tile]) -> Markup:
    cells = (
        tag(
            "div",
            tag("dt", name),
            tag("dd", figure),
            tag("dd", term("best so far", "Record"), class_="record") if record else None,
        )
        for name, figure, record in figures
    )
    return tag("dl", cells, class_="tiles")
