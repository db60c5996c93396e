"""What the page and the worker say to each other, as JSON."""

import json
from typing import Literal, NamedTuple

from patience.solver import Verdict


class Question(NamedTuple):
    id: int
    kind: Literal["solve", "advise", "find", "rest", "wait"]
    """Decide a position; advise on it; find a winnable deal; stop; or stand aside for some seconds."""
    subject: str = ""
    """The position; for "advise" the opening; for "find" the game and its options."""
    seconds: float = 0
    near: str = ""
    near_line: str = ""
    """A position close by, and a line that wins from it."""
    played: str = ""
    """The moves since the opening, which say what the player has seen."""
    peek: bool = True


class Answer(NamedTuple):
    id: int
    final: bool = False
    """Until then, answers only show that the worker is alive."""
    verdict: Verdict = "unknown"
    line: str = ""
    """A win; for "advise" the advice; for "find" a proved deal."""
    dead_end: bool = False
    """Whether no useful move is left, and the game is lost."""


def encode(message: Question | Answer) -> str:
    return json.dumps(message)


def question_from(text: str) -> Question:
    return Question(*json.loads(text))


def answer_from(text: str) -> Answer:
    return Answer(*json.loads(text))
