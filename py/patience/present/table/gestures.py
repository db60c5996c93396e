"""What a press amounts to. One gesture does one thing, and no tap reaches what appears under it.

Points are in pixels, and times in milliseconds.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, dist, inf, sin, tau
from typing import Literal

from patience.language import msg
from patience.present.geometry.shapes import Point

Gesture = Literal["tap", "long press", "drop", "taken back"]
Stray = Literal["trailing", "second tap"]

DOUBLE_TAP_WORDS = msg("A double tap counts once.")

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
    began: float
    there: frozenset[str]
    """The names of what lay under and around it as it began."""
    echo: bool
    played: tuple[str, float] | None
    """A pile whose uppermost card a tap has just changed, and when."""
    ended: float = inf
    overlapped: bool = False
    clicked: bool = False
    answered: bool = False
    """Whether the page has made its click, so that one from the browser would be a second."""


class Echoes:
    """Tells a new press from the rest of the last one: its trailing click, or its second tap.

    Things on the page go by names, which are equal where pressing them does the same.
    """

    def __init__(self) -> None:
        self._contacts: dict[int, _Contact] = {}
        self._last: _Contact | None = None

    def down(
        self, finger: int, time: float, point: Point, target: str, around: Iterable[str], *, alone: bool
    ) -> None:
        last = self._last
        if last and not (0 <= time - last.ended < _DOUBLE_TAP and dist(point, last.start) < _SAME_SPOT):
            last = None
        played = last.played if last and last.played and time - last.played[1] < _DOUBLE_TAP else None
        if last and target not in last.there:
            # The old names are kept, so a run of taps stays harmless until it pauses.
            contact = _Contact(point, time, last.there, True, played)
        else:
            contact = _Contact(point, time, frozenset([target, *around]), False, played)
        self._contacts = {} if alone else self._still_down()
        self._contacts[finger] = self._last = contact
        for each in self._contacts.values():
            each.overlapped = not alone

    def up(self, finger: int, time: float, point: Point) -> None:
        contact = self._contacts.get(finger)
        if contact:
            contact.ended = time
        self._last = contact if contact and dist(point, contact.start) < _SAME_SPOT else None

    def forget(self) -> None:
        """After a drag or a key, the next tap is a new one wherever it falls."""
        self._last = None

    def played(self, finger: int, pile: str, time: float) -> None:
        """Notes that a tap changed which card lies uppermost in a pile."""
        for each, contact in self._contacts.items():
            if each == finger or contact.ended == inf:
                contact.played = pile, time

    def repeats(self, finger: int, pile: str | None = None) -> bool:
        """Whether this tap, on a pile or elsewhere, is only the second half of a double tap."""
        contact = self._contacts.get(finger)
        return bool(contact and (contact.echo or (contact.played and contact.played[0] == pile)))

    def owes_click(self, *, replayed: bool) -> bool:
        """Whether the page must make the click for the press that has just ended.

        Browsers make none for a replayed press, nor for a finger that overlapped another.
        """
        if not (contact := self._last):
            return False
        contact.answered = replayed or (contact.overlapped and contact.ended - contact.began <= _LONG_PRESS)
        return contact.answered

    def stray(self, time: float, target: str, *, click: bool) -> Stray | None:
        """What a mouse event that follows from a press is, if it has found what the press did not mean."""
        contact = self._last
        if not contact or contact.clicked or time - contact.ended >= _DOUBLE_TAP:
            return None
        contact.clicked = click  # A label passes its click on to a field, which may be anywhere.
        if contact.echo:
            return "second tap"
        return "trailing" if contact.answered or target not in contact.there else None

    def _still_down(self) -> dict[int, _Contact]:
        return {finger: contact for finger, contact in self._contacts.items() if contact.ended == inf}
