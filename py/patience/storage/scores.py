"""Best scores, and running totals.

A total is kept as each attempt's points under its id, so that no deal is added twice, whatever is merged.
"""

from collections.abc import Mapping

from patience.engine.scoring import Scoring
from patience.engine.variant import Variant
from patience.language import msg
from patience.play.attempt import Attempt

from .fields import Damaged, Fields
from .store import Store

Stakes = Mapping[str, int | None]
"""Points by attempt id. None is a deal from before the total was last reset."""

_PAGE = 2**28
"""The milliseconds that one key covers: about three days, so that a move has little to write."""
_MOST = 10**9


class Scores:
    def __init__(self, store: Store) -> None:
        self._store = store

    def best(self, variant: Variant, scoring: Scoring) -> int | None:
        best: int | None = self._store.read(f"score:{variant}:{scoring.id}")
        return best

    def offer(self, variant: Variant, scoring: Scoring, points: int) -> bool:
        """Keeps a score if it is the best so far, and says whether it is."""
        best = self.best(variant, scoring)
        if is_best := best is None or scoring.best(best, points) != best:
            self._store.write(f"score:{variant}:{scoring.id}", {"points": points})
        return is_best

    def record(self, attempt: Attempt, chosen: Scoring | None) -> None:
        """Notes an attempt's scores as they stand. Like the other records, a best score is unhelped."""
        if not attempt.number or attempt.watched or attempt.outcome == "unplayed":
            return
        won = attempt.position.won
        for scoring, score in zip(attempt.game.scorings, attempt.history.now.scores, strict=True):
            if not scoring.suits(attempt.variant):
                continue
            if scoring.runs_on and (won or attempt.outcome != "won"):  # A win's points stand, as it does.
                self._stake(attempt, scoring, score.points, join=scoring == chosen)
            ended = won or (not scoring.wins_only and (attempt.outcome == "lost" or attempt.position.stuck))
            if ended and not attempt.helped:
                self.offer(attempt.variant, scoring, score.points)

    def total(self, scoring: Scoring) -> int:
        return sum(_sum(self._read(key)) for key in self._pages(scoring))

    def stake(self, attempt: Attempt, scoring: Scoring) -> int:
        """What one attempt adds to the total."""
        return (self._read(_page_key(scoring, attempt)).get(str(attempt.id)) or 0) if scoring.runs_on else 0

    def is_staked(self, attempt: Attempt, scoring: Scoring) -> bool:
        return str(attempt.id) in self._read(_page_key(scoring, attempt))

    def reset(self, scoring: Scoring) -> None:
        for key in self._pages(scoring):
            if any(points is not None for points in self._read(key).values()):
                self._store.write(key, {"points": dict.fromkeys(self._read(key))})

    def merge(self, key: str, theirs: Stakes) -> int | None:
        """The union, so a reset on either side wipes nothing. More points mean a deal played further.

        Returns what the total gains, or None if nothing has changed.
        """
        ours = self._read(key)
        merged = {**theirs, **ours}
        for name in ours.keys() & theirs.keys():
            merged[name] = max(
                (each for each in (ours[name], theirs[name]) if each is not None), default=None
            )
        if merged == ours:
            return None
        self._store.write(key, {"points": merged})
        return _sum(merged) - _sum(ours)

    def _stake(self, attempt: Attempt, scoring: Scoring, points: int, *, join: bool) -> None:
        key, name = _page_key(scoring, attempt), str(attempt.id)
        stakes = self._read(key)
        if stakes[name] not in (None, points) if name in stakes else join:
            self._store.write(key, {"points": {**stakes, name: points}})

    def _pages(self, scoring: Scoring) -> list[str]:
        return self._store.names(f"total:{scoring.id}:")

    def _read(self, key: str) -> Stakes:
        return self._store.read(key) or {}


def _sum(stakes: Stakes) -> int:
    return sum(points or 0 for points in stakes.values())


def _page_key(scoring: Scoring, attempt: Attempt) -> str:
    return f"total:{scoring.id}:{attempt.id // _PAGE}"


def read_best(_: object, fields: Fields) -> int:
    return fields.whole("points", -_MOST, _MOST)


def read_stakes(_: object, fields: Fields) -> Stakes:
    points = fields.section("points")
    if not all(map(str.isdecimal, points.names())):
        raise Damaged(msg("a deal in the total has no id"))
    return {name: points.whole(name, -_MOST, _MOST) if name in points else None for name in points.names()}
