"""A tableau of single cards that lie partly on one another."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from patience.language import msg, paragraph, plural, spelled

from .rule import Rule

if TYPE_CHECKING:
    from .variant import Variant


@dataclass(frozen=True, init=False)
class Overlap(Rule):
    """A picture of the tableau, back row first. Each `#` is a pile, and each character half a card wide.

    A card is covered by those of the next row that lie half a card to either side. The same picture lays
    the table out.
    """

    rows: tuple[str, ...]

    slot = "overlap"
    topic = "Tableau"

    def __init__(self, *rows: str) -> None:
        object.__setattr__(self, "rows", rows)

    @cached_property
    def places(self) -> tuple[tuple[int, int], ...]:
        """The row of each tableau pile, and how many half cards it lies from the left."""
        marks = (
            (row, column, mark) for row, line in enumerate(self.rows) for column, mark in enumerate(line)
        )
        return tuple((row, column) for row, column, mark in marks if mark == "#")

    def covers(self, variant: Variant) -> dict[int, tuple[int, ...]]:
        """For each tableau pile, the piles that cover it."""
        piles = dict(zip(self.places, variant.tableau, strict=True))
        return {
            pile: tuple(
                piles[over] for over in ((row + 1, column - 1), (row + 1, column + 1)) if over in piles
            )
            for (row, column), pile in piles.items()
        }

    def describe(self, variant: Variant) -> str:
        return paragraph(
            plural(
                "The cards lie in {count} overlapping row.",
                "The cards lie in {count} overlapping rows.",
                count=spelled(len(self.rows)),
            ),
            msg("A card is free once the two that cover it have gone, so at first only the front row is."),
        )
