"""How much work a piece of advice may take."""

import time
from collections.abc import Callable
from math import inf

from patience.search.work import Work


class Budget:
    """A planner has an effort of its own, in positions. These limits only cut that short."""

    def __init__(
        self,
        seconds: float | None = None,
        positions: int | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        if seconds is not None and not seconds >= 0:
            raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
        self._clock, self._deadline = clock, None if seconds is None else clock() + seconds * 0.9
        self._most = inf if positions is None else positions
        self.positions = self._paused_at = 0

    @property
    def left(self) -> float:
        return self._most - self.positions

    def spend(self, positions: int) -> bool:
        """Counts some work, and says whether there may be more."""
        self.positions += positions
        return self.positions < self._most and (self._deadline is None or self._clock() < self._deadline)

    def tick(self, positions: int = 1, *, pause: int = 10) -> Work[bool]:
        """The same, with a pause once in so many positions."""
        if self.positions + positions >= self._paused_at + pause:
            self._paused_at = self.positions + positions
            yield
        return self.spend(positions)
