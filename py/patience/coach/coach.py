"""The coach: decides what to ask the worker, keeps its answers, and turns them into hints.

It is shown an attempt and proposes moves. It never changes a game.
"""

from contextlib import suppress
from itertools import accumulate
from typing import Literal, NamedTuple

from patience.deals.proved import Proved
from patience.engine.cards import count_face_down
from patience.engine.moves import REDEAL, Move, read_move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.play.attempt import Attempt
from patience.play.autoplay import auto_moves
from patience.play.history import Turn

from .hints import Hint, end_of, hints_along, winning_hints
from .knowledge import Knowledge
from .messages import Answer, Question

Status = Literal["winnable", "lost", "thinking", "unknown"]
Wish = Literal["hint", "solution", "way back"]

GLANCE, HINT, PONDER = 1.5, 3.0, 10.0
"""Seconds for a position that nobody is waiting on, for one that may just have been lost, and at most."""
_CHECK = 1.0
"""Seconds to show that the adviser's line keeps the win."""
_NEARBY = 12
"""How many turns back a known line is still worth repairing."""


class Task(NamedTuple):
    kind: Literal["solve", "advise", "find"]
    subject: Position | Variant
    seconds: float = 0


class Coach:
    _attempt: Attempt

    def __init__(self) -> None:
        self._attempt_id: int | None = None
        self._asked = 0
        self._task: Task | None = None
        self._indicator, self.peeks = False, True
        self._advice: list[Move] | None = None
        """The adviser's line from the position on the table, once it has come."""
        self._plan: dict[Position, Hint] = {}
        self.knowledge = Knowledge()
        self.wish: Wish | None = None
        """What the player has asked for in this position."""
        self.hint: Hint | None = None
        self.reviewing = False
        self.worker_failed = False

    @property
    def looking_back(self) -> bool:
        """Whether earlier positions are still to be judged, for a review or for the way back."""
        return self._turn_to_review() is not None

    @property
    def status(self) -> Status:
        position = self._attempt.position
        verdict = self.knowledge.verdict(position)
        more_to_try = self.knowledge.tried.get(position, 0) < self._patience() and not self.worker_failed
        return "thinking" if verdict == "unknown" and more_to_try else verdict

    @property
    def dead_end(self) -> bool:
        """Whether only useless moves are left. That gives nothing away, so it is always said."""
        return self._attempt.position in self.knowledge.dead_ends

    @property
    def has_unseen(self) -> bool:
        """Whether any face-down card has never been seen. A stock that has been redealt has."""
        position, history = self._attempt.position, self._attempt.history
        redealt = REDEAL in history.moves
        piles = zip(position.variant.names, position.piles, strict=True)
        return any(count_face_down(pile) for name, pile in piles if not (redealt and name == STOCK))

    @property
    def thinking(self) -> bool:
        """Whether a hint that has been asked for is still to come."""
        return self.wish == "hint" and not self.hint and self._task_for_hint() is not None

    @property
    def way_back(self) -> int | None:
        """The turn to go back to, once the player has asked for it and it has been found."""
        if self.wish != "way back" or self.looking_back:
            return None
        history = self._attempt.history
        turn = self.knowledge.bounds(history, history.cursor + 1)[0]
        return turn if 0 <= turn < history.cursor else None

    def look_at(
        self, attempt: Attempt, *, reviewing: bool = False, indicator: bool = False, peeks: bool = True
    ) -> None:
        """Catches up with the table. It is quick, so it can run after every intent."""
        history, another = attempt.history, attempt.id != self._attempt_id
        if another:
            self._attempt_id, self.knowledge = attempt.id, Knowledge()
            if attempt.proved:
                with suppress(ValueError):
                    self.knowledge.learn_win(history.opening, attempt.proved.line())
        moved = another or attempt.position is not self._attempt.position
        if moved or peeks != self.peeks:
            self.wish = self.hint = self._advice = None
            if attempt.position not in self._plan or peeks != self.peeks:
                self._plan = {}
        if moved and history.can_undo:
            for known in (self.knowledge.lost, self.knowledge.dead_ends):
                if history.turns[history.cursor - 1].position in known:
                    known.add(attempt.position)
        self._attempt, self.reviewing, self._indicator, self.peeks = attempt, reviewing, indicator, peeks
        if self.wish == "hint" and not self.hint:
            self.hint = self._hint()

    def want(self, wish: Wish | None) -> None:
        self.wish, self.hint = wish, None

    def auto_moves_after_hint(self, turn: Turn) -> list[Move]:
        """After a hint, Auto-play makes only the plan's own moves, so that a known win is never lost."""
        moves, planned = auto_moves(turn), self._plan.get(turn.position)
        line = planned.line if planned else self.knowledge.line(turn.position) * self.peeks
        if not line or turn.then(moves).position.won:
            return moves
        shared = next((place for place, move in enumerate(line) if move not in moves), len(line))
        return list(line[: min(shared, len(moves))])

    # The worker

    def next_question(
        self, *, awaited: Variant | None, supply_low: bool, awake: bool, afresh: bool
    ) -> Question | None:
        """What to put to the worker, unless it has the right task. `afresh` is for a worker that is new."""
        task = None
        if awake:
            top_up = Task("find", self._attempt.variant) if supply_low else None
            task = Task("find", awaited) if awaited else self._most_pressing() or top_up
        if task == self._task and not (afresh and task):
            return None
        self._task, self._asked = task, self._asked + 1
        return self._question(task)

    def hear(self, answer: Answer) -> Proved | None:
        """Takes in an answer, unless it is to an earlier question. A deal that was found is handed on."""
        if answer.id != self._asked or not answer.final or not self._task:
            return None
        (kind, subject, seconds), self._task = self._task, None
        if isinstance(subject, Variant):
            return Proved.read(subject, answer.line)
        knowledge, moves = self.knowledge, [read_move(word) for word in answer.line.split()]
        if kind == "advise":
            self._advice = moves if subject is self._attempt.position else None
            if answer.dead_end:
                knowledge.dead_ends.add(subject)
            return None
        knowledge.tried[subject] = seconds
        if answer.verdict == "winnable":
            knowledge.learn_win(subject, moves)
        elif answer.verdict == "lost":
            knowledge.lost.add(subject)
        return None

    def _hint(self) -> Hint | None:
        position = self._attempt.position
        if position not in self._plan and not self._task_for_hint():
            advice = self._advice if self._advice is not None else self._advice_without_worker()
            if self.peeks and "winnable" in map(self.knowledge.verdict, (position, end_of(position, advice))):
                self._plan = winning_hints(position, advice, self.knowledge)
            else:
                self._plan = hints_along(position, advice)
        return self._plan.get(position)

    def _advice_without_worker(self) -> list[Move]:
        from patience.adviser import advise

        history = self._attempt.history
        *earlier, position = accumulate(history.moves, Position.play, initial=history.opening)
        self._advice = advise(position, earlier, seconds=0.3).moves
        return self._advice

    def _task_for_hint(self) -> Task | None:
        """What must be known before a hint can be given: the advice, and whether it throws a win away."""
        position, history = self._attempt.position, self._attempt.history
        if self.worker_failed or position in self._plan or position.won:
            return None
        if self._advice is None:
            return Task("advise", position, GLANCE)
        end = end_of(position, self._advice)
        if not self.peeks or self.knowledge.verdict(end) == "winnable":
            return None
        if self.knowledge.verdict(position) == "winnable":
            return self._to_decide(end, _CHECK)
        if not history.can_undo:
            return self._to_decide(position, PONDER if self._attempt.proved else HINT)
        was_winnable = self.knowledge.verdict(history.turns[history.cursor - 1].position) == "winnable"
        return self._to_decide(position, HINT if was_winnable else GLANCE)

    def _to_decide(self, position: Position, most: float) -> Task | None:
        tried = self.knowledge.tried.get(position, 0)
        if self.knowledge.verdict(position) != "unknown" or tried >= most:
            return None
        return Task(
            "solve", position, min(most, next(each for each in (GLANCE, HINT, PONDER) if each > tried))
        )

    def _patience(self) -> float:
        return PONDER if self.wish == "solution" or self._indicator else GLANCE

    def _turn_to_review(self) -> int | None:
        history = self._attempt.history
        if self.worker_failed:
            return None
        if self.reviewing:
            return self.knowledge.next_to_review(history, HINT, len(history.turns))
        if self.wish == "way back":
            return self.knowledge.next_to_review(history, GLANCE, history.cursor)
        return None

    def _most_pressing(self) -> Task | None:
        position = self._attempt.position
        if (turn := self._turn_to_review()) is not None:
            return Task(
                "solve", self._attempt.history.turns[turn].position, HINT if self.reviewing else GLANCE
            )
        if self.wish == "hint" and (task := self._task_for_hint()):
            return task
        if self._advice is None and position not in self._plan and not (position.won or self.dead_end):
            return Task("advise", position, GLANCE)
        return self._to_decide(position, self._patience()) if self.peeks or self.wish == "solution" else None

    def _question(self, task: Task | None) -> Question:
        if task is None:
            return Question(self._asked, "rest")
        if isinstance(task.subject, Variant):
            return Question(self._asked, "find", str(task.subject))
        history, tried = self._attempt.history, self.knowledge.tried.get(task.subject, 0)
        if task.kind == "advise":
            played = " ".join(map(str, history.moves))
            opening = str(history.opening)
            return Question(self._asked, "advise", opening, task.seconds, played=played, peek=self.peeks)
        question = Question(self._asked, "solve", str(task.subject), task.seconds - tried)
        if not tried and not self.reviewing and self.wish != "way back":
            for turn in reversed(history.turns[max(history.cursor - _NEARBY, 0) : history.cursor + 2]):
                if line := self.knowledge.line(turn.position):
                    return question._replace(near=str(turn.position), near_line=" ".join(map(str, line)))
        return question
