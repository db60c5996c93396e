"""The coach: decides what to ask the worker, keeps its answers, and turns them into hints."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from patience.deals.proved import Proved
from patience.engine.moves import Move, read_move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.session.autoplay import auto_moves
from patience.session.history import Turn
from patience.session.session import Session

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
    def __init__(self, session: Session, send: Callable[[Question], None]) -> None:
        self._session, self._send = session, send
        self._attempt_id: int | None = None
        self._position: Position | None = None
        self._asked = 0
        self._task: Task | None = None
        self.knowledge = Knowledge()
        self.wish: Wish | None = None
        """What the player has asked for in this position."""
        self.hint: Hint | None = None
        self.reviewing = False
        session.auto_moves = self._auto_moves

    @property
    def looking_back(self) -> bool:
        """Whether earlier positions are still to be judged, for a review or for the way back."""
        return self._turn_to_review() is not None

    @property
    def status(self) -> Status:
        position = self._session.position
        verdict = self.knowledge.verdict(position)
        thought = self.knowledge.tried.get(position, 0)
        return "thinking" if verdict == "unknown" and thought < self._patience() else verdict

    @property
    def circling(self) -> bool:
        return self._session.position in self.knowledge.circling

    # What the player asks for

    def ask_hint(self) -> None:
        """The first time shows a hint, and the second plays it."""
        self.follow()
        if self.hint:
            self._session.play([self.hint.move])
        else:
            self.want("hint")

    def want(self, wish: Wish | None) -> None:
        self.follow()
        self.wish, self.hint = wish, None
        self._session.news = None
        if wish and not self._session.position.won:
            self._session.accept_help()
        self.follow()

    def play_next(self) -> bool:
        """Plays the next move of the solution, and says whether there was one."""
        self.follow()
        if move := self.knowledge.next_move(self._session.position):
            self.hint = Hint(move, sure=True)
            self._session.play([move])
        return move is not None

    # Keeping up

    def follow(self) -> None:
        """Catches up with the session. It is quick, so it can run before every render."""
        session = self._session
        if session.attempt.id != self._attempt_id:
            self._attempt_id, self.knowledge = session.attempt.id, Knowledge()
            if proved := session.attempt.proved:
                with suppress(ValueError):
                    self.knowledge.learn_win(session.history.opening, proved.line())
        if session.position is not self._position:
            self._position, self.wish, self.hint = session.position, None, None
            history = session.history
            if history.can_undo and history.turns[history.cursor - 1].position in self.knowledge.lost:
                self.knowledge.lost.add(session.position)
        if session.attempt.outcome == "playing" and session.settings.on("indicator"):
            session.accept_help()
        if self.wish == "hint":
            self.hint = self._hint()
        elif self.wish == "way back" and not self.looking_back:
            self._go_back()

    def consult(self, *, awake: bool = True, afresh: bool = False) -> None:
        """Puts the worker on the most pressing task, or to rest. `afresh` is for a worker that is new."""
        self.follow()
        task = self._most_pressing() if awake else None
        if task != self._task or (afresh and task):
            self._task, self._asked = task, self._asked + 1
            self._send(self._question(task))

    def hear(self, answer: Answer) -> None:
        """Takes in an answer, unless it is to an earlier question."""
        if answer.id != self._asked or not answer.final or not self._task:
            return
        (subject, seconds), self._task = self._task, None
        if isinstance(subject, Variant):
            self._session.lobby.receive(Proved.read(subject, answer.line))
            return
        knowledge, moves = self.knowledge, [read_move(word) for word in answer.line.split()]
        knowledge.tried[subject] = seconds
        if answer.verdict == "winnable":
            knowledge.learn_win(subject, moves)
        elif answer.verdict == "lost":
            knowledge.lost.add(subject)
        elif subject == self._session.position:
            knowledge.learn_guess(subject, moves)
        if answer.circling:
            knowledge.circling.add(subject)

    def _hint(self) -> Hint | None:
        position, knowledge = self._session.position, self.knowledge
        if move := knowledge.next_move(position):
            return Hint(move, sure=True)
        if knowledge.verdict(position) != "unknown" or knowledge.tried.get(position, 0) < HINT:
            return None
        # A guess on show stays, so that the second press plays what the player saw.
        guess = self.hint.move if self.hint else best_guess(knowledge, self._session.history)
        return Hint(guess, sure=False) if guess else None

    def _go_back(self) -> None:
        session = self._session
        turn = self.knowledge.bounds(session.history, session.history.cursor + 1)[0]
        if 0 <= turn < session.history.cursor:
            session.rewind(turn)
            self._position, self.wish = session.position, None

    def _auto_moves(self, turn: Turn) -> list[Move]:
        """After a winning hint, Auto-play makes only the line's own moves, so the line is never lost."""
        moves = auto_moves(turn)
        if not (self.hint and self.hint.sure and turn.moves == (self.hint.move,)):
            return moves
        after = turn.then(moves).position
        if after.won:
            return moves
        line = self.knowledge.line(turn.position)
        shared = next((place for place, move in enumerate(line) if move not in moves), len(line))
        return line[: min(shared, len(moves))]

    def _patience(self) -> float:
        return (
            PONDER if self.wish in ("hint", "solution") or self._session.settings.on("indicator") else GLANCE
        )

    def _turn_to_review(self) -> int | None:
        history = self._session.history
        if self.reviewing:
            return self.knowledge.next_to_review(history, HINT, len(history.turns))
        return (
            self.knowledge.next_to_review(history, GLANCE, history.cursor)
            if self.wish == "way back"
            else None
        )

    def _most_pressing(self) -> Task | None:
        session, knowledge = self._session, self.knowledge
        position, history = session.position, session.history
        if session.lobby.awaited:
            return Task(session.lobby.awaited)
        if (turn := self._turn_to_review()) is not None:
            return Task(history.turns[turn].position, HINT if self.reviewing else GLANCE)
        tried, verdict = knowledge.tried.get(position, 0), knowledge.verdict(position)
        if verdict == "unknown" and tried < self._patience():
            return Task(position, next(seconds for seconds in (GLANCE, HINT, PONDER) if seconds > tried))
        if verdict == "lost" and not tried:
            return Task(position, _CIRCLE_ONLY)
        return Task(session.variant) if session.lobby.running_low else None

    def _question(self, task: Task | None) -> Question:
        if task is None:
            return Question(self._asked, "rest")
        if isinstance(task.subject, Variant):
            return Question(self._asked, "find", str(task.subject))
        history, tried = self._session.history, self.knowledge.tried.get(task.subject, 0)
        question = Question(self._asked, "solve", str(task.subject), task.seconds - tried)
        if task.subject is history.position and not tried:
            for turn in reversed(history.turns[max(history.cursor - _NEARBY, 0) : history.cursor + 2]):
                if line := self.knowledge.line(turn.position):
                    return question._replace(near=str(turn.position), near_line=" ".join(map(str, line)))
        return question
