"""One deal in the hands of three players: a casual one, the adviser and the solver.

Each pauses every millisecond or so, and plays the same way on every machine.
"""

from itertools import accumulate, groupby

from patience.adviser import play_out
from patience.adviser.casual import casual_game
from patience.engine.cards import count_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.search.work import Work
from patience.solver import Search
from patience.solver.shorten import WinningLine

from .grades import Grade
from .proved import Proved

EASY_WINS, _EASY_LOSSES = 6, 2
"""A deal is easy if the casual player wins this many games of it, and loses no more than this many."""
MOST_POSITIONS = 5_000
"""What the solver may spend on proving a deal. One that needs more is passed over."""
ADVISERS_POSITIONS = 500
"""For each of its decisions, which leaves out its long searches."""
_LAST_RESORT = 100_000
"""For a deal that was proved by an earlier version of the solver or the adviser."""
_ADVISERS_TURN = 4
"""Its pauses for each of the solver's, when the two race."""


class Trial:
    """Remembers how each player has done, so that none plays twice. A line that is empty is a failure."""

    def __init__(self, variant: Variant, number: int) -> None:
        self.number, self.opening = number, variant.deal(number)
        self.wins = 0
        self._reached: list[float] = []
        self._casual: list[Move] = []
        self.advised: list[Move] | None = None
        self._solved: list[Move] | None = None

    @property
    def played(self) -> int:
        return len(self._reached)

    @property
    def ease(self) -> float:
        """The casual player's wins so far, plus the share of the way that it gets on average."""
        return self.wins + sum(self._reached) / self.played

    @property
    def foresight(self) -> int:
        """The most moves in a row that the solver's line makes with nothing to show for them."""
        path = accumulate(self._solved or (), Position.play, initial=self.opening)
        return max(len(list(stretch)) for _, stretch in groupby(position.progress for position in path)) - 1

    def deserves(self, grade: Grade | None) -> Work[bool]:
        """The cheaper tests come first. A deal whose first casual game is lost is not offered as easy."""
        if grade is None:
            return (yield from self.is_solved())
        if (yield from self.looks_easy()):
            return grade == "easy"
        if grade == "easy" or (yield from self.is_advised()) != (grade == "medium"):
            return False
        return (grade == "medium" or (yield from self.is_solved())) and not (yield from self._is_easy())

    def looks_easy(self) -> Work[bool]:
        if not self.played:
            yield from self._play_casually()
        return self.wins > 0 and (yield from self._is_easy())

    def is_advised(self) -> Work[bool]:
        if self.advised is None:
            self.advised = (yield from play_out(self.opening, ADVISERS_POSITIONS)) or []
        return bool(self.advised)

    def is_solved(self, positions: int = MOST_POSITIONS) -> Work[bool]:
        if self._solved is None:
            search = Search(self.opening)
            try:
                while not search.done and (search.positions < positions or search.result.moves):
                    search.step(0)
                    yield
            finally:
                search.cancel()
            self._solved = search.result.moves
        return bool(self._solved)

    def is_won_unaided(self) -> Work[bool]:
        """Whether a player that does not peek has won it at all."""
        return self.wins > 0 or (yield from self.is_advised())

    def is_won_somehow(self) -> Work[bool]:
        return self.wins > 0 or bool(self.advised) or (yield from self.is_solved())

    def win_again(self, grade: Grade | None) -> Work[None]:
        """Repeats the proof of a deal that has come without its line."""
        gentle = grade in ("easy", "medium")
        while gentle and not self.wins and self.played <= _EASY_LOSSES:
            yield from self._play_casually()
        if self.wins:
            return
        # The adviser's line makes the best hints, but in the longest games the solver is much quicker.
        solving, advising = self.is_solved(_LAST_RESORT), self.is_advised()
        turns = [solving, *[advising] * _ADVISERS_TURN * gentle]
        while turns and not (self.advised or self._solved):
            turns = [turn for turn in turns if next(turn, True) is None]
            yield

    def proved(self, grade: Grade | None) -> Work[Proved]:
        """The deal with the most natural of its lines."""
        line = self.advised or self._solved or []
        if self._casual and not line:
            tidied = WinningLine(self.opening, self._casual)
            yield from tidied.shorten()
            line = tidied.moves
        return Proved.of(self.opening.variant, self.number, grade, line)

    def _is_easy(self) -> Work[bool]:
        while self.wins < EASY_WINS and self.played - self.wins <= _EASY_LOSSES:
            yield from self._play_casually()
        return self.wins >= EASY_WINS

    def _play_casually(self) -> Work[None]:
        line, end = [], self.opening
        for move, end in casual_game(self.opening, seed=self.played):  # noqa: B007
            line.append(move)
            if len(line) % 8 == 0:
                yield
        self._reached.append(1 - _left_to_do(end) / _left_to_do(self.opening))
        if end.won:
            self.wins, self._casual = self.wins + 1, self._casual or line
        yield


def won_again(deal: Proved) -> Work[Proved]:
    """A deal from the bank, with a line."""
    trial = Trial(deal.variant, deal.number)
    yield from trial.win_again(deal.grade)
    return (yield from trial.proved(deal.grade))


def _left_to_do(position: Position) -> int:
    hidden = sum(count_face_down(position.piles[pile]) for pile in position.variant.tableau)
    return position.variant.goal - position.progress + hidden
