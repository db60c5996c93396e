"""The coach: decides what to ask the worker, keeps its answers, and turns them into hints.

It is shown an attempt and proposes moves. It never changes a game.
"""

from __future__ import annotations

from contextlib import suppress
from itertools import accumulate
from typing import TYPE_CHECKING, Literal, NamedTuple

from patience.deals.grades import Order
from patience.deals.proved import Proved
from patience.engine.cards import count_face_down
from patience.engine.moves import REDEAL, Move
from patience.engine.position import Position
from patience.engine.scoring import Scoring
from patience.engine.zones import STOCK
from patience.play.attempt import Attempt
from patience.play.autoplay import auto_moves
from patience.play.history import History, Turn

from .hints import Hint, end_of, hints_along, winning_hints
from .knowledge import Knowledge
from .messages import Answer, Comparison, Question, line_text, read_line

if TYPE_CHECKING:
    from .review import Blame, Review

Status = Literal["winnable", "lost", "thinking", "unknown"]
Wish = Literal["hint", "solution", "way back"]

GLANCE, HINT, PONDER = 1.5, 3.0, 10.0
"""Seconds for a position that nobody is waiting on, for one that may just have been lost, and at most."""
_CHECK = 1.0
"""Seconds to show that the adviser's line keeps the win."""
_URGENT, _LEISURELY = 2.0, 8.0
"""Seconds to look for a deal of just the grade that is wanted, before the nearest will do."""
_NEARBY = 12
"""How many turns back a known line is still worth repairing."""


