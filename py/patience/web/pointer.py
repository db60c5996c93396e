"""Mouse, touch and pen: presses become taps and drags. `present/table/gestures.py` decides which."""

from dataclasses import dataclass

from js import document, window

from patience.app.intents import Drop, LetGo, Lift, LookThrough, SendHome, Tap
from patience.app.state import State
from patience.engine.position import Position
from patience.play.plays import Place, carried
from patience.present.geometry.shapes import Point
from patience.present.table.gestures import Echoes, Gesture, Press

from .card import CardElement
from .dom import Dispatch, DomEvent, listen
from .table import Table
from .tap_guard import TapGuard, point_of


@dataclass
class _Grip:
    """A press on the table, and what it has hold of."""

    pointer: int
    press: Press
    start: Point
    """Where it began, from the table's corner."""
    place: Place | None
    position: Position
    on_count: bool
    """Whether a mouse is on the badge that counts the pile's cards."""
    cards: list[CardElement]
    """What a drag would carry."""
    lifted: bool = False


class Pointer:
    def __init__(self, table: Table, state: State, dispatch: Dispatch) -> None:
        self._table, self._state, self._dispatch = table, state, dispatch
        self._grip: _Grip | None = None
        self._echoes = Echoes()
        TapGuard(self._echoes)
        listen(table.element, "pointerdown", self._down)
        listen(table.element, "click", self._activated)
        # A press should not leave the focus ring on a card, nor a touch be followed by a click.
        for name in ("mousedown", "touchstart", "contextmenu"):
            listen(table.element, name, lambda event: event.cancelable and event.preventDefault())
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", self._cancelled)
        listen(window, "blur", lambda _: self.cancel())
        listen(document, "visibilitychange", lambda _: self.cancel())

    def cancel(self) -> None:
        """Ends a press without a move, and puts back whatever it carried."""
        grip, self._grip = self._grip, None
        if grip and grip.lifted:
            self._dispatch(LetGo())
        self._table.release()

    def check(self) -> None:
        """A key or another tab may change the game under a press."""
        grip = self._grip
        if grip and (
            grip.position is not self._table.position or (grip.lifted and not self._state.hand.held)
        ):
            self._grip = None
            self._table.release()

    def _down(self, event: DomEvent) -> None:
        if not event.isPrimary:
            return
        self.cancel()
        table = self._table
        # A screen reader presses the middle of the card that it means, even where another covers it.
        # A finger hits whatever is uppermost, which during a flight may be a card that belongs beneath.
        aimed = event.target != document.elementFromPoint(event.clientX, event.clientY)
        table.motion.skip()
        bounds = table.element.getBoundingClientRect()
        point = Point(event.clientX - bounds.left, event.clientY - bounds.top)
        place = table.aim.under(point)
        meant = table.place_of(event.target) if aimed else None
        if place and meant and meant.pile == place.pile and event.target.hasAttribute("data-card"):
            place = meant
        if event.button == 0:
            cards = table.cards_at(place.pile, carried(table.position, place)) if place else []
            press = Press(point_of(event), event.timeStamp, carries=bool(cards))
            on_count = event.target.classList.contains("count")
            self._grip = _Grip(event.pointerId, press, point, place, table.position, on_count, cards)
        elif event.button == 2 and place:
            self._tap(event.timeStamp, place, SendHome)

    def _move(self, event: DomEvent) -> None:
        grip = self._grip
        if not grip or event.pointerId != grip.pointer:
            return
        by = grip.press.move(point_of(event))
        if grip.press.drags and grip.place and not grip.lifted:
            grip.lifted = True
            self._dispatch(Lift(grip.place))
        if grip.press.stirs:
            self._table.carry(grip.cards, by)

    def _up(self, event: DomEvent) -> None:
        grip = self._grip
        if not grip or event.pointerId != grip.pointer:
            return
        self._grip = None
        place, target = grip.place, self._landing(grip, grip.press.move(point_of(event)))
        gesture = grip.press.gesture(event.timeStamp, self._table.geometry.card_width, lands=bool(target))
        if gesture in ("drop", "taken back"):
            self._echoes.forget()
            self._dispatch(Drop(target) if target else LetGo())
        elif place and self._asks_to_look(grip, place, gesture):
            self._dispatch(LookThrough(place.pile))
        elif gesture == "tap":
            self._tap(event.timeStamp, place, Tap)
        self._table.release()

    def _landing(self, grip: _Grip, by: Point) -> Place | None:
        if not grip.lifted or not grip.place:
            return None
        aim, pointer = self._table.aim, Point(grip.start.x + by.x, grip.start.y + by.y)
        return aim.landing(grip.place, aim.box(grip.place).moved(by), pointer, self._state.hand.targets)

    def _asks_to_look(self, grip: _Grip, place: Place, gesture: Gesture) -> bool:
        asks = gesture == "long press" or (grip.on_count and not self._echoes.repeats(place.pile))
        return asks and not self._state.hand.held and self._table.conceals(place.pile)

    def _activated(self, event: DomEvent) -> None:
        """A click that no pointer made comes from assistive technology."""
        if event.detail == 0 and (place := self._table.place_of(event.target)):
            self._dispatch(Tap(place))

    def _cancelled(self, event: DomEvent) -> None:
        if self._grip and event.pointerId == self._grip.pointer:
            self.cancel()

    def _tap(self, time: float, place: Place | None, intent: type[Tap | SendHome]) -> None:
        if place is None:
            self._dispatch(LetGo())
            return
        if self._echoes.repeats(place.pile):
            return
        before = self._table.position
        brisk = intent is Tap and self._state.hand.is_brisk(place)
        self._dispatch(intent(place))
        if self._table.position is not before and not brisk:
            self._echoes.played(place.pile, time)
