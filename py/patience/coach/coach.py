"""The coach: decides what to ask the worker, keeps its answers, and turns them into hints.

It is shown an attempt and proposes moves. It never changes a game.
"""

from contextlib import suppress
from typing import Literal, NamedTuple

from patience.deals.proved import Proved
from patience.engine.moves import Move, read_move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.play.attempt import Attempt
from patience.play.autoplay import auto_moves
from patience.play.history import Turn

from .guessing import best_guess
from .knowledge import Knowledge
from .messages import Answer, Question

Status = Literal["winnable", "lost", "thinking", "unknown"]
Wish = Literal["hint", "solution", "way back"]

GLANCE, HINT, PONDER = 1.5, 3.0, 10.0
"""Seconds for a position that nobody is waiting on, before a hint becomes a guess, and at most."""
_CIRCLE_ONLY = 0.001
_NEARBY = 12
"""How many turns back a known line is still worth repairing."""


class Hint(NamedTuple):
    move: Move
    sure: bool


class Task(NamedTuple):
    subject: Position | Variant
    seconds: float = 0


class Coach:
    _attempt: Attempt

    def __init__(self) -> None:
        self._attempt_id: int | None = None
        self._asked = 0
        self._task: Task | None = None
        self._indicator = False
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
    def circling(self) -> bool:
        return self._attempt.position in self.knowledge.circling

    @property
    def way_back(self) -> int | None:
        """The turn to go back to, once the player has asked for it and it has been found."""
        if self.wish != "way back" or self.looking_back:
            return None
        history = self._attempt.history
        turn = self.knowledge.bounds(history, history.cursor + 1)[0]
        return turn if 0 <= turn < history.cursor else None

    def look_at(self, attempt: Attempt, *, reviewing: bool = False, indicator: bool = False) -> None:
        """Catches up with the table. It is quick, so it can run after every intent."""
        history, another = attempt.history, attempt.id != self._attempt_id
        if another:
            self._attempt_id, self.knowledge = attempt.id, Knowledge()
            if attempt.proved:
                with suppress(ValueError):
                    self.knowledge.learn_win(history.opening, attempt.proved.line())
        if another or attempt.position is not self._attempt.position:
            self.wish = self.hint = None
            if history.can_undo and history.turns[history.cursor - 1].position in self.knowledge.lost:
                self.knowledge.lost.add(attempt.position)
        self._attempt, self.reviewing, self._indicator = attempt, reviewing, indicator
        if self.wish == "hint":
            self.hint = self._hint()

    def want(self, wish: Wish | None) -> None:
        self.wish, self.hint = wish, None

    def auto_moves_after_hint(self, turn: Turn) -> list[Move]:
        """After a winning hint, Auto-play makes only the line's own moves, so the line is never lost."""
        moves = auto_moves(turn)
        if turn.then(moves).position.won:
            return moves
        line = self.knowledge.line(turn.position)
        shared = next((place for place, move in enumerate(line) if move not in moves), len(line))
        return line[: min(shared, len(moves))]

    # The worker

    def next_question(
        self, *, awaited: Variant | None, supply_low: bool, awake: bool, afresh: bool
    ) -> Question | None:
        """What to put to the worker, unless it has the right task. `afresh` is for a worker that is new."""
        task = None
        if awake:
            top_up = Task(self._attempt.variant) if supply_low else None
            task = Task(awaited) if awaited else self._most_pressing() or top_up
        if task == self._task and not (afresh and task):
            return None
        self._task, self._asked = task, self._asked + 1
        return self._question(task)

    def hear(self, answer: Answer) -> Proved | None:
        """Takes in an answer, unless it is to an earlier question. A deal that was found is handed on."""
        if answer.id != self._asked or not answer.final or not self._task:
            return None
        (subject, seconds), self._task = self._task, None
        if isinstance(subject, Variant):
            return Proved.read(subject, answer.line)
        knowledge, moves = self.knowledge, [read_move(word) for word in answer.line.split()]
        knowledge.tried[subject] = seconds
        if answer.verdict == "winnable":
            knowledge.learn_win(subject, moves)
        elif answer.verdict == "lost":
            knowledge.lost.add(subject)
        elif subject == self._attempt.position:
            knowledge.learn_guess(subject, moves)
        if answer.circling:
            knowledge.circling.add(subject)
        return None

    def _hint(self) -> Hint | None:
        position, knowledge = self._attempt.position, self.knowledge
        if move := knowledge.next_move(position):
            return Hint(move, sure=True)
        given_time = knowledge.tried.get(position, 0) >= HINT or self.worker_failed
        if knowledge.verdict(position) != "unknown" or not given_time:
            return None
        # A guess on show stays, so that the second press plays what the player saw.
        guess = self.hint.move if self.hint else best_guess(knowledge, self._attempt.history)
        return Hint(guess, sure=False) if guess else None

    def _patience(self) -> float:
        return PONDER if self.wish in ("hint", "solution") or self._indicator else GLANCE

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
        knowledge, position = self.knowledge, self._attempt.position
        if (turn := self._turn_to_review()) is not None:
            return Task(self._attempt.history.turns[turn].position, HINT if self.reviewing else GLANCE)
        tried, verdict = knowledge.tried.get(position, 0), knowledge.verdict(position)
        if verdict == "unknown" and tried < self._patience():
            return Task(position, next(seconds for seconds in (GLANCE, HINT, PONDER) if seconds > tried))
        return Task(position, _CIRCLE_ONLY) if verdict == "lost" and not tried else None

    def _question(self, task: Task | None) -> Question:
        if task is None:
            return Question(self._asked, "rest")
        if isinstance(task.subject, Variant):
            return Question(self._asked, "find", str(task.subject))
        history, tried = self._attempt.history, self.knowledge.tried.get(task.subject, 0)
        question = Question(self._asked, "solve", str(task.subject), task.seconds - tried)
        if task.subject is history.position and not tried:
            for turn in reversed(history.turns[max(history.cursor - _NEARBY, 0) : history.cursor + 2]):
                if line := self.knowledge.line(turn.position):
                    return question._replace(near=str(turn.position), near_line=" ".join(map(str, line)))
        return question
