"""Mouse, touch and pen on the table. `present/table/fingers.py` decides what they mean."""

from js import document, window

from patience.app.intents import Tap
from patience.app.state import State
from patience.play.plays import carried
from patience.present.geometry.shapes import Point
from patience.present.table.fingers import Fingers
from patience.present.table.gestures import Echoes

from .dom import Dispatch, DomEvent, listen
from .table import Table
from .tap_guard import TapGuard


class Pointer:
    def __init__(self, table: Table, state: State, dispatch: Dispatch) -> None:
        self._table, self._dispatch = table, dispatch
        self._corner = Point(0, 0)
        echoes = Echoes()
        self._guard = TapGuard(echoes)
        self._fingers = Fingers(state, echoes, lambda: table.geometry, dispatch)
        listen(table.element, "pointerdown", self._down)
        listen(table.element, "click", self._activated)
        # A press should not leave the focus ring on a card, nor a touch be followed by a click.
        for name in ("mousedown", "touchstart", "contextmenu"):
            listen(table.element, name, lambda event: event.cancelable and event.preventDefault())
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", lambda event: self.cancel(event.pointerId))
        listen(window, "blur", lambda _: self.cancel())
        listen(document, "visibilitychange", lambda _: self.cancel())

    def cancel(self, finger: int | None = None) -> None:
        """Ends a press, or all of them, without a move, and puts back whatever it carried."""
        self._fingers.cancel(finger=finger)
        self._show()

    def check(self) -> None:
        """A key or another tab may change the game under a press."""
        if self._fingers.check():
            self._show()

    def _down(self, event: DomEvent) -> None:
        table, fingers, target = self._table, self._fingers, event.target
        # A screen reader presses the middle of the card that it means, even where another covers it.
        # A finger hits whatever is uppermost, which during a flight may be a card that belongs beneath.
        aimed = target != document.elementFromPoint(event.clientX, event.clientY)
        if event.isPrimary:
            fingers.cancel(device=event.pointerType)  # Any other press by this device has ended unheard.
        table.motion.skip()
        bounds = table.element.getBoundingClientRect()
        self._corner = Point(bounds.left, bounds.top)
        if event.button == 0:
            fingers.down(
                event.pointerId,
                event.timeStamp,
                self._point(event),
                device=event.pointerType,
                meant=table.place_of(target) if aimed and target.hasAttribute("data-card") else None,
                on_count=target.classList.contains("count"),
            )
        elif event.button == 2 and fingers.send_home(event.pointerId, event.timeStamp, self._point(event)):
            self._guard.explain(event)
        self._show()

    def _move(self, event: DomEvent) -> None:
        if (finger := event.pointerId) in self._fingers:
            self._fingers.move(finger, self._point(event))
            self._show()

    def _up(self, event: DomEvent) -> None:
        if (finger := event.pointerId) in self._fingers:
            if self._fingers.up(finger, event.timeStamp, self._point(event)):
                self._guard.explain(event)
            self._show()

    def _activated(self, event: DomEvent) -> None:
        """A click that no pointer made comes from assistive technology."""
        if event.detail == 0 and (place := self._table.place_of(event.target)):
            self._dispatch(Tap(place))

    def _point(self, event: DomEvent) -> Point:
        return Point(event.clientX - self._corner.x, event.clientY - self._corner.y)

    def _show(self) -> None:
        """Moves each carried card to its finger, and sends back any that no finger has."""
        table, held = self._table, []
        for place, offset in self._fingers.loads.items():
            cards = table.cards_at(place.pile, carried(table.position, place))
            table.carry(cards, offset)
            held += cards
        table.release(but=held)
