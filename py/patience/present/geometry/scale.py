"""The lengths that follow from a card's width."""

from typing import NamedTuple

from patience.engine.layout import Fan

ASPECT = 1.4
"""A card's height over its width."""
SMALLEST_FULL_FACE = 62
TOLERANCE = 0.01
"""Pixels by which rounding may miss an exact fit."""
_FINGER = 24
"""Pixels of a fanned card that a finger can pick out."""


class Scale(NamedTuple):
    width: float
    compact: bool
    """Whether cards have the small face, whose index takes up more of them."""

    @property
    def height(self) -> float:
        return self.width * ASPECT

    @property
    def gap(self) -> float:
        """The least room between two piles."""
        return self.width * (0.06 if self.compact else 0.09)

    def strip(self, fan: Fan) -> float:
        """How much of a fanned card must show for its rank and suit to be read."""
        if fan == "down":
            return self.width * (0.36 if self.compact else 0.27)
        return self.width * (0.40 if self.compact else 0.25)

    def stride(self, fan: Fan) -> float:
        """How much of it shows where there is room. It stops short of the picture, so no sliver leaks."""
        if fan != "down":
            return self.width * (0.47 if self.compact else 0.29)
        if self.compact:
            return min(max(self.width * 0.47, _FINGER), self.width * 0.6)
        return self.width * 0.32
