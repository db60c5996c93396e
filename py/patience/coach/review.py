"""Where a game was lost and why, in the line on the table and in those that the player went back from."""

from contextlib import suppress
from math import sqrt
from typing import Literal, NamedTuple

from patience.engine.moves import Move
from patience.play.attempt import Attempt
from patience.play.history import History, Turn

from .knowledge import Knowledge
from .messages import MOST_SHUFFLES, Comparison, Grounds

Cause = Literal["mistake", "bad luck", "unclear"]

_FEWEST_SHUFFLES = 6


class Effort(NamedTuple):
    """In seconds."""

    glance: float
    crux: float
    """For the turn after the last known win. A loss takes far longer to prove than a win to find."""
    in_all: float
    blame: float
    """To tell a mistake from bad luck."""


QUICK, THOROUGH = Effort(0.25, 1.5, 2.5, 1.8), Effort(1.5, 10.0, 30.0, 15.0)


class Blame(NamedTuple):
    better: Move
    """A move that keeps the win."""
    grounds: Grounds
    trial: Comparison

    @property
    def cause(self) -> Cause:
        if self.grounds != "shuffles":
            return _CAUSES[self.grounds]
        shuffles, played_ahead, better_ahead, both_won = self.trial
        lead = better_ahead - played_ahead
        # A sign test: two standard deviations from an even split.
        if lead > 2 * sqrt(better_ahead + played_ahead):
            return "mistake"
        held_its_own = played_ahead + both_won > 0 and lead <= shuffles // 10
        return "bad luck" if held_its_own and shuffles >= _FEWEST_SHUFFLES else "unclear"


_CAUSES: dict[Grounds, Cause] = {"in view": "mistake", "advised": "bad luck", "too deep": "unclear"}


class Review:
    def __init__(self, attempt: Attempt, knowledge: Knowledge, blames: dict[Turn, Blame]) -> None:
        self._knowledge, self._blames = knowledge, blames
        self.lines = [attempt.history]
        """The line on the table, then those gone back from."""
        for log in attempt.abandoned:
            with suppress(ValueError):
                self.lines.append(History.from_log(attempt.history.opening, log))
        self.effort, self.spent = QUICK, 0.0
        self._chosen_line: int | None = None
        self._chosen_turn: int | None = None

    @property
    def worth_showing(self) -> list[int]:
        """The line on the table, and each other one that was lost in a way of its own."""
        firsts: dict[Turn, int] = {}
        for number, line in enumerate(self.lines):
            if 0 < (lost := self._knowledge.bounds(line)[1]) < len(line.turns):
                firsts.setdefault(line.turns[lost], number)
        return sorted({0, *firsts.values()})

    @property
    def number(self) -> int:
        """The line on show: until the player chooses, the table's, or after a win one that was lost."""
        if self._chosen_line is not None:
            return self._chosen_line
        won = self.lines[0].turns[-1].position.won
        return next((number for number in self.worth_showing if number and won), 0)

    @property
    def line(self) -> History:
        return self.lines[self.number]

    @property
    def turn(self) -> int:
        """The turn on show. Until the player chooses, it is the last that could be won, or else the first."""
        if self._chosen_turn is not None:
            return self._chosen_turn
        line, winnable = self.line, self._knowledge.bounds(self.line)[0]
        return 0 if line.turns[-1].position.won else max(winnable, 0)

    def choose(self, line: int, turn: int | None = None) -> None:
        self._chosen_line = line
        self._chosen_turn = turn and max(0, min(turn, len(self.line.turns) - 1))

    @property
    def can_look_harder(self) -> bool:
        undecided = "unknown" in self._knowledge.timeline(self.line)
        return self.effort == QUICK and (undecided or self._needs_more_shuffles(self.line))

    def look_harder(self) -> None:
        self.effort, self.spent = THOROUGH, 0
        for line in self.lines:
            if (turn := self.losing_turn(line)) and self._needs_more_shuffles(line):
                del self._blames[line.turns[turn]]

    def losing_turn(self, line: History) -> int | None:
        """The turn that is proved to have lost a game that could be won until then."""
        winnable, lost = self._knowledge.bounds(line)
        return lost if 0 < lost == winnable + 1 < len(line.turns) else None

    def blame(self, line: History) -> Blame | None:
        turn = self.losing_turn(line)
        return None if turn is None else self._blames.get(line.turns[turn])

    def next_to_solve(self) -> tuple[History, int, float] | None:
        """A line, its turn whose verdict would tell most, and the seconds for that."""
        knowledge, (glance, crux, in_all, _) = self._knowledge, self.effort
        if self.spent >= in_all:
            return None
        for line in self.lines:
            end, (winnable, lost) = len(line.turns), knowledge.bounds(line)
            turn = knowledge.next_to_review(line, glance, end)
            pinned = (
                winnable + 1 < lost
                and glance <= knowledge.tried.get(line.turns[winnable + 1].position, 0) < crux
            )
            # An undecided deal may still have later turns that are quickly won.
            if pinned and (winnable >= 0 or turn is None):
                return line, winnable + 1, crux
            if turn is not None:
                return line, turn, glance
        return None

    def next_to_blame(self) -> tuple[History, int] | None:
        """A line and its losing turn. Others wait until the player looks at them."""
        turn = self.losing_turn(self.line)
        return None if turn is None or self.blame(self.line) else (self.line, turn)

    def _needs_more_shuffles(self, line: History) -> bool:
        blame = self.blame(line)
        if not blame or blame.grounds != "shuffles":
            return False
        return blame.cause == "unclear" and blame.trial.shuffles < MOST_SHUFFLES
