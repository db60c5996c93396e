"""Answers the coach's questions, one slice of time after another."""

import random
import time
from collections.abc import Callable, Generator, Iterable
from itertools import accumulate

from patience.adviser import Budget, advising
from patience.adviser.view import view_of
from patience.deals.proved import MOST_POSITIONS, Proved
from patience.engine.dealing import LAST_DEAL
from patience.engine.moves import Move, read_move
from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.games import GAMES, parse
from patience.solver import Result, Search
from patience.solver.repair import repaired
from patience.solver.shorten import WinningLine

from .messages import Answer, Question

_SLICE = 0.004
"""Seconds of work between messages: short enough to have stood aside before the quickest tap ends."""
_HEARTBEAT = 0.5
"""Seconds between signs of life."""


class Analyst:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._work: Generator[None, None, Answer] | None = None
        self._id = 0
        self._spoke = 0.0
        self._search: Search | None = None
        """The last search, which a second question about its position takes up again."""

    @property
    def busy(self) -> bool:
        return self._work is not None

    def ask(self, question: Question) -> Answer:
        """Drops whatever was under way, and returns a first sign of life."""
        tasks = {"solve": self._solve, "advise": self._advise, "find": self._find}
        self._work = tasks[question.kind](question) if question.kind in tasks else None
        self._id, self._spoke = question.id, self._clock()
        return Answer(question.id)

    def think(self) -> Answer | None:
        """Works for one slice, and returns anything that there is to say."""
        deadline = self._clock() + _SLICE
        while self._work:
            try:
                next(self._work)
            except StopIteration as end:
                self._work = None
                answer: Answer = end.value
                return answer
            if (now := self._clock()) >= deadline:
                if now - self._spoke < _HEARTBEAT:
                    break
                self._spoke = now
                return Answer(self._id)
        return None

    def _solve(self, question: Question) -> Generator[None, None, Answer]:
        position = parse(question.subject)
        if question.near:
            near_line = [read_move(word) for word in question.near_line.split()]
            if moves := (yield from repaired(position, parse(question.near), near_line)):
                line = WinningLine(position, moves)
                yield from line.shorten()
                return Answer(question.id, True, "winnable", _text(line.moves))
        result = yield from self._search_for(position, question.seconds)
        return Answer(question.id, True, result.verdict, _text(result.moves))

    def _advise(self, question: Question) -> Generator[None, None, Answer]:
        played = map(read_move, question.played.split())
        *earlier, position = accumulate(played, Position.play, initial=parse(question.subject))
        yield
        view = view_of(position, earlier)
        if moves := (yield from advising(view, Budget())).moves:
            return Answer(question.id, True, line=_text(moves))
        # The adviser can overlook a way on, so a dead end needs a proof as well.
        result = yield from self._search_for(position if question.peek else view.filled(), question.seconds)
        return Answer(question.id, True, dead_end=result.verdict == "lost")

    def _search_for(self, position: Position, seconds: float) -> Generator[None, None, Result]:
        search, deadline = self._resumed(position), self._clock() + seconds
        while not search.done and (self._clock() < deadline or search.result.moves):
            search.step(_SLICE, clock=self._clock)
            yield
        return search.result

    def _resumed(self, position: Position) -> Search:
        if not self._search or self._search.position != position:
            if self._search:
                self._search.cancel()
            self._search = Search(position)
        return self._search

    def _find(self, question: Question) -> Generator[None, None, Answer]:
        variant = read_variant(question.subject, GAMES)
        while True:
            number = random.randint(1, LAST_DEAL)
            search = self._resumed(variant.deal(number))
            while not search.done and (search.positions < MOST_POSITIONS or search.result.moves):
                search.step(_SLICE, MOST_POSITIONS, self._clock)
                yield
            if deal := Proved.found_by(search, number):
                return Answer(question.id, True, "winnable", str(deal))


def _text(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
