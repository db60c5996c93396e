"""The page's end of the worker: starts it, passes messages, and replaces it if it dies."""

import json
import time

from js import URL, Worker, clearTimeout, document, setTimeout
from pyodide.ffi import JsException, create_proxy

from patience.app.intents import Consult, Hear, WorkerChanged
from patience.coach.messages import Ask, Reply, Wait, decode, encode

from .dom import Dispatch, DomEvent, Element, listen, plain

_STARTING, _SILENCE = 40.0, 4.0
"""Seconds that a worker may say nothing while it starts, and once it has."""
_LONGEST_REST = 60.0
_A_LONG_DRAG, _A_FRAME_OR_TWO = 2.0, 0.03


class WorkerLink:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._worker: Element = None
        self._on_message, self._on_error = create_proxy(self._message), create_proxy(self._error)
        self._allowed, self._heard = _STARTING, 0.0
        self._failures = 0
        self._start_at = 0.0
        self._asked = 0
        self._owed = False
        """Whether the worker has a question to answer."""
        self._go_on = create_proxy(lambda: self._stand_aside(0))
        self._going_on: object = None
        listen(document, "pointerdown", self._pressed)
        listen(document, "pointerup", self._released)
        listen(document, "pointercancel", self._released)

    def send(self, ask: Ask) -> None:
        if self._worker is not None:
            if not self._owed:
                self._heard = time.monotonic()
            self._asked, self._owed = ask.id, ask.question is not None
            self._worker.postMessage(encode(ask))

    def tend(self) -> None:
        """Called every so often. A worker that is killed says nothing, so silence is the sign."""
        now = time.monotonic()
        if self._worker is None:
            if now >= self._start_at:
                self._start()
        elif self._owed and now - self._heard > self._allowed:
            self._abandon()

    def _pressed(self, _: DomEvent) -> None:
        clearTimeout(self._going_on)
        self._stand_aside(_A_LONG_DRAG)

    def _released(self, _: DomEvent) -> None:
        self._going_on = setTimeout(self._go_on, _A_FRAME_OR_TWO * 1000)

    def _stand_aside(self, seconds: float) -> None:
        """On a device with few cores, a busy worker would slow a card in the hand."""
        if self._worker is not None:
            self._worker.postMessage(encode(Wait(seconds)))

    def _start(self) -> None:
        self._allowed, self._heard = _STARTING, time.monotonic()
        config = json.loads(document.querySelector("script[type=py]").getAttribute("config"))
        (app,) = config["files"]
        addresses = {"interpreter": config["interpreter"], "app": app}
        try:
            worker = Worker.new(
                document.documentElement.dataset.assets + "worker.js", plain({"type": "module"})
            )
        except JsException:
            self._abandon()
            return
        worker.onmessage, worker.onerror = self._on_message, self._on_error
        worker.postMessage(
            plain({name: URL.new(path, document.baseURI).href for name, path in addresses.items()})
        )
        self._worker = worker
        self._dispatch(Consult(new_worker=True))

    def _abandon(self) -> None:
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker, self._owed = None, False
        self._start_at = time.monotonic() + min(2**self._failures - 1, _LONGEST_REST)
        self._failures += 1
        # One that dies in mid-thought is replaced at once. One that never starts may never do so.
        if self._allowed == _STARTING or self._failures > 1:
            self._dispatch(WorkerChanged(failed=True))

    def _message(self, event: DomEvent) -> None:
        reply: Reply = decode(event.data)
        if self._allowed == _STARTING and self._failures:
            self._dispatch(WorkerChanged(failed=False))
        self._allowed, self._heard = _SILENCE, time.monotonic()
        if reply.final and reply.id == self._asked:
            self._failures, self._owed = 0, False
        if reply.answer is not None and reply.id == self._asked:
            self._dispatch(Hear(reply))

    def _error(self, event: DomEvent) -> None:
        event.preventDefault()
        self._abandon()
