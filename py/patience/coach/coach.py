"""The coach: decides what to ask the worker, keeps its answers, and turns them into hints.

It is shown an attempt and proposes moves. It never changes a game.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from patience.deals.grades import Order
from patience.deals.proved import Proved
from patience.engine.cards import count_face_down
from patience.engine.moves import REDEAL, Move
from patience.engine.scoring import Scoring
from patience.engine.zones import STOCK
from patience.play.attempt import Attempt
from patience.play.autoplay import auto_moves
from patience.play.history import Played, Turn

from .hints import Hint
from .knowledge import Knowledge
from .messages import (
    Advise,
    Advised,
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
from .modes import (
    WISHES,
    Demonstrating,
    Hinting,
    Judging,
    Mode,
    Retracing,
    Reviewing,
    Surveying,
    Task,
    Watching,
    Wish,
)
from .study import DWELL, GLANCE, PONDER, Study

Status = Literal["winnable", "lost", "thinking", "unknown"]

_URGENT, _LEISURELY = 2.0, 8.0
"""Seconds to look for a deal of just the grade that is wanted, before the nearest will do."""
_REVIEWS_KEPT = 8


class Coach:
    _study: Study

    def __init__(self) -> None:
        self.mode: Mode = Watching()
        self.reviews: dict[Played, Examined] = {}
        self.judgements: dict[Judge, Judged] = {}
        self.surveys: dict[Survey, Surveyed] = {}
        self.worker_failed = False
        self._attempt_id: int | None = None
        self._asked = Ask(0, None)
        self._indicator = False

    # What it has to say

    @property
    def knowledge(self) -> Knowledge:
        return self._study.knowledge

    @property
    def peeks(self) -> bool:
        return self._study.peeks

    @property
    def wish(self) -> Wish | None:
        """What the player has asked for in this position."""
        return self.mode.wish

    @property
    def hint(self) -> Hint | None:
        return self.mode.hint if isinstance(self.mode, Hinting) else None

    @property
    def thinking(self) -> bool:
        """Whether what the player has asked for is still to come."""
        return self._wanted() is not None

    @property
    def status(self) -> Status:
        study, position = self._study, self._study.position
        if study.unproved and position == study.attempt.history.opening:
            return "winnable"
        verdict = self.knowledge.verdict(position)
        more_to_try = self.knowledge.tried.get(position, 0) < self._patience() and not self.worker_failed
        return "thinking" if verdict == "unknown" and more_to_try else verdict

    @property
    def dead_end(self) -> bool:
        """Whether only useless moves are left. That gives nothing away, so it is always said."""
        return self._study.position in self.knowledge.dead_ends

    @property
    def known_lost(self) -> bool:
        """Whether the game is proved lost, and the player has asked for what would tell them so."""
        asked = self._indicator or (self.wish is not None and (self.peeks or self.wish != "hint"))
        return asked and self.status == "lost"

    @property
    def has_unseen(self) -> bool:
        """Whether any face-down card has never been seen. A stock that has been redealt has."""
        position = self._study.position
        redealt = REDEAL in self._study.attempt.history.moves
        piles = zip(position.variant.names, position.piles, strict=True)
        return position.may_reshuffle or any(
            count_face_down(pile) for name, pile in piles if not (redealt and name == STOCK)
        )

    @property
    def way_back(self) -> int | None:
        """The turn to go back to, once the player has asked for it and it has been found."""
        if not isinstance(self.mode, Retracing) or self.thinking:
            return None
        history = self._study.attempt.history
        turn = self.knowledge.bounds(history, history.cursor + 1)[0]
        return turn if 0 <= turn < history.cursor else None

    def auto_moves_after_hint(self, turn: Turn, scoring: Scoring | None) -> list[Move]:
        """After a hint, Auto-play makes only the plan's own moves, so that a known win is never lost."""
        moves, planned = auto_moves(turn, scoring), self._study.plan.get(turn.position)
        line = planned.line if planned else self.knowledge.line(turn.position) * self.peeks
        if not line or turn.then(moves).position.won:
            return moves
        shared = next((place for place, move in enumerate(line) if move not in moves), len(line))
        return list(line[: min(shared, len(moves))])

    # Changes of state

    def want(self, wish: Wish | None) -> None:
        self.mode = WISHES[wish]

    def look_at(
        self,
        attempt: Attempt,
        *,
        task: Task | None = None,
        solution: Sequence[Move] = (),
        indicator: bool = False,
        peeks: bool = True,
    ) -> None:
        """Catches up with the table. It is quick, so it can run after every intent.

        `task` is what an open dialog or an exercise needs, and lasts as long as it is given.
        """
        if another := attempt.id != self._attempt_id:
            self._attempt_id, self._study, self.judgements = attempt.id, Study(attempt, solution), {}
        self._indicator = indicator
        if self._study.follow(attempt, peeks=peeks) or another or isinstance(self.mode, Task):
            self.mode = Watching()
        if task and not (isinstance(task, Judging) and self.wish):
            self.mode = task
        if self.wish and self.worker_failed:
            self._work_alone()
        if isinstance(self.mode, Hinting) and not self.mode.hint and not self.thinking:
            self.mode = self.mode._replace(hint=self._study.hint())

    def _work_alone(self) -> None:
        """With no worker, the page itself finds what a hint needs."""
        from patience.adviser import advise
        from patience.deals.trial import won_again
        from patience.search.work import finished

        study, history = self._study, self._study.attempt.history
        if deal := self._deal_to_prove():
            study.learn_proof(finished(won_again(deal)))
        if isinstance(self.mode, Hinting) and study.question_for_advice():
            *earlier, position = Played(history.opening, tuple(history.moves)).path()
            study.advice = advise(position, earlier, seconds=0.3).moves

    # The worker

    def next_question(
        self, *, order: Order | None, unreviewed: Played | None, awake: bool, afresh: bool
    ) -> Ask | None:
        """What to put to the worker, unless it has the right task. `afresh` is for a worker that is new."""
        finding = order and Find(order, _URGENT if order.urgent else _LEISURELY)
        question: Question | None
        if not awake:
            question = None
        elif order and order.urgent:
            question = finding
        else:
            question = self._most_pressing() or finding or (Examine(unreviewed) if unreviewed else None)
        if question == self._asked.question and not (afresh and question):
            return None
        self._asked = Ask(self._asked.id + 1, question)
        return self._asked

    def hear(self, reply: Reply) -> Proved | Played | None:
        """Takes in an answer, unless it is to an earlier question.

        A deal that has been found is handed on, and so is a game whose review is complete.
        """
        asked, question = self._asked
        if reply.id != asked:
            return None
        if reply.final:
            self._asked = Ask(asked, None)
        match question, reply.answer:
            case Solve() as question, Solved() as solved:
                self._study.learn_verdict(question, solved)
            case Advise(game), Advised() as advised:
                self._study.learn_advice(game.path()[-1], advised)
            case Judge() as question, Judged() as judged:
                self.judgements[question] = judged
            case Examine(game), Examined() as examined:
                self._keep_review(game, examined, final=reply.final)
                return game if reply.final else None
            case Survey() as question, Surveyed() as surveyed:
                self.surveys[question] = surveyed
            case Find(), Found(deal):
                return deal
            case Prove(unproved), Found(deal) if unproved == self._study.unproved:
                self._study.learn_proof(deal)
                return deal
        return None

    def _keep_review(self, game: Played, examined: Examined, *, final: bool) -> None:
        """A worker that has had to start again must not take back what the player has read."""
        known = self.reviews.pop(game, examined)
        further = known.review.positions > examined.review.positions and not final
        self.reviews[game] = known if further else examined
        if len(self.reviews) > _REVIEWS_KEPT:
            del self.reviews[next(iter(self.reviews))]

    def _most_pressing(self) -> Question | None:
        study = self._study
        if isinstance(self.mode, Task) and (question := self._wanted()):
            return question
        if deal := self._deal_to_prove():
            return Prove(deal)
        if question := self._wanted() or study.question_for_advice():
            return question
        may_peek = self.peeks or isinstance(self.mode, Demonstrating)
        return study.to_decide(study.position, self._patience()) if may_peek else None

    def _wanted(self) -> Question | None:
        """What the player is waiting for."""
        if self.worker_failed:
            return None
        match self.mode:
            case Hinting(hint=None):
                return self._study.question_for_hint()
            case Retracing():
                return self._study.question_looking_back()
            case Reviewing(question):
                known = self.reviews.get(question.game)
                return None if known and known.rounds >= question.rounds else question
            case Judging(judge) if judge not in self.judgements:
                return judge
            case Surveying(survey) if not (survey in self.surveys and self.surveys[survey].done):
                return survey
        return None

    def _deal_to_prove(self) -> Proved | None:
        """Everything waits for the proof, except a hint that may not use it."""
        return self._study.unproved if self.peeks or not isinstance(self.mode, Hinting) else None

    def _patience(self) -> float:
        """The most seconds for the position on the table."""
        attempt = self._study.attempt
        if self.wish and not attempt.number and not attempt.history.can_undo:
            return DWELL
        return PONDER if self.wish or self._indicator else GLANCE
