"""The coach's states. It is in one at a time, and any move of the player's returns it to `Watching`."""

from typing import Literal, NamedTuple, TypeAlias

from .hints import Hint
from .messages import Examine, Judge, Survey

Wish = Literal["hint", "solution", "way back"]


class Watching(NamedTuple):
    """Nothing has been asked for. The coach gets ready for a hint, and looks out for a dead end."""

    wish: None = None


class Hinting(NamedTuple):
    hint: Hint | None = None
    """None while the coach thinks, and where no move is of use."""
    eager: bool = False
    """Whether the player has asked twice, so that the hint is to be played as soon as it comes."""
    wish: Wish = "hint"


class Demonstrating(NamedTuple):
    """The player wants to watch the solution."""

    wish: Wish = "solution"


class Retracing(NamedTuple):
    """The player wants to go back to where the game could still be won."""

    wish: Wish = "way back"


class Reviewing(NamedTuple):
    question: Examine
    wish: None = None


class Judging(NamedTuple):
    """The player has tried another move in place of a mistake."""

    question: Judge
    wish: None = None


class Surveying(NamedTuple):
    """The player is making house rules."""

    question: Survey
    wish: None = None


Task: TypeAlias = Reviewing | Judging | Surveying
"""A state that lasts as long as a dialog or an exercise needs it."""
Mode: TypeAlias = Watching | Hinting | Demonstrating | Retracing | Task

WISHES: dict[Wish | None, Mode] = {
    mode.wish: mode for mode in (Watching(), Hinting(), Demonstrating(), Retracing())
}
