"""The pace of a solution that is being played a move at a time."""

from typing import NamedTuple

from patience.engine.position import Position

SPEEDS = (1, 2, 4)
_PAUSE = 0.9
"""Seconds between moves at the slowest speed."""


class Playback(NamedTuple):
    at: Position | None = None
    """Where it has got to. Any other position on the table means that the player has taken over."""
    paused: bool = False
    speed: int = SPEEDS[0]
    due_in: float | None = None
    """The seconds for which the timer of its next move was set, while one is set."""

    @property
    def interval(self) -> float:
        return _PAUSE / self.speed

    def faster(self) -> "Playback":
        return self._replace(speed=SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)])
