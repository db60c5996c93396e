"""Mouse, touch and pen: presses become taps and drags."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from math import dist

from js import document, window

from patience.engine.position import Position
from patience.engine.zones import STOCK
from patience.present.shapes import Point
from patience.session.hand import Hand
from patience.session.plays import Place, carried

from .card import CardElement
from .dom import Dispatch, Event, listen
from .table import Table

_WOBBLE = 6
"""Pixels that a tap may stray."""
_DOUBLE_CLICK = 420
_SAME_SPOT = 16
"""Milliseconds and pixels within which a second tap belongs to the first."""
_LONG_PRESS = 500


@dataclass
class _Press:
    pointer: int
    start: Point
    origin: Point
    """The table's corner in the window."""
    place: Place | None
    position: Position
    time: float
    on_count: bool
    """Whether a mouse is on the badge that counts the pile's cards."""
    cards: list[CardElement] = field(default_factory=list)
    """What is being dragged, once the press has become a drag."""

    def point(self, event: Event) -> Point:
        return Point(event.clientX - self.origin.x, event.clientY - self.origin.y)


class Pointer:
    def __init__(self, table: Table, hand: Hand, dispatch: Dispatch, look: Callable[[str], None]) -> None:
        self._table, self._hand, self._dispatch = table, hand, dispatch
        self._look = look
        self._press: _Press | None = None
        self._last_play = (-float("inf"), Point(0, 0))
        listen(table.element, "pointerdown", self._down)
        listen(table.element, "click", self._activated)
        # A press should not leave the focus ring on a card.
        listen(table.element, "mousedown", lambda event: event.preventDefault())
        listen(table.element, "contextmenu", lambda event: event.preventDefault())
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", self._cancelled)
        listen(window, "blur", lambda _: self.cancel())
        listen(document, "visibilitychange", lambda _: self.cancel())

    def cancel(self) -> None:
        """Ends a press without a move, and puts back whatever it carried."""
        press, self._press = self._press, None
        if press and press.cards:
            self._dispatch(self._hand.let_go)
            self._table.release()

    def check(self) -> None:
        """A key or another tab may change the game under a press."""
        press = self._press
        if press and (press.position is not self._table.position or (press.cards and not self._hand.held)):
            self._press = None
            self._table.release()

    def _down(self, event: Event) -> None:
        if not event.isPrimary:
            return
        self.cancel()
        self._table.motion.skip()
        bounds = self._table.element.getBoundingClientRect()
        point = Point(event.clientX - bounds.left, event.clientY - bounds.top)
        place = self._table.aim.under(point)
        # A screen reader presses the middle of the card that it means, even where another covers it.
        meant = self._table.place_of(event.target)
        if place and meant and meant.pile == place.pile and event.target.hasAttribute("data-card"):
            place = meant
        if event.button == 0:
            self._press = _Press(
                event.pointerId,
                point,
                Point(bounds.left, bounds.top),
                place,
                self._table.position,
                event.timeStamp,
                event.target.classList.contains("count"),
            )
        elif event.button == 2 and place:
            self._tap(event.timeStamp, point, place, self._hand.send_home)

    def _move(self, event: Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer or not press.place:
            return
        point = press.point(event)
        if not press.cards and dist(point, press.start) > _WOBBLE:
            press.cards = self._table.cards_at(press.place.pile, carried(press.position, press.place))
            if press.cards:
                self._dispatch(partial(self._hand.lift, press.place))
        self._table.carry(press.cards, Point(point.x - press.start.x, point.y - press.start.y))

    def _up(self, event: Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        self._press = None
        point = press.point(event)
        distance = dist(point, press.start)
        if press.cards and press.place:
            aim = self._table.aim
            card = aim.box(press.place).moved(Point(point.x - press.start.x, point.y - press.start.y))
            target = aim.landing(press.place, card, point, self._hand.targets)
            self._last_play = (-float("inf"), point)
            self._dispatch(partial(self._hand.drop, target) if target else self._hand.let_go)
            self._table.release()
            if target or distance > 2 * _WOBBLE:
                return
        if distance > self._table.geometry.card_width / 2:
            return
        asks_to_look = press.on_count or event.timeStamp - press.time > _LONG_PRESS
        if asks_to_look and press.place and not self._hand.held and self._table.conceals(press.place.pile):
            self._dispatch(partial(self._look, press.place.pile))
        else:
            self._tap(event.timeStamp, point, press.place, self._hand.tap)

    def _activated(self, event: Event) -> None:
        """A click that no pointer made comes from assistive technology."""
        if event.detail == 0 and (place := self._table.place_of(event.target)):
            self._dispatch(partial(self._hand.tap, place))

    def _cancelled(self, event: Event) -> None:
        if self._press and event.pointerId == self._press.pointer:
            self.cancel()

    def _tap(self, time: float, point: Point, place: Place | None, act: Callable[[Place], None]) -> None:
        if place is None:
            self._dispatch(self._hand.let_go)
            return
        then, there = self._last_play
        if time - then < _DOUBLE_CLICK and dist(point, there) < _SAME_SPOT:
            return
        before = self._table.position
        # Going through the stock is meant to be quick. Any other play must not be repeated by a double click.
        drawing = place.pile == STOCK and act == self._hand.tap and self._hand.draws
        self._dispatch(partial(act, place))
        if self._table.position is not before and not drawing:
            self._last_play = (time, point)
