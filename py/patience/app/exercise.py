"""A puzzle, or another try at a mistake. It borrows the table, and is never saved."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from patience.coach.coach import Coach
from patience.coach.messages import Judge, Line
from patience.engine.game import Game
from patience.play.attempt import Attempt
from patience.play.history import History, Played

if TYPE_CHECKING:
    from patience.practice.puzzles import Puzzle
    from patience.storage.practice import Mistake

    from .dialogs import Dialog

Verdict = Literal["open", "checking", "right", "wrong", "unsure"]


class Retry(NamedTuple):
    game: Played
    """Its last move is the mistake."""
    better: Line
    mistake: Mistake | None = None
    """As it is stored, if it has come back on a later day."""
    review: Dialog | None = None
    """The one to go back to."""


class Exercise(NamedTuple):
    own: Attempt
    """The player's own game, which is waiting."""
    solution: Line
    puzzle: Puzzle | None = None
    only: Game | None = None
    """The game that the player wants their puzzles from."""
    retry: Retry | None = None
    solved: bool | None = None
    """Whether the first try was right, without help, once that is settled."""
    rating: int = 0
    gain: int = 0
    """What the puzzle has added to the player's rating."""
    more: int = 0
    """How many other mistakes are due."""

    def question(self, history: History) -> Judge | None:
        if self.retry and history.can_undo:
            return Judge(self.retry.game, history.turns[1].moves, self.retry.better)
        return None

    def verdict(self, history: History, coach: Coach) -> Verdict:
        if question := self.question(history):
            if judged := coach.judgements.get(question):
                return "unsure" if judged.as_good is None else "right" if judged.as_good else "wrong"
            if question.tried == question.better[: len(question.tried)]:
                return "right"
            return "unsure" if coach.worker_failed else "checking"
        if self.puzzle and (history.position.stuck or coach.status == "lost"):
            return "wrong"
        return "right" if history.position.won else "open"
