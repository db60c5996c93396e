"""Figures drawn from a list of results."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from .packing import GameResult


class Statistics(NamedTuple):
    played: int
    won: int
    """By the player, not watched."""
    lost: int
    watched: int
    helped: int
    """How many of the wins had the coach's help."""
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    """The two records are for wins without help."""
    average_seconds: int | None
    average_moves: int | None
    """The averages are of every win."""

    @property
    def finished(self) -> int:
        return self.won + self.lost

    @property
    def unfinished(self) -> int:
        return self.played - self.finished - self.watched

    @property
    def win_rate(self) -> float:
        return self.won / self.finished if self.finished else 0.0


def summarise(results: Sequence[GameResult]) -> Statistics:
    """A deal in progress, or a watched win, counts as played, but as neither won nor lost."""
    wins = [result for result in results if result.outcome == "won" and not result.watched]
    unhelped = [result for result in wins if not result.helped]
    ended = (
        result.outcome == "won" for result in results if result.outcome != "playing" and not result.watched
    )
    streaks = [sum(run) for _, run in groupby(ended)] or [0]
    return Statistics(
        played=len(results),
        won=len(wins),
        lost=sum(result.outcome == "lost" for result in results),
        watched=sum(result.watched for result in results),
        helped=len(wins) - len(unhelped),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_seconds=min((result.seconds for result in unhelped), default=None),
        fewest_moves=min((result.moves for result in unhelped), default=None),
        average_seconds=_average([result.seconds for result in wins]),
        average_moves=_average([result.moves for result in wins]),
    )


def _average(figures: Sequence[int]) -> int | None:
    return round(sum(figures) / len(figures)) if figures else None
