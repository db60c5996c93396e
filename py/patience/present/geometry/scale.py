"""The lengths that follow from a card's width and its face."""

from typing import Literal, NamedTuple

from patience.engine.layout import Fan

Face = Literal["classic", "bold", "large"]

ASPECT = 1.4
"""A card's height over its width."""
TOLERANCE = 0.01
"""Pixels by which rounding may miss an exact fit."""
_FINGER = 24
"""Pixels of a fanned card that a finger can pick out."""

# In card widths, for a downward fan and then a sideways one.
_STRIP = {"classic": (0.27, 0.25), "bold": (0.36, 0.40), "large": (0.36, 0.40)}
_FULL_STRIP = _STRIP | {"large": (0.50, 0.52)}
_STRIDE = {"classic": (0.32, 0.29), "bold": (0.47, 0.47), "large": (0.54, 0.56)}


class Scale(NamedTuple):
    width: float
    face: Face

    @property
    def height(self) -> float:
        return self.width * ASPECT

    @property
    def gap(self) -> float:
        """The least room between two piles."""
        return self.width * (0.09 if self.face == "classic" else 0.06)

    def strip(self, fan: Fan) -> float:
        """How much of a fanned card must show for its rank and suit to be read."""
        return self.width * _STRIP[self.face][fan != "down"]

    def full_strip(self, fan: Fan) -> float:
        """How much of it they take up at their full size. Large print takes more, where a fan has room."""
        return self.width * _FULL_STRIP[self.face][fan != "down"]

    def stride(self, fan: Fan) -> float:
        """How much of it shows where there is room. It stops short of the picture, so no sliver leaks."""
        stride = self.width * _STRIDE[self.face][fan != "down"]
        if fan == "down" and self.face != "classic":
            return min(max(stride, _FINGER), self.width * 0.6)
        return stride
