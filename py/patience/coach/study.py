"""What the coach knows of the attempt on the table, and what it would have to ask to know more."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate

from patience.deals.proved import Proved
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.play.attempt import Attempt
from patience.play.history import Played

from .hints import Hint, end_of, hints_along, winning_hints
from .knowledge import Knowledge
from .messages import Advise, Advised, Prove, Question, Solve, Solved

GLANCE, HINT, PONDER, DWELL = 1.5, 3.0, 10.0, 40.0
"""Seconds for a position that nobody waits on, for one that may just have been lost, for one that the player
has asked about, and for a position that they have brought to be judged."""
_CHECK = 1.0
"""Seconds to show that the adviser's line keeps the win."""
_NEARBY = 12
"""How many turns back a known line is still worth repairing."""


class Study:
    def __init__(self, attempt: Attempt, solution: Sequence[Move] = ()) -> None:
        """An exercise comes with its `solution`, which hints then follow."""
        self.attempt, self.knowledge, self.peeks = attempt, Knowledge(), True
        self.advice: Sequence[Move] | None = None
        """The adviser's line from the position on the table, once it has come."""
        self.plan: dict[Position, Hint] = {}
        self.unproved: Proved | None = None
        """The deal on the table, while the line that wins it has yet to be found again."""
        opening = attempt.history.opening
        self._solution = hints_along(opening, solution)
        self._tempting: dict[Position, Move | None] = {}
        with suppress(ValueError):
            self.knowledge.learn_win(opening, solution)
        self._take_in(attempt.proved)

    @property
    def position(self) -> Position:
        return self.attempt.position

    def follow(self, attempt: Attempt, *, peeks: bool) -> bool:
        """Catches up with the table, and says whether what was asked for is now out of date."""
        history, moved = attempt.history, attempt.position is not self.position
        if outdated := moved or peeks != self.peeks:
            self.advice = None
            if attempt.position not in self.plan or peeks != self.peeks:
                self.plan = {}
        if moved and history.can_undo:
            for known in (self.knowledge.lost, self.knowledge.dead_ends):
                if history.turns[history.cursor - 1].position in known:
                    known.add(attempt.position)
        self.attempt, self.peeks = attempt, peeks
        return outdated

    # Learning

    def learn_proof(self, deal: Proved) -> None:
        self._take_in(deal)
        self.unproved = None

    def _take_in(self, deal: Proved | None) -> None:
        opening = self.attempt.history.opening
        self.unproved = deal if deal and not deal.packed and deal.opening == opening else None
        if deal:
            with suppress(ValueError):
                self.knowledge.learn_win(opening, deal.line())

    def learn_advice(self, position: Position, advised: Advised) -> None:
        if position == self.position:
            self.advice = advised.line
            path = accumulate(advised.line, Position.play, initial=position)
            self._tempting = dict(zip(path, advised.tempting, strict=False))
        if advised.dead_end:
            self.knowledge.dead_ends.add(position)
            self.knowledge.lost.add(position)

    def learn_verdict(self, question: Solve, solved: Solved) -> None:
        self.knowledge.tried[question.position] = question.seconds
        if solved.verdict == "winnable":
            self.knowledge.learn_win(question.position, solved.line)
        elif solved.verdict == "lost":
            self.knowledge.lost.add(question.position)

    # Hints

    def hint(self) -> Hint | None:
        """From what is known now."""
        position, advice, knowledge = self.position, self.advice or (), self.knowledge
        if position not in self.plan:
            if position in self._solution:
                self.plan = self._solution
            elif self.peeks and "winnable" in map(knowledge.verdict, (position, end_of(position, advice))):
                self.plan = winning_hints(position, advice, knowledge)
            else:
                self.plan = hints_along(position, advice)
        hint = self.plan.get(position)
        return hint._replace(tempting=self._tempting.get(position)) if hint and not hint.peeked else hint

    def question_for_hint(self) -> Question | None:
        """What must be known before a hint can be given: the advice, and whether it throws a win away."""
        position, history, verdict = self.position, self.attempt.history, self.knowledge.verdict
        if position in self.plan or position in self._solution or position.won:
            return None
        if self.unproved and self.peeks:
            return Prove(self.unproved)
        if self.advice is None:
            return self._to_advise()
        end = end_of(position, self.advice)
        if not self.peeks or verdict(end) == "winnable":
            return None
        if verdict(position) == "winnable":
            return self.to_decide(end, _CHECK)
        if not history.can_undo:
            return self.to_decide(position, PONDER if self.attempt.proved else HINT)
        was_winnable = verdict(history.turns[history.cursor - 1].position) == "winnable"
        return self.to_decide(position, HINT if was_winnable else GLANCE)

    # Questions

    def question_for_advice(self) -> Question | None:
        position = self.position
        known = self.advice is not None or position in self.plan or position in self.knowledge.dead_ends
        return None if known or position.won else self._to_advise()

    def _to_advise(self) -> Advise:
        history = self.attempt.history
        return Advise(Played(history.opening, tuple(history.moves)), GLANCE, self.peeks)

    def to_decide(self, position: Position, most: float) -> Solve | None:
        """The next longer look at a position, unless it is decided or has had its time."""
        tried = self.knowledge.tried.get(position, 0)
        if self.knowledge.verdict(position) != "unknown" or tried >= most:
            return None
        seconds = min(most, next(each for each in (GLANCE, HINT, PONDER, DWELL) if each > tried))
        return Solve(position, seconds, None if tried else self._nearby_win())

    def _nearby_win(self) -> Played | None:
        history = self.attempt.history
        for turn in reversed(history.turns[max(history.cursor - _NEARBY, 0) : history.cursor + 2]):
            if line := self.knowledge.line(turn.position):
                return Played(turn.position, tuple(line))
        return None

    def question_looking_back(self) -> Solve | None:
        """About the earlier position that would tell most of where the game was lost."""
        history = self.attempt.history
        turn = self.knowledge.next_to_review(history, GLANCE, history.cursor)
        return None if turn is None else Solve(history.turns[turn].position, GLANCE)
