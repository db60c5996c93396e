"""Answers the coach's questions, one slice of time after another."""

import random
import time
from collections.abc import Callable
from itertools import accumulate

from patience.adviser import Budget, advising
from patience.adviser.view import view_of
from patience.deals.finder import Finder
from patience.deals.proved import Proved
from patience.deals.trial import Trial, won_again
from patience.engine.dealing import LAST_DEAL
from patience.engine.moves import Move
from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.games import GAMES, parse
from patience.search.work import Work
from patience.solver import Result, Search
from patience.solver.repair import repaired
from patience.solver.shorten import WinningLine

from .blame import tried_on_shuffles, until_reveal
from .dead_ends import gains, is_dead_end
from .hints import end_of, to_next_gain
from .messages import Answer, Question, line_text, read_line

_SLICE = 0.004
"""Seconds of work between messages: short enough to have stood aside before the quickest tap ends."""
_HEARTBEAT = 0.5
"""Seconds between signs of life."""
_FEW_POSITIONS = 200
"""How far a dead end is looked for before a hint that gains nothing is given."""


class Analyst:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._work: Work[Answer] | None = None
        self._id = 0
        self._began = self._spoke = 0.0
        self._search: Search | None = None
        """The last search, which a second question about its position takes up again."""
        self._finding: tuple[Question, Work[list[Trial]]] | None = None
        """The search for a deal, which goes on from where other questions interrupted it."""
        self._time_finding = 0.0

    @property
    def busy(self) -> bool:
        return self._work is not None

    def ask(self, question: Question) -> Answer:
        """Drops whatever was under way, and returns a first sign of life."""
        tasks = {
            "solve": self._solve,
            "advise": self._advise,
            "blame": self._blame,
            "find": self._find,
            "prove": self._prove,
        }
        self._work = tasks[question.kind](question) if question.kind in tasks else None
        self._id = question.id
        self._began = self._spoke = self._clock()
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
                return answer._replace(seconds=self._clock() - self._began)
            if (now := self._clock()) >= deadline:
                if now - self._spoke < _HEARTBEAT:
                    break
                self._spoke = now
                return Answer(self._id)
        return None

    def _solve(self, question: Question) -> Work[Answer]:
        position = parse(question.subject)
        near_line = read_line(question.near_line)
        if question.near and (moves := (yield from repaired(position, parse(question.near), near_line))):
            return Answer(question.id, True, "winnable", line_text((yield from _shortened(position, moves))))
        result = yield from self._search_for(position, question.seconds)
        return Answer(question.id, True, result.verdict, line_text(result.moves))

    def _advise(self, question: Question) -> Work[Answer]:
        *earlier, position = _game_so_far(question)
        yield
        view = view_of(position, earlier)
        moves = (yield from advising(view, Budget())).moves
        lost = Answer(question.id, True, dead_end=True)
        idle = not gains(view, end_of(view.position, moves))
        if idle and (yield from is_dead_end(view, lambda met: met < _FEW_POSITIONS)):
            return lost
        if moves:
            if not view.unseen and end_of(position, moves).won:
                moves = yield from _shortened(position, moves)
            return Answer(question.id, True, line=line_text(moves))
        # The adviser can overlook a way on, so a dead end needs a proof as well.
        if question.peek or not view.unseen:
            verdict = (yield from self._search_for(position, question.seconds)).verdict
            if verdict != "unknown":
                return lost if verdict == "lost" else Answer(question.id, True)
        deadline = self._clock() + question.seconds
        proved = yield from is_dead_end(view, lambda _: self._clock() < deadline)
        return lost if proved else Answer(question.id, True)

    def _blame(self, question: Question) -> Work[Answer]:
        deadline = self._clock() + question.seconds
        *earlier, position = _game_so_far(question)
        view, losing, win = (
            view_of(position, earlier),
            read_line(question.losing),
            read_line(question.near_line),
        )
        advice = (yield from advising(view, Budget())).moves
        played, better = until_reveal(view, losing), until_reveal(view, to_next_gain(position, win))
        advised = bool(advice) and all(one == other for one, other in zip(played, advice, strict=False))
        if advice and not advised:
            # What could be seen is the fairer thing to hold up, if it wins too.
            result = yield from self._search_for(end_of(position, advice), question.seconds / 4)
            if result.verdict == "winnable":
                better, win = advice, [*advice, *result.moves]
        answer = Answer(question.id, True, "winnable", line_text(win))
        if not view.unseen:
            return answer._replace(grounds="too deep" if advised else "in view")
        if advised:
            return answer._replace(grounds="advised")
        trial = yield from tried_on_shuffles(view, earlier, played, better, lambda: self._clock() < deadline)
        return answer._replace(trial=trial)

    def _search_for(self, position: Position, seconds: float) -> Work[Result]:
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

    def _find(self, question: Question) -> Work[Answer]:
        order = question._replace(id=0)
        if not self._finding or self._finding[0] != order:
            numbers = iter(lambda: random.randint(1, LAST_DEAL), None)
            finder = Finder(read_variant(question.subject, GAMES), numbers, lambda: self._time_finding)
            self._finding = order, finder.find(question.grade, question.seconds)
        while True:
            began = self._clock()
            try:
                next(self._finding[1])
            except StopIteration as end:
                (trial,), self._finding = end.value, None
                return Answer(question.id, True, line=str((yield from trial.proved(question.grade))))
            self._time_finding += self._clock() - began
            yield

    def _prove(self, question: Question) -> Work[Answer]:
        deal = Proved.of(read_variant(question.subject, GAMES), question.number, question.grade)
        return Answer(question.id, True, line=str((yield from won_again(deal))))


def _shortened(position: Position, win: list[Move]) -> Work[list[Move]]:
    line = WinningLine(position, win)
    yield from line.shorten()
    return line.moves


def _game_so_far(question: Question) -> list[Position]:
    return list(accumulate(read_line(question.played), Position.play, initial=parse(question.subject)))
