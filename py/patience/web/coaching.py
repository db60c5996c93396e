"""Gives the coach its worker and its timers. None of this runs on the way from input to the DOM."""

from functools import partial

from js import clearTimeout, document, setTimeout
from pyodide.ffi import create_proxy

from patience.coach.coach import Coach
from patience.coach.messages import Answer
from patience.coach.playback import Playback
from patience.session.session import Session

from .dom import Dispatch, Event, listen
from .worker_link import WorkerLink

_A_LONG_DRAG, _A_FRAME_OR_TWO = 2.0, 0.03


class Coaching:
    def __init__(self, session: Session, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self.link = WorkerLink(self._hear, partial(self._consult, afresh=True))
        self.coach = Coach(session, self.link.send)
        self.playback = Playback(session, self.coach)
        self._consult_soon, self._advance_soon = create_proxy(self._consult), create_proxy(self._advance)
        self._timer: tuple[float, object] | None = None
        self._go_on = create_proxy(partial(self.link.stand_aside, 0))
        self._going_on: object = None
        listen(document, "pointerdown", self._pressed)
        listen(document, "pointerup", self._released)
        listen(document, "pointercancel", self._released)

    def follow(self) -> None:
        """Called before each render."""
        self.coach.follow()
        self.playback.follow()
        setTimeout(self._consult_soon, 0)
        interval = None if document.hidden else self.playback.interval
        if self._timer and self._timer[0] != interval:
            clearTimeout(self._timer[1])
            self._timer = None
        if interval and not self._timer:
            self._timer = interval, setTimeout(self._advance_soon, interval * 1000)

    def _pressed(self, _: Event) -> None:
        clearTimeout(self._going_on)
        self.link.stand_aside(_A_LONG_DRAG)

    def _released(self, _: Event) -> None:
        self._going_on = setTimeout(self._go_on, _A_FRAME_OR_TWO * 1000)

    def _consult(self, *, afresh: bool = False) -> None:
        self.coach.consult(awake=not document.hidden, afresh=afresh)

    def _hear(self, answer: Answer) -> None:
        self._dispatch(partial(self.coach.hear, answer))

    def _advance(self) -> None:
        self._timer = None
        self._dispatch(self.playback.advance)
