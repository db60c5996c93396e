"""What the page and the worker say to each other, as JSON."""

import json
from typing import Literal, NamedTuple

from patience.solver import Verdict


class Question(NamedTuple):
    id: int
    kind: Literal["solve", "find", "rest", "wait"]
    """Decide a position; find a winnable deal; stop; or stand aside for some seconds and then go on."""
    subject: str = ""
    """The position, or the game and its options."""
    seconds: float = 0
    near: str = ""
    near_line: str = ""
    """A position close by, and a line that wins from it."""


class Answer(NamedTuple):
    id: int
    final: bool = False
    """Until then, answers only show that the worker is alive."""
    verdict: Verdict = "unknown"
    line: str = ""
    """A win; or for "unknown" a guess; or for "find" a proved deal."""
    circling: bool = False


def encode(message: Question | Answer) -> str:
    return json.dumps(message)


def question_from(text: str) -> Question:
    return Question(*json.loads(text))


def answer_from(text: str) -> Answer:
    return Answer(*json.loads(text))
