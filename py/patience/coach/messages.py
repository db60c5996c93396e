"""What the page and the worker say to each other, as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from patience.deals.grades import Grade
from patience.engine.moves import Move, read_move

if TYPE_CHECKING:
    from patience.solver import Verdict

Grounds = Literal["in view", "too deep", "advised", "shuffles"]
"""Nothing was unseen; nor was it, yet the adviser plays the same; the adviser plays the same; a trial."""

MOST_SHUFFLES = 40


class Comparison(NamedTuple):
    """How a losing move and a better one fared, when the unseen cards were shuffled."""

    shuffles: int = 0
    played_ahead: int = 0
    better_ahead: int = 0
    both_won: int = 0


class Question(NamedTuple):
    id: int
    kind: Literal["solve", "advise", "blame", "find", "prove", "rest", "wait"]
    """The last two stop work: for good, or for some seconds."""
    subject: str = ""
    """The position; for "advise" and "blame" the opening; otherwise the game and its options."""
    seconds: float = 0
    near: str = ""
    near_line: str = ""
    """A position close by, and a line that wins from it."""
    played: str = ""
    """The moves since the opening, which say what the player has seen."""
    peek: bool = True
    losing: str = ""
    """For "blame", the turn that came next. `near_line` would have won instead."""
    grade: Grade | None = None
    number: int = 0
    """For "prove", a deal from the bank, which is to be won again."""


class Answer(NamedTuple):
    id: int
    final: bool = False
    """Until then, answers only show that the worker is alive."""
    verdict: Verdict = "unknown"
    line: str = ""
    """A win, for "blame" too; for "advise" the advice; for "find" and "prove" a proved deal."""
    dead_end: bool = False
    """Whether no useful move is left, and the game is lost."""
    grounds: Grounds = "shuffles"
    trial: tuple[int, ...] = ()
    seconds: float = 0
    """How long the answer took."""


def line_text(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def read_line(text: str) -> list[Move]:
    return [read_move(word) for word in text.split()]


def encode(message: Question | Answer) -> str:
    return json.dumps(message)


def question_from(text: str) -> Question:
    return Question(*json.loads(text))


def answer_from(text: str) -> Answer:
    return Answer(*json.loads(text))
