"""What the page and its worker say to each other. Both run the same build, so messages travel as pickles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from patience.deals.grades import Order
from patience.deals.proved import Proved
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.play.history import Played

if TYPE_CHECKING:
    from patience.analysis.moments import Review
    from patience.solver import Verdict

Line: TypeAlias = tuple[Move, ...]

# Questions


class Solve(NamedTuple):
    position: Position
    seconds: float
    """In all. A search that is asked for again goes on from where it stopped."""
    near: Played | None = None
    """A win from a position close by."""


class Advise(NamedTuple):
    game: Played
    """The moves say what the player has seen."""
    seconds: float
    peek: bool


class Examine(NamedTuple):
    game: Played
    rounds: int = 1
    """Each round of a review looks harder than the last."""


class Judge(NamedTuple):
    """Is another try at a game's last move as good as the better line?"""

    game: Played
    tried: Line
    better: Line


class Survey(NamedTuple):
    """How often does the coach win a game?"""

    variant: Variant


class Find(NamedTuple):
    order: Order
    seconds: float


class Prove(NamedTuple):
    deal: Proved
    """One from the bank, which is to be won again."""


Question: TypeAlias = Solve | Advise | Examine | Judge | Survey | Find | Prove

# Answers


class Solved(NamedTuple):
    verdict: Verdict
    line: Line = ()


class Advised(NamedTuple):
    line: Line = ()
    tempting: tuple[Move | None, ...] = ()
    """For each move of the line, the one that a casual player would make there."""
    dead_end: bool = False
    """Whether no useful move is left, and the game is lost."""


class Examined(NamedTuple):
    review: Review
    rounds: int
    """How many are complete."""


class Judged(NamedTuple):
    as_good: bool | None


class Surveyed(NamedTuple):
    played: int
    won: int
    winnable: int
    """Of the deals played, those that the coach or the solver has won."""
    done: bool = False


class Found(NamedTuple):
    deal: Proved


Answer: TypeAlias = Solved | Advised | Examined | Judged | Surveyed | Found

# On the wire


class Ask(NamedTuple):
    id: int
    question: Question | None
    """None puts the worker to rest."""


class Wait(NamedTuple):
    seconds: float


class Reply(NamedTuple):
    id: int
    answer: Answer | None = None
    """None only shows that the worker is alive."""
    final: bool = False


def encode(message: Ask | Wait | Reply) -> str:
    import pickle

    return pickle.dumps(message).decode("latin-1")


def decode(text: str) -> Any:
    """Only for what the other end has encoded."""
    import pickle

    return pickle.loads(text.encode("latin-1"))
