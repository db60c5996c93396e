"""The coach's timers. None of this runs on the way from input to the DOM."""

from functools import partial

from js import clearTimeout, document, setTimeout
from pyodide.ffi import create_proxy

from patience.app.state import State

from .dom import Dispatch, DomEvent, listen
from .worker_link import WorkerLink

_A_LONG_DRAG, _A_FRAME_OR_TWO = 2.0, 0.03


class CoachTimers:
    def __init__(self, link: WorkerLink, dispatch: Dispatch) -> None:
        self._link, self._dispatch = link, dispatch
        self._consult, self._advance_soon = (
            create_proxy(partial(dispatch, "consult")),
            create_proxy(self._advance),
        )
        self._timer: tuple[float, object] | None = None
        self._go_on = create_proxy(partial(link.stand_aside, 0))
        self._going_on: object = None
        listen(document, "pointerdown", self._pressed)
        listen(document, "pointerup", self._released)
        listen(document, "pointercancel", self._released)

    def schedule(self, state: State) -> None:
        setTimeout(self._consult, 0)
        playing = state.visible and state.showing_solution and not state.playback.paused
        interval = state.playback.interval if playing else None
        if self._timer and self._timer[0] != interval:
            clearTimeout(self._timer[1])
            self._timer = None
        if interval and not self._timer:
            self._timer = interval, setTimeout(self._advance_soon, interval * 1000)

    def _pressed(self, _: DomEvent) -> None:
        clearTimeout(self._going_on)
        self._link.stand_aside(_A_LONG_DRAG)

    def _released(self, _: DomEvent) -> None:
        self._going_on = setTimeout(self._go_on, _A_FRAME_OR_TWO * 1000)

    def _advance(self) -> None:
        self._timer = None
        self._dispatch("advance")
