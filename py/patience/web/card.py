"""One card's element.

The outer element always stands where the position says, so input and scripts can trust it at once.
Only the sprite inside it is ever in flight.
"""

from collections.abc import Callable
from functools import cached_property

from patience.engine.cards import Card, card_text, face_up, is_face_down
from patience.engine.names import card_name
from patience.language import worded
from patience.present.geometry.shapes import Point
from patience.present.markup import Markup, tag

from .dom import Element, crisp

MARKUP = tag("div", tag("div", class_="sprite"), class_="card", aria_hidden="true")


class CardElement:
    def __init__(self, element: Element, draw_face: Callable[[Card], Markup], *, shows_through: bool) -> None:
        self._draw_face, self._shows_through = draw_face, shows_through
        self.element = element
        self.sprite = element.firstChild
        self.style = element.style
        self.pile = ""
        self.height = -1
        self.corner = Point(0, 0)
        self.face: Card | None = None
        self.flights: list[Element] = []
        self._offset: Point | None = None
        self._buried = self.dimmed = False

    @cached_property
    def _set(self) -> Callable[[str, object], None]:
        """Looking a method up across the bridge to JavaScript costs more than calling it."""
        setter: Callable[[str, object], None] = self.element.setAttribute
        return setter

    def lies(self, pile: str, height: int, corner: Point, card: Card) -> bool:
        """Whether it is already in this place, and this way up."""
        shown = None if is_face_down(card) else card
        return (pile, height, corner, shown) == (self.pile, self.height, self.corner, self.face)

    def lay(self, pile: str, height: int, corner: Point, slot: Point, density: float) -> None:
        if pile != self.pile:
            self._set("data-in", pile)
        if height != self.height:
            self._set("data-index", height)
        offset = Point(corner.x - slot.x, corner.y - slot.y)
        if offset != self._offset or height != self.height:
            x, y = (crisp(length, density) for length in offset)
            self.style.zIndex, self.style.transform = height + 1, f"translate({x},{y})"
        self.pile, self.height, self.corner, self._offset = pile, height, corner, offset

    def bury(self, *, buried: bool) -> None:
        """Marks a card that another covers exactly, so that a stack casts one shadow rather than fifty."""
        if buried != self._buried:
            self._buried = self.element.classList.toggle("buried", buried)

    def dim(self) -> None:
        """Shades a card that cannot move, or takes the shade away."""
        self.dimmed = self.element.classList.toggle("stuck")

    def turn(self, card: Card) -> bool:
        """Shows the card's face or its back, and says whether that is a change.

        A hidden face is not in the DOM, except in a puzzle.
        """
        shown = None if is_face_down(card) else card
        if self._shows_through:
            self.sprite.innerHTML = self._draw_face(face_up(card))
        if shown == self.face:
            return False
        self.face = shown
        if shown is None:
            if not self._shows_through:
                self.sprite.innerHTML = ""
            for name in ("data-card", "aria-label", "role", "tabindex"):
                self.element.removeAttribute(name)
            self._set("aria-hidden", "true")
        else:
            self.sprite.innerHTML = self._draw_face(shown)
            self._set("data-card", card_text(shown))
            self._set("aria-label", worded(card_name(shown)))
            self._set("role", "button")
            self._set("tabindex", "-1")
            self.element.removeAttribute("aria-hidden")
        return True

    def carry(self, by: Point | None) -> None:
        """Follows the pointer, or with None is let go."""
        if by is None:
            self.style.translate = ""
            self.style.zIndex = self.height + 1
        else:
            self.style.translate = f"{by.x:.1f}px {by.y:.1f}px"
            self.style.zIndex = self.height + 2000
