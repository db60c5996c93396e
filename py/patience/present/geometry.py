"""Where every slot and card lies on a table of a given size."""

from typing import Literal

from patience.engine.cards import Pile
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU

from .shapes import Box, Point

Fan = Literal["none", "down", "right", "left"]
"""The way in which a pile spreads from its slot."""

ASPECT = 1.4
"""A card's height over its width."""


class Geometry:
    def __init__(self, variant: Variant, width: float, height: float, *, left_handed: bool = False) -> None:
        self._variant, self._width, self._height = variant, width, height
        others = [pile for pile in range(len(variant.names)) if pile not in variant.tableau]
        self._columns = columns = max(7, min(10, len(variant.tableau)))
        rows = [
            piles[start : start + columns]
            for piles in (others, list(variant.tableau))
            for start in range(0, len(piles), columns)
        ]
        fanned = -(-len(variant.tableau) // columns)
        self.card_width = min(width / columns, height / (len(rows) + 1.5) / ASPECT) / 1.1
        self.card_height = self.card_width * ASPECT
        self.compact = self.card_width < 60
        self._depth = (height - (len(rows) - fanned) * self.card_height * 1.1) / fanned
        self._slots = {}
        y = 0.0
        for row in rows:
            self._slots.update(
                {pile: Point((column + 0.05) * width / columns, y) for column, pile in enumerate(row)}
            )
            y += self._depth if row[0] in variant.tableau else self.card_height * 1.1

    def box(self, corner: Point) -> Box:
        """The outline of a card or slot that lies here."""
        return Box(*corner, self.card_width, self.card_height)

    def slot(self, pile: int) -> Point:
        return self._slots[pile]

    def fan(self, pile: int) -> Fan:
        return "down" if self._variant.zones[pile].kind == TABLEAU else "none"

    def spread(self, pile: int, cards: Pile) -> tuple[Point, ...]:
        """The top left corner of each card of a pile."""
        x, y = self.slot(pile)
        if self.fan(pile) == "none":
            return (Point(x, y),) * len(cards)
        step = min(self.card_height / 3, (self._depth - self.card_height * 1.1) / max(len(cards) - 1, 1))
        return tuple(Point(x, y + height * step) for height in range(len(cards)))

    def conceals(self, pile: int, cards: Pile) -> bool:
        """Whether some face-up card of a pile cannot be read where it lies."""
        return self.fan(pile) == "none" and len(cards) > 1
