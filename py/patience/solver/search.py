"""A search that can be stepped, resumed and dropped."""

import gc
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from patience.engine.cards import CARDS
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.shortcuts import Shortcut

from .plain import PlainSearch
from .portfolio import Portfolio, weights_for
from .proof import BATCH, OutOfMemory, prove
from .pruning import sound_pruning
from .searches import CLOSE_AT_HAND, COMPLETE, FAST, IN_REACH, OUT_OF_REACH, Run, Share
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
        self._portfolio: Portfolio | None = None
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
                self.done = next(self._work, True)
                if clock() >= deadline:
                    break
        return self.result

    def cancel(self) -> None:
        """Ends the search and frees its memory at once. The result so far stands."""
        self._work.close()
        self.done = True

    def _run(self, memory: int) -> Generator[bool, None, None]:
        position, fast = self.position, self._fast()
        moves = [] if position.won else (yield from self._decide(fast, memory))
        if moves is None:
            return
        self._line = WinningLine(self.position, moves)
        self._verdict = "winnable"
        # A depth-first line can wander for thousands of moves, and a fresh search mends that best.
        if len(self._line.moves) > _WANDERING * (position.variant.goal - position.progress):
            yield from self._second_opinion(fast)
        for _ in self._line.shorten():
            yield False

    def _fast(self) -> Run:
        """The family's own fast search, and then the general one, as far as the rules allow either."""
        position = self.position
        for special in FAST:
            if special.applies(position.variant) and (line := (yield from special.search(position))):
                return line
        if not position.variant.allows(Shortcut.FAST_PATH):
            return None
        self._portfolio = Portfolio(position, weights_for(position))
        return (yield from self._portfolio.run())

    def _complete(self, memory: int) -> tuple[Run, Share]:
        position, variant = self.position, self.position.variant
        for special in COMPLETE:
            if special.applies(variant):
                return special.search(position, memory), special.share
        # A proof is within reach with one pack, or when no more than that is left of two.
        share = IN_REACH if variant.goal - position.progress <= len(CARDS) else OUT_OF_REACH
        if variant.allows(Shortcut.FAST_PATH):
            pruning = sound_pruning(variant)
            return prove(position, pruning, memory), CLOSE_AT_HAND if pruning.burial else share
        return PlainSearch(position).run(memory), share

    def _second_opinion(self, fast: Run) -> Generator[bool, None, None]:
        try:
            for _ in range(_SECOND_OPINION // BATCH):
                next(fast)
                yield False
        except StopIteration as end:
            if end.value and self._line and len(end.value) < len(self._line.moves):
                self._line = WinningLine(self.position, end.value)

    def _decide(self, fast: Run, memory: int) -> Generator[bool, None, list[Move] | None]:
        """Shares the positions between the two searches, until one has a verdict or both have given up."""
        complete: Run | None
        complete, growing = self._complete(memory)
        hunting, owed = True, 0.0
        while hunting or complete:
            self.positions += BATCH
            proving = complete is not None and (owed >= 1 or not hunting)
            try:
                if complete and proving:
                    owed -= 1
                    next(complete)
                else:
                    next(fast)
                    exhausted = self._portfolio and self._portfolio.exhausted
                    share = IN_REACH.most if exhausted else growing.after(self.positions)
                    owed += share / (1 - share)
            except OutOfMemory:
                complete, hunting = (None, hunting) if proving else (complete, False)
            except StopIteration as end:
                line: list[Move] | None = end.value
                if line:
                    return line
                if proving:
                    self._verdict = "lost"
                    return None
                hunting = False
            yield False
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
