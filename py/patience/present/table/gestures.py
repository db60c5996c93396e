"""What a press amounts to. One gesture does one thing, and no tap reaches what appears under it.

Points are in the window's pixels, and times in milliseconds.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, dist, inf, sin, tau
from typing import Literal

from patience.present.geometry.shapes import Point

Gesture = Literal["tap", "long press", "drop", "taken back"]

_STILL = 6
_WOBBLE = 12
"""How far a press strays before a card follows it, and before it is a drag."""
_LONG_PRESS = 500
_DOUBLE_TAP = 420
_SAME_SPOT = 20
"""How soon and how near a second tap must be to belong to the first."""


@dataclass
class Press:
    """A finger or a button, from going down to coming up."""

    start: Point
    time: float
    carries: bool = False
    """Whether it is on a card that can be dragged."""
    reach: float = 0
    """The farthest that it has been from its start. Coming back does not make a drag a tap."""

    @property
    def stirs(self) -> bool:
        return self.carries and self.reach > _STILL

    @property
    def drags(self) -> bool:
        return self.carries and self.reach > _WOBBLE

    def move(self, point: Point) -> Point:
        """Follows the pointer, and gives its offset from the start."""
        self.reach = max(self.reach, dist(point, self.start))
        return Point(point.x - self.start.x, point.y - self.start.y)

    def gesture(self, time: float, card_width: float, *, lands: bool) -> Gesture:
        """What it was, if it ends now. `lands` says whether a dragged card is over somewhere new."""
        if self.drags:
            return "drop" if lands else "taken back"
        if self.reach > max(card_width / 2, _WOBBLE):
            return "taken back"
        return "long press" if time - self.time > _LONG_PRESS else "tap"


def surroundings(point: Point) -> list[Point]:
    """Where to look for all that a second tap on the same spot could hit."""
    turns = (tau * step / 8 for step in range(8))
    return [Point(point.x + _SAME_SPOT * cos(turn), point.y + _SAME_SPOT * sin(turn)) for turn in turns]


@dataclass
class _Contact:
    start: Point
    there: frozenset[str]
    """The names of what lay under and around it as it began."""
    echo: bool
    ended: float = inf
    clicked: bool = False


class Echoes:
    """Tells a new press from the rest of the last one: its trailing click, or its second tap.

    Things on the page go by names, which are equal where pressing them does the same.
    """

    def __init__(self) -> None:
        self._contact: _Contact | None = None
        self._played: tuple[str, float] | None = None

    def down(self, time: float, point: Point, target: str, around: Iterable[str]) -> None:
        last = self._contact
        if last and not (0 <= time - last.ended < _DOUBLE_TAP and dist(point, last.start) < _SAME_SPOT):
            last = None
        if last and target not in last.there:
            # The old names are kept, so a run of taps stays harmless until it pauses.
            self._contact = _Contact(point, last.there, echo=True)
        else:
            self._contact = _Contact(point, frozenset([target, *around]), echo=False)
        if not last or (self._played and time - self._played[1] >= _DOUBLE_TAP):
            self._played = None

    def up(self, time: float, point: Point) -> None:
        if self._contact and dist(point, self._contact.start) < _SAME_SPOT:
            self._contact.ended = time
        else:
            self.forget()

    def forget(self) -> None:
        """After a drag or a key, the next tap is a new one wherever it falls."""
        self._contact = self._played = None

    def played(self, pile: str, time: float) -> None:
        """Notes that a tap changed which card lies uppermost in a pile."""
        self._played = pile, time

    def repeats(self, pile: str) -> bool:
        """Whether this tap on a pile is only the second half of a double tap."""
        return bool((self._contact and self._contact.echo) or (self._played and self._played[0] == pile))

    def strays(self, time: float, target: str, *, click: bool) -> bool:
        """Whether a mouse event that follows from a press has found something that the press did not mean."""
        contact = self._contact
        if not contact or contact.clicked or time - contact.ended >= _DOUBLE_TAP:
            return False
        contact.clicked = click  # A label passes its click on to a field, which may be anywhere.
        return contact.echo or target not in contact.there
