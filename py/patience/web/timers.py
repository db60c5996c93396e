"""Sends the intents that the controller has asked for later."""

from functools import partial
from typing import Any

from js import clearTimeout, setTimeout
from pyodide.ffi import create_proxy

from patience.app.intents import Intent

from .dom import Dispatch


class Timers:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._waiting: dict[type[Intent], tuple[Intent, int]] = {}
        self._callbacks: dict[type[Intent], Any] = {}
        """One for each kind of intent, since making a proxy at every move would slow it."""

    def set(self, intent: Intent, seconds: float) -> None:
        kind = type(intent)
        if kind not in self._callbacks:
            self._callbacks[kind] = create_proxy(partial(self._send, kind))
        if kind in self._waiting:
            clearTimeout(self._waiting[kind][1])
        self._waiting[kind] = intent, setTimeout(self._callbacks[kind], seconds * 1000)

    def _send(self, kind: type[Intent]) -> None:
        self._dispatch(self._waiting.pop(kind)[0])
