"""Time at the table."""

from collections.abc import Callable


class Stopwatch:
    """Runs on a monotonic clock, so that a change of the system time does not reach it."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return 0 if self._since is None else max(self._monotonic() - self._since, 0)

    def restart(self, *, running: bool) -> None:
        self._since = self._monotonic() if running else None
