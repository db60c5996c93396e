"""Turns presses on the table into intents. A mouse or a pen counts as one more finger.

Each finger acts as it lifts, so fingers that overlap do what they would have done one after the other.
Points are from the table's corner.
"""

from collections.abc import Callable
from dataclasses import dataclass

from patience.app.intents import Drop, Intent, LetGo, Lift, LookThrough, SendHome, Tap
from patience.app.state import State
from patience.engine.position import Position
from patience.play.plays import Place, carried
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Point

from .aiming import Aim
from .gestures import Echoes, Gesture, Press


@dataclass
class _Grip:
    """A press on the table, and what it has hold of."""

    press: Press
    place: Place | None
    position: Position
    attempt_id: int
    device: str
    on_count: bool
    offset: Point
    lifted: bool = False
    crossed: bool = False
    """Whether another finger has acted meanwhile, so that this one may only be resting."""


class Fingers:
    def __init__(
        self,
        state: State,
        echoes: Echoes,
        geometry: Callable[[], Geometry],
        dispatch: Callable[[Intent], object],
    ) -> None:
        self._state, self._echoes, self._geometry, self._dispatch = state, echoes, geometry, dispatch
        self._grips: dict[int, _Grip] = {}
        self._acting = False

    def __contains__(self, finger: int) -> bool:
        return finger in self._grips

    @property
    def loads(self) -> dict[Place, Point]:
        """The cards that are following a finger, and how far each has been taken."""
        return {grip.place: grip.offset for grip in self._grips.values() if grip.place and grip.press.stirs}

    def down(
        self,
        finger: int,
        time: float,
        point: Point,
        *,
        device: str = "touch",
        meant: Place | None = None,
        on_count: bool = False,
    ) -> None:
        """`meant` is a card that a screen reader names, and `on_count` a mouse on a pile's badge."""
        state, place = self._state, self._aim().under(point)
        if place and meant and meant.pile == place.pile:
            place = meant
        press = Press(point, time, self._can_carry(place))
        self._grips[finger] = _Grip(
            press, place, state.position, state.attempt.id, device, on_count, Point(0, 0)
        )

    def move(self, finger: int, point: Point) -> None:
        grip = self._grips[finger]
        if not grip.lifted and grip.place and self._is_dragged(grip.place.pile):
            grip.press.carries = False
        grip.offset = grip.press.move(point)
        if grip.press.drags and grip.place and not grip.lifted:
            grip.lifted = True
            self._act(Lift(grip.place))

    def up(self, finger: int, time: float, point: Point) -> bool:
        """Says whether it was ignored as the second half of a double tap."""
        grip = self._grips.pop(finger)
        grip.offset = grip.press.move(point)
        place, target = grip.place, self._landing(grip)
        gesture = grip.press.gesture(time, self._geometry().card_width, lands=bool(target))
        if place and grip.lifted:
            self._echoes.forget()
            self._put_down(place, target)
        elif place and self._asks_to_look(finger, grip, place, gesture):
            self._act(LookThrough(place.pile))
        elif place and gesture == "tap":
            return self._tap(finger, time, Tap(place))
        elif gesture != "long press" and not grip.crossed and not self._dragged():
            self._act(LetGo())
        return False

    def send_home(self, finger: int, time: float, point: Point) -> bool:
        """A right click. It answers as `up` does."""
        place = self._aim().under(point)
        return self._tap(finger, time, SendHome(place)) if place else False

    def cancel(self, *, finger: int | None = None, device: str | None = None) -> None:
        """Ends presses without a move: one finger's, one device's, or all."""
        for each, grip in list(self._grips.items()):
            if finger in (None, each) and device in (None, grip.device):
                del self._grips[each]
                if grip.lifted and grip.place:
                    self._put_down(grip.place, None)

    def check(self) -> bool:
        """Follows a change that a key, a button or another tab has made. Says whether a press was open."""
        if self._acting or not self._grips:
            return False
        empty_handed = not self._state.hand.held
        self._grips = {
            finger: grip
            for finger, grip in self._grips.items()
            if self._stands(grip) and not (grip.lifted and empty_handed)
        }
        return True

    def _aim(self) -> Aim:
        return Aim(self._geometry(), self._state.position)

    def _can_carry(self, place: Place | None) -> bool:
        return bool(place and carried(self._state.position, place))

    def _dragged(self) -> list[Place]:
        return [grip.place for grip in self._grips.values() if grip.lifted and grip.place]

    def _is_dragged(self, pile: str) -> bool:
        return any(place.pile == pile for place in self._dragged())

    def _stands(self, grip: _Grip) -> bool:
        """Whether the pile under a press is as it was."""
        state, place = self._state, grip.place
        return grip.attempt_id == state.attempt.id and (
            not place or grip.position[place.pile] == state.position[place.pile]
        )

    def _landing(self, grip: _Grip) -> Place | None:
        if not grip.lifted or not grip.place:
            return None
        aim, hand, start = self._aim(), self._state.hand, grip.press.start
        targets = (hand if hand.held == grip.place else hand.lift(grip.place)).targets
        pointer = Point(start.x + grip.offset.x, start.y + grip.offset.y)
        return aim.landing(grip.place, aim.box(grip.place).moved(grip.offset), pointer, targets)

    def _put_down(self, place: Place, target: Place | None) -> None:
        in_hand = self._state.hand.held == place
        if target:
            self._act(*([] if in_hand else [Lift(place)]), Drop(target))
        elif in_hand:
            self._act(LetGo())

    def _asks_to_look(self, finger: int, grip: _Grip, place: Place, gesture: Gesture) -> bool:
        state = self._state
        on_count = gesture == "tap" and grip.on_count and not self._echoes.repeats(finger, place.pile)
        if not (gesture == "long press" or on_count) or grip.crossed or state.hand.held:
            return False
        return self._geometry().conceals(state.variant.index[place.pile], state.position[place.pile])

    def _tap(self, finger: int, time: float, intent: Tap | SendHome) -> bool:
        state, pile = self._state, intent.place.pile
        if self._echoes.repeats(finger, pile):
            return True
        before = state.position
        brisk = isinstance(intent, Tap) and state.hand.is_brisk(intent.place)
        # A card that another finger is dragging is not this tap's to put down.
        self._act(*([LetGo()] if state.hand.held in self._dragged() else []), intent)
        if state.position is not before and not brisk:
            self._echoes.played(finger, pile, time)
        return False

    def _act(self, *intents: Intent) -> None:
        """Dispatches for one finger, and leaves the others with what is now under them."""
        self._acting = True
        try:
            for intent in intents:
                self._dispatch(intent)
            for finger, grip in list(self._grips.items()):
                self._follow(finger, grip)
            if not self._state.hand.held and (dragged := self._dragged()):
                self._dispatch(Lift(dragged[-1]))
        finally:
            self._acting = False

    def _follow(self, finger: int, grip: _Grip) -> None:
        grip.crossed = True
        if not self._stands(grip):
            if grip.lifted or grip.attempt_id != self._state.attempt.id:
                del self._grips[finger]
                return
            grip.place = self._aim().under(grip.press.start)
        grip.position = self._state.position
        if not grip.lifted:
            grip.press.carries = self._can_carry(grip.place)
