"""A search that can be stepped, resumed and dropped."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from patience.engine.cards import CARDS
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.models import seating
from patience.models.board import burial
from patience.search.problem import BATCH, OutOfMemory
from patience.search.work import Work, limited

from .complete import prove
from .fast import find_win
from .shorten import WinningLine

Verdict = Literal["winnable", "lost", "unknown"]

SLICE = 0.02
PROOF_MEMORY = 80_000_000
"""Bytes. With the fast search's queues and the caches, a search stays within about 150 MB."""

_WANDERING = 4
"""Moves for each card left to play, beyond which a line does not look like good play."""
_SECOND_OPINION = 70_000
"""Positions for the fast search to do better than such a line."""
_BEFORE_TIDYING = 0.96
"""Freeing what a search has built takes the rest of its time."""


class Result(NamedTuple):
    verdict: Verdict
    moves: list[Move]
    """A whole winning line, if the verdict is "winnable"."""
    positions: int
    """How many positions were looked at."""


class _Share(NamedTuple):
    """The complete search's part of the work. It grows, since wins tend to come early."""

    least: float
    most: float
    warm_up: int
    """The positions after which it is at its most."""

    def after(self, positions: int) -> float:
        ramp = min(positions / self.warm_up, 1)
        return self.least + (self.most - self.least) * ramp * ramp


def _proofs_share(position: Position) -> _Share:
    variant = position.variant
    if seating.covers(variant) or burial.covers(variant):  # Most losses are proved within a second or two.
        return _Share(0.3, 0.75, 7_000)
    # A proof is within reach with one pack, or when no more than that is left of two.
    in_reach = variant.goal - position.progress <= len(CARDS)
    return _Share(0.06, 0.95, 50_000) if in_reach else _Share(0.02, 0.05, 70_000)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search makes no cycles, and a collection that walks all its tuples would only overrun its time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


class Search:
    """Call `step` until `done`. Nothing runs in between."""

    def __init__(self, position: Position, *, memory: int = PROOF_MEMORY) -> None:
        self.position = position
        self.positions = 0
        self.done = False
        """Whether it has been cancelled, has given up, or has a verdict and has shortened any line."""
        self._verdict: Verdict = "unknown"
        self._line: WinningLine | None = None
        self._work = self._run(memory)

    @property
    def result(self) -> Result:
        return Result(self._verdict, list(self._line.moves) if self._line else [], self.positions)

    def step(
        self,
        seconds: float = SLICE,
        positions: int | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> Result:
        """Works for a time, or until this many positions have been looked at in all and found no verdict."""
        deadline = clock() + seconds
        with _collector_paused():
            while not self.done and (self._line or positions is None or self.positions < positions):
                self.done = next(self._work, True) is True
                if clock() >= deadline:
                    break
        return self.result

    def cancel(self) -> None:
        """Ends the search and frees its memory at once. The result so far stands."""
        self._work.close()
        self.done = True

    def _run(self, memory: int) -> Work[None]:
        position, fast = self.position, find_win(self.position)
        moves = [] if position.won else (yield from self._decide(fast, prove(position, memory)))
        if moves is None:
            return
        self._line, self._verdict = WinningLine(position, moves), "winnable"
        # A depth-first line can wander for thousands of moves, and a fresh search mends that best.
        if len(self._line.moves) > _WANDERING * (position.variant.goal - position.progress):
            other = yield from limited(fast, _SECOND_OPINION // BATCH)
            if other and len(other) < len(self._line.moves):
                self._line = WinningLine(position, other)
        yield from self._line.shorten()

    def _decide(
        self, fast: Work[list[Move] | None], complete: Work[list[Move] | None]
    ) -> Work[list[Move] | None]:
        """Shares the positions between the two searches, until one has a verdict or both have given up."""
        running, share, owed = [fast, complete], _proofs_share(self.position), 0.0
        while running:
            self.positions += BATCH
            owed += share.after(self.positions)
            search = running[-1 if owed >= 1 else 0]
            owed %= 1
            try:
                next(search)
            except OutOfMemory:
                running.remove(search)
            except StopIteration as end:
                line: list[Move] | None = end.value
                if search is complete and not line:
                    self._verdict = "lost"
                if search is complete or line:
                    return line
                running.remove(search)
            yield
        return None


def solve(position: Position, seconds: float | None = None, *, positions: int | None = None) -> Result:
    """Decides a position within a time (1 s unless given), or within a number of positions.

    With `positions` alone there is no time limit, and the result is the same on every machine.
    """
    if seconds is None:
        seconds = 1.0 if positions is None else float("inf")
    if not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
    search = Search(position)
    with _collector_paused():
        result = search.step(seconds * _BEFORE_TIDYING, positions)
        search.cancel()
    return result
