"""Answers the coach's questions, one slice of time after another."""

import random
import time
from collections.abc import Callable
from itertools import accumulate

from patience.adviser import Budget, advising, play_out
from patience.adviser.casual import tempting_moves
from patience.adviser.view import view_of
from patience.analysis.record import Record
from patience.analysis.retry import is_as_good
from patience.analysis.reviewer import Reviewer
from patience.deals.finder import Finder
from patience.deals.trial import Trial, won_again
from patience.engine.dealing import LAST_DEAL
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.play.history import Played
from patience.search.work import Work
from patience.solver import Result, Search
from patience.solver.repair import repaired
from patience.solver.shorten import WinningLine

from .dead_ends import gains, is_dead_end
from .hints import end_of
from .messages import (
    Advise,
    Advised,
    Answer,
    Ask,
    Examine,
    Examined,
    Find,
    Found,
    Judge,
    Judged,
    Prove,
    Question,
    Reply,
    Solve,
    Solved,
    Survey,
    Surveyed,
)

_SLICE = 0.004
"""Seconds of work between messages: short enough to have stood aside before the quickest tap ends."""
_HEARTBEAT = 0.5
"""Seconds between signs of life."""
_FEW_POSITIONS = 200
"""How far a dead end is looked for before a hint that gains nothing is given."""
_SURVEYED, _FEWEST_SURVEYED, _SURVEY_SECONDS = 100, 20, 30
"""The deals that the coach plays of a game with house rules, and the fewest once its time is up."""


class Analyst:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._work: Work[Answer] | None = None
        self._id = 0
        self._spoke = 0.0
        self._so_far: Answer | None = None
        """A part of the answer, to go with the next sign of life."""
        # Each of these goes on from where other questions interrupted it.
        self._search: Search | None = None
        self._finding: tuple[Find, Work[list[Trial]]] | None = None
        self._reviewing: tuple[Played, Reviewer, Work[None]] | None = None
        self._time_searching = self._time_finding = 0.0

    @property
    def busy(self) -> bool:
        return self._work is not None

    def ask(self, ask: Ask) -> Reply:
        """Drops whatever was under way, and returns a first sign of life."""
        self._work = self._answer(ask.question) if ask.question else None
        self._id, self._spoke, self._so_far = ask.id, self._clock(), None
        return Reply(ask.id)

    def think(self) -> Reply | None:
        """Works for one slice, and returns anything that there is to say."""
        deadline = self._clock() + _SLICE
        while self._work:
            try:
                next(self._work)
            except StopIteration as end:
                self._work = None
                return Reply(self._id, end.value, final=True)
            if (now := self._clock()) >= deadline:
                if now - self._spoke < _HEARTBEAT:
                    break
                self._spoke, so_far, self._so_far = now, self._so_far, None
                return Reply(self._id, so_far)
        return None

    def _answer(self, question: Question) -> Work[Answer]:
        match question:
            case Solve():
                return (yield from self._solve(question))
            case Advise():
                return (yield from self._advise(question))
            case Examine():
                return (yield from self._examine(question))
            case Judge(game, tried, better):
                return Judged((yield from is_as_good(Record(*game), tried, better)))
            case Survey(variant):
                return (yield from self._survey(variant))
            case Find():
                return (yield from self._find(question))
            case Prove(deal):
                return Found((yield from won_again(deal)))

    def _solve(self, question: Solve) -> Work[Solved]:
        position, seconds, near = question
        if near and (moves := (yield from repaired(position, *near))):
            return Solved("winnable", tuple((yield from _shortened(position, moves))))
        result = yield from self._search_for(position, seconds)
        return Solved(result.verdict, tuple(result.moves))

    def _advise(self, question: Advise) -> Work[Advised]:
        *earlier, position = question.game.path()
        yield
        view, lost = view_of(position, earlier), Advised(dead_end=True)
        moves = (yield from advising(view, Budget())).moves
        idle = not gains(view, end_of(view.position, moves))
        if idle and (yield from is_dead_end(view, lambda met: met < _FEW_POSITIONS)):
            return lost
        if moves:
            if not view.unseen and end_of(position, moves).won:
                moves = yield from _shortened(position, moves)
            path = accumulate(moves[:-1], Position.play, initial=position)
            return Advised(tuple(moves), tuple(next(iter(tempting_moves(each)), None) for each in path))
        # The adviser can overlook a way on, so a dead end needs a proof as well.
        if question.peek or not (view.unseen or position.may_reshuffle):
            verdict = (yield from self._search_for(position, question.seconds)).verdict
            if verdict != "unknown":
                return Advised(dead_end=verdict == "lost")
        deadline = self._clock() + question.seconds
        return Advised(dead_end=(yield from is_dead_end(view, lambda _: self._clock() < deadline)))

    def _examine(self, question: Examine) -> Work[Examined]:
        if not self._reviewing or self._reviewing[0] != question.game:
            reviewer = Reviewer(*question.game)
            self._reviewing = question.game, reviewer, reviewer.work()
        _, reviewer, work = self._reviewing
        told = None
        while reviewer.rounds_done < question.rounds and next(work, True) is None:
            if (moments := reviewer.moments) != told:
                told, self._so_far = moments, Examined(reviewer.review, reviewer.rounds_done)
            yield
        return Examined(reviewer.review, question.rounds)

    def _survey(self, variant: Variant) -> Work[Surveyed]:
        """The solver tries a deal that the coach has lost only until one is known to be winnable."""
        found, deadline = Surveyed(0, 0, 0), self._clock() + _SURVEY_SECONDS
        while found.played < _SURVEYED and (found.played < _FEWEST_SURVEYED or self._clock() < deadline):
            trial = Trial(variant, found.played + 1)
            won = bool((yield from play_out(trial.opening)))
            winnable = won or (not found.winnable and (yield from trial.is_solved()))
            self._so_far = found = Surveyed(found.played + 1, found.won + won, found.winnable + winnable)
            yield
        return found._replace(done=True)

    def _search_for(self, position: Position, seconds: float) -> Work[Result]:
        if not self._search or self._search.position != position:
            if self._search:
                self._search.cancel()
            self._search, self._time_searching = Search(position), 0
        search, began = self._search, self._clock() - self._time_searching
        while not search.done and (self._time_searching < seconds or search.result.moves):
            search.step(_SLICE, clock=self._clock)
            self._time_searching = self._clock() - began
            yield
        return search.result

    def _find(self, question: Find) -> Work[Found]:
        order = question.order
        if not self._finding or self._finding[0] != question:
            numbers = iter(lambda: random.randint(1, LAST_DEAL), None)
            finder = Finder(order.variant, numbers, lambda: self._time_finding)
            self._finding = question, finder.find(order.grade, question.seconds)
        while True:
            began = self._clock()
            try:
                next(self._finding[1])
            except StopIteration as end:
                (trial,), self._finding = end.value, None
                return Found((yield from trial.proved(order.grade)))
            self._time_finding += self._clock() - began
            yield


def _shortened(position: Position, win: list[Move]) -> Work[list[Move]]:
    line = WinningLine(position, win)
    yield from line.shorten()
    return line.moves