class Task(NamedTuple):
    kind: Literal["solve", "advise", "blame", "find", "prove"]
    subject: Position | Order | Proved
    seconds: float = 0
    place: tuple[History, int] | None = None
    """For a review, the line and the turn."""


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
        self._unproved: Proved | None = None
        """The deal on the table, while the line that wins it has yet to be found again."""
        self.knowledge = Knowledge()
        self.wish: Wish | None = None
        """What the player has asked for in this position."""
        self.hint: Hint | None = None
        self.review: Review | None = None
        self._blames: dict[Turn, Blame] = {}
        self.worker_failed = False

    @property
    def looking_back(self) -> bool:
        """Whether earlier positions are still to be judged, for a review or for the way back."""
        return self._task_looking_back() is not None

    @property
    def status(self) -> Status:
        position = self._attempt.position
        if self._unproved and position == self._attempt.history.opening:
            return "winnable"
        verdict = self.knowledge.verdict(position)
        more_to_try = self.knowledge.tried.get(position, 0) < self._patience() and not self.worker_failed
        return "thinking" if verdict == "unknown" and more_to_try else verdict

    @property
    def dead_end(self) -> bool:
        """Whether only useless moves are left. That gives nothing away, so it is always said."""
        return self._attempt.position in self.knowledge.dead_ends

    @property
    def known_lost(self) -> bool:
        """Whether the game is proved lost, and the player has asked for what would tell them so."""
        asked = self._indicator or (self.wish is not None and (self.peeks or self.wish != "hint"))
        return asked and self.status == "lost"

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
            self._attempt_id, self.knowledge, self._blames = attempt.id, Knowledge(), {}
            self._take_in(attempt.proved, history.opening)
        moved = another or attempt.position is not self._attempt.position
        if moved or peeks != self.peeks:
            self.wish = self.hint = self._advice = None
            if attempt.position not in self._plan or peeks != self.peeks:
                self._plan = {}
        if moved and history.can_undo:
            for known in (self.knowledge.lost, self.knowledge.dead_ends):
                if history.turns[history.cursor - 1].position in known:
                    known.add(attempt.position)
        self.review = self._review_of(attempt) if reviewing else None
        self._attempt, self._indicator, self.peeks = attempt, indicator, peeks
        if self.wish and self.worker_failed and (deal := self._deal_to_prove()):
            self._prove_without_worker(deal)
        if self.wish == "hint" and not self.hint:
            self.hint = self._hint()

    def _review_of(self, attempt: Attempt) -> Review:
        from .review import Review

        under_way = self.review and self.review.lines[0] is attempt.history
        return self.review if self.review and under_way else Review(attempt, self.knowledge, self._blames)

    def _take_in(self, deal: Proved | None, opening: Position) -> None:
        self._unproved = deal if deal and not deal.packed and deal.opening == opening else None
        if deal:
            with suppress(ValueError):
                self.knowledge.learn_win(opening, deal.line())

    def _deal_to_prove(self) -> Proved | None:
        """Everything waits for the proof, except a hint that may not use it."""
        return self._unproved if self.peeks or self.wish != "hint" else None

    def _learn_proof(self, deal: Proved) -> None:
        self._take_in(deal, self._attempt.history.opening)
        self._unproved = None

    def want(self, wish: Wish | None) -> None:
        self.wish, self.hint = wish, None

    def auto_moves_after_hint(self, turn: Turn, scoring: Scoring | None) -> list[Move]:
        """After a hint, Auto-play makes only the plan's own moves, so that a known win is never lost."""
        moves, planned = auto_moves(turn, scoring), self._plan.get(turn.position)
        line = planned.line if planned else self.knowledge.line(turn.position) * self.peeks
        if not line or turn.then(moves).position.won:
            return moves
        shared = next((place for place, move in enumerate(line) if move not in moves), len(line))
        return list(line[: min(shared, len(moves))])

    # The worker

    def next_question(self, *, order: Order | None, awake: bool, afresh: bool) -> Question | None:
        """What to put to the worker, unless it has the right task. `afresh` is for a worker that is new."""
        task = None
        if awake:
            finding = order and Task("find", order, _URGENT if order.urgent else _LEISURELY)
            task = finding if order and order.urgent else self._most_pressing() or finding
        if task == self._task and not (afresh and task):
            return None
        self._task, self._asked = task, self._asked + 1
        return self._question(task)

    def hear(self, answer: Answer) -> Proved | None:
        """Takes in an answer, unless it is to an earlier question. A deal that was found is handed on."""
        if answer.id != self._asked or not answer.final or not self._task:
            return None
        (kind, subject, seconds, place), self._task = self._task, None
        if not isinstance(subject, Position):
            return self._hear_deal(subject, Proved.read(subject.variant, answer.line))
        knowledge, moves = self.knowledge, read_line(answer.line)
        if kind == "advise":
            self._advice = moves if subject is self._attempt.position else None
            if answer.dead_end:
                knowledge.dead_ends.add(subject)
                knowledge.lost.add(subject)
            return None
        if place and kind == "blame":
            from .review import Blame

            self._blames[place[0].turns[place[1]]] = Blame(
                moves[0], answer.grounds, Comparison(*answer.trial)
            )
        elif place and self.review:
            self.review.spent += answer.seconds
        knowledge.tried[subject] = seconds
        if answer.verdict == "winnable":
            knowledge.learn_win(subject, moves)
        elif answer.verdict == "lost":
            knowledge.lost.add(subject)
        return None

    def _hear_deal(self, asked: Order | Proved, deal: Proved) -> Proved | None:
        if asked == self._unproved:
            self._learn_proof(deal)
            return deal
        return deal if isinstance(asked, Order) else None

    def _hint(self) -> Hint | None:
        position = self._attempt.position
        if position not in self._plan and not self._task_for_hint():
            advice = self._advice if self._advice is not None else self._advice_without_worker()
            if self.peeks and "winnable" in map(self.knowledge.verdict, (position, end_of(position, advice))):
                self._plan = winning_hints(position, advice, self.knowledge)
            else:
                self._plan = hints_along(position, advice)
        return self._plan.get(position)

    def _prove_without_worker(self, deal: Proved) -> None:
        from patience.deals.trial import won_again
        from patience.search.work import finished

        self._learn_proof(finished(won_again(deal)))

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
        if deal := self._deal_to_prove():
            return Task("prove", deal)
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

    def _task_looking_back(self) -> Task | None:
        history = self._attempt.history
        if self.worker_failed:
            return None
        if self.review:
            if place := self.review.next_to_blame():
                return Task("blame", place[0].turns[place[1] - 1].position, self.review.effort.blame, place)
            if wanted := self.review.next_to_solve():
                line, turn, seconds = wanted
                return Task("solve", line.turns[turn].position, seconds, (line, turn))
        elif self.wish == "way back":
            earlier = self.knowledge.next_to_review(history, GLANCE, history.cursor)
            return None if earlier is None else Task("solve", history.turns[earlier].position, GLANCE)
        return None

    def _most_pressing(self) -> Task | None:
        position = self._attempt.position
        if deal := self._deal_to_prove():
            return Task("prove", deal)
        if task := self._task_looking_back():
            return task
        if self.wish == "hint" and (task := self._task_for_hint()):
            return task
        if self._advice is None and position not in self._plan and not (position.won or self.dead_end):
            return Task("advise", position, GLANCE)
        return self._to_decide(position, self._patience()) if self.peeks or self.wish == "solution" else None

    def _question(self, task: Task | None) -> Question:
        if task is None:
            return Question(self._asked, "rest")
        if not isinstance(task.subject, Position):
            deal, number = task.subject, task.subject.number if isinstance(task.subject, Proved) else 0
            return Question(
                self._asked, task.kind, str(deal.variant), task.seconds, grade=deal.grade, number=number
            )
        history = task.place[0].seek(task.place[1]) if task.place else self._attempt.history
        if task.kind == "solve":
            return self._to_solve(task.subject, task.seconds, history, resumed=not task.place)
        question = Question(self._asked, task.kind, str(history.opening), task.seconds, peek=self.peeks)
        if task.kind == "blame":
            win = line_text(self.knowledge.line(task.subject))
            question = question._replace(losing=history.now.text, near_line=win)
            history = history.seek(history.cursor - 1)
        return question._replace(played=line_text(history.moves))

    def _to_solve(self, position: Position, seconds: float, history: History, *, resumed: bool) -> Question:
        tried = self.knowledge.tried.get(position, 0)
        question = Question(self._asked, "solve", str(position), seconds - tried * resumed)
        if not tried and self.wish != "way back":
            for turn in reversed(history.turns[max(history.cursor - _NEARBY, 0) : history.cursor + 2]):
                if line := self.knowledge.line(turn.position):
                    return question._replace(near=str(turn.position), near_line=line_text(line))
        return question
