"""Finds winnable deals of a grade, or the nearest to it where those are too rare."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from math import inf

from patience.adviser.view import view_of
from patience.engine.variant import Variant
from patience.search.work import Work

from .grades import Grade
from .trial import EASY_WINS, Trial

_RARE = 6
"""Deals of a kind are rare if fewer than one in this many is of it."""
_GRACE = 0.15
"""The share of the deals wanted that is counted as found, so that a slow start is not taken for rarity."""
_SCREENED = 8
_SPREAD = 5
"""Where nothing is hidden, each grade is one part in this many of the deals, so that gaps lie between."""


class Finder:
    """What it learns of a deal while looking for one grade serves for the next. It gives no deal twice."""

    def __init__(self, variant: Variant, numbers: Iterable[int], clock: Callable[[], float]) -> None:
        self._variant, self._numbers, self._clock = variant, iter(numbers), clock
        self._tried: list[Trial] = []
        self._given: set[Trial] = set()
        self.stand_ins = 0
        """How many of the deals given were only the nearest to their grade."""

    def find(self, grade: Grade | None, seconds: float, least: int = 1, most: int = 1) -> Work[list[Trial]]:
        """At least so many deals however long that takes, and more while the time lasts."""
        if grade and not view_of(self._variant.deal(1)).unseen:
            return (yield from self._by_foresight(grade, seconds, least, most))
        found = yield from self._sift(lambda trial: trial.deserves(grade), self._all(), seconds, least, most)
        if grade in ("medium", "hard") and self._adviser_mostly_loses():
            # Then it is proofs that are rare, and no stand-in for a hard deal would be any quicker to find.
            longer = inf if grade == "hard" else 2 * seconds
            found += yield from self._screen(grade, longer, least - len(found))
        missing = max(least - len(found), 0)
        self.stand_ins += missing
        return found + (yield from self._nearest(grade, seconds, missing))

    def _nearest(self, grade: Grade | None, seconds: float, wanted: int) -> Work[list[Trial]]:
        ideal = {"easy": 2 * EASY_WINS, "medium": EASY_WINS}.get(grade or "", 0)
        ranked = sorted(self._tried, key=lambda trial: abs(trial.ease - ideal) if trial.played else inf)
        found: list[Trial] = []
        if grade == "easy":
            found = yield from self._sift(Trial.is_won_unaided, ranked, seconds / 2, wanted, wanted)
        proof = Trial.is_won_somehow if grade in ("easy", "medium") else Trial.is_solved
        wanted -= len(found)
        return found + (yield from self._sift(proof, chain(ranked, self._fresh()), inf, wanted, wanted))

    def _screen(self, grade: Grade | None, seconds: float, wanted: int) -> Work[list[Trial]]:
        """Tests only the deals in which the casual player gets furthest, since the others cost far more."""
        deadline, found = self._clock() + seconds, list[Trial]()
        while len(found) < wanted and self._clock() < deadline:
            batch = list(islice(self._fresh(), _SCREENED))
            for trial in batch:
                yield from trial.looks_easy()
            best = max(batch, key=lambda trial: trial.ease if trial.wins < EASY_WINS else 0)
            found += yield from self._sift(lambda trial: trial.deserves(grade), [best], inf, 0, 1)
        return found

    def _adviser_mostly_loses(self) -> bool:
        lines = [trial.advised for trial in self._tried if trial.advised is not None]
        return len(lines) >= _RARE and 2 * lines.count([]) > len(lines)

    def _by_foresight(self, grade: Grade, seconds: float, least: int, most: int) -> Work[list[Trial]]:
        given, self._given = self._given, set()
        fewest = max(3 * least, len(given) + least, _SPREAD)
        pool = yield from self._sift(Trial.is_solved, self._all(), inf, 0, fewest)
        pool += yield from self._sift(Trial.is_solved, self._all(), seconds, 0, _SPREAD * most - len(pool))
        ranks = {}
        for trial in pool:
            yield from trial.looks_easy()
            ranks[trial] = (-trial.wins, trial.foresight)
            yield
        ranked = sorted(pool, key=ranks.__getitem__)
        ideal = {"easy": 0, "medium": len(pool) // 2, "hard": len(pool)}[grade]
        free = [place for place, trial in enumerate(ranked) if trial not in given]
        free.sort(key=lambda place: abs(place - ideal))
        found = [ranked[place] for place in free[: max(least, min(most, len(pool) // _SPREAD))]]
        self._given = given.union(found)
        return found

    def _sift(
        self,
        test: Callable[[Trial], Work[bool]],
        trials: Iterable[Trial],
        seconds: float,
        least: int,
        most: int,
    ) -> Work[list[Trial]]:
        """Those that pass. Once time is up it goes on only to make up the least, unless they are rare."""
        deadline, found = self._clock() + seconds, list[Trial]()
        for tried, trial in enumerate(each for each in trials if each not in self._given):
            worth_going_on = len(found) < least and (len(found) + least * _GRACE) * _RARE >= tried
            if len(found) >= most or (self._clock() >= deadline and not worth_going_on):
                break
            if (yield from test(trial)):
                found.append(trial)
                self._given.add(trial)
        return found

    def _all(self) -> Iterator[Trial]:
        return chain(list(self._tried), self._fresh())

    def _fresh(self) -> Iterator[Trial]:
        for number in self._numbers:
            self._tried.append(Trial(self._variant, number))
            yield self._tried[-1]
