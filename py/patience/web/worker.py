"""The Python side of the web worker. `static/worker.js` starts it."""

import gc

import js
from pyodide.ffi import create_proxy

from patience.coach.analyst import Analyst
from patience.coach.messages import Wait, decode, encode


class WorkerLoop:
    """Thinks in slices. A new question gets in between two of them, and that is what cancels the old one."""

    def __init__(self) -> None:
        self._analyst = Analyst()
        self._ticking = False
        self._waiting: int | None = None
        self._go_on = create_proxy(self._resume)
        # A message to oneself yields to the event loop without the 4 ms that nested timers must wait.
        self._loop = js.MessageChannel.new()
        self._loop.port1.onmessage = create_proxy(self._tick)
        js.onmessage = create_proxy(self._hear)

    def _hear(self, event: js.MessageEvent) -> None:
        message = decode(event.data)
        if isinstance(message, Wait):
            js.clearTimeout(self._waiting)
            self._waiting = js.setTimeout(self._go_on, message.seconds * 1000)
        else:
            js.postMessage(encode(self._analyst.ask(message)))
            self._keep_ticking()

    def _resume(self) -> None:
        self._waiting = None
        self._keep_ticking()

    def _keep_ticking(self) -> None:
        if self._analyst.busy and not self._ticking and self._waiting is None:
            self._ticking = True
            self._loop.port2.postMessage(0)

    def _tick(self, _: js.MessageEvent) -> None:
        self._ticking = False
        if self._waiting is None and (answer := self._analyst.think()):
            js.postMessage(encode(answer))
        self._keep_ticking()


def main() -> None:
    WorkerLoop()
    gc.enable()
