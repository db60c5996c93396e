"""Reviews a game, in work that can be stopped at any pause."""

import time
from collections.abc import Iterable
from math import inf

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.search.work import Work

from .losses import Loss
from .moments import Moment, Review
from .record import Record
from .wins import Win

_BEFORE_TIDYING = 0.95
"""Freeing what a search has built takes the rest of the time."""


class Reviewer:
    def __init__(self, opening: Position, moves: Iterable[Move | str]) -> None:
        """Raises IllegalMove."""
        self.record = record = Record(opening, moves)
        self._finder = Win(record) if record.path[-1].won else Loss(record)
        self.rounds_done = 0
        """Each round looks harder than the last."""

    def work(self) -> Work[None]:
        for number in range(self._finder.rounds):
            yield from self._finder.round(number)
            self.rounds_done += 1
            yield

    @property
    def moments(self) -> list[Moment]:
        return self._finder.moments

    @property
    def review(self) -> Review:
        """What has been found so far."""
        record, finder = self.record, self._finder
        # With every card in view the coach would ask the solver, so its first thought is not shown.
        advice = {turn: line[0] for turn, line in record.advice.items() if line and record.is_blind(turn)}
        if isinstance(finder, Win):
            advice |= finder.shortcuts
        others = {turn: move for turn, move in advice.items() if [move] != record.moves[turn : turn + 1]}
        if isinstance(finder, Win):
            return Review(finder.moments, len(record.moves), None, others, record.positions)
        return Review(
            finder.moments, finder.proofs.winnable_until, finder.proofs.lost_from, others, record.positions
        )


def review(
    opening: Position,
    moves: Iterable[Move | str],
    seconds: float | None = None,
    *,
    positions: int | None = None,
) -> Review:
    """Finds what decided a game, within a time (5 s unless given), or within a number of positions.

    With `positions` alone the result is the same on every machine. Raises IllegalMove.
    """
    if seconds is None:
        seconds = 5.0 if positions is None else inf
    if not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
    deadline = time.perf_counter() + seconds * _BEFORE_TIDYING
    reviewer = Reviewer(opening, moves.split() if isinstance(moves, str) else moves)
    work, most = reviewer.work(), inf if positions is None else positions
    for _ in work:
        if reviewer.record.positions >= most or time.perf_counter() >= deadline:
            break
    work.close()
    return reviewer.review
