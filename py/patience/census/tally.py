"""A count of verdicts, and what it says about all deals."""

import math
from typing import NamedTuple

_Z = 1.959964
"""The standard deviations that hold 95% of a normal distribution."""


class Tally(NamedTuple):
    winnable: int
    lost: int
    unknown: int

    @property
    def deals(self) -> int:
        return sum(self)

    @property
    def shares(self) -> list[float]:
        return [count / self.deals for count in self]

    @property
    def interval(self) -> tuple[float, float]:
        """The share that can be won, at 95%: from every unknown being lost to every one being winnable."""
        return _at_least(self.winnable, self.deals), 1 - _at_least(self.lost, self.deals)


def _at_least(count: int, trials: int) -> float:
    """The lower end of Wilson's score interval."""
    if not count:
        return 0.0
    spread = _Z * math.sqrt(count * (trials - count) / trials + _Z**2 / 4)
    return (count + _Z**2 / 2 - spread) / (trials + _Z**2)
