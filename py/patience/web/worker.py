"""The Python side of the web worker. `static/worker.js` starts it."""

import js
from pyodide.ffi import create_proxy

from patience.coach.messages import encode, question_from
from patience.coach.thinker import Thinker


def main() -> None:
    """Thinks in slices. A new question gets in between two of them, and that is what cancels the old one."""
    thinker = Thinker()
    # A message to oneself yields to the event loop without the 4 ms that nested timers must wait.
    loop = js.MessageChannel.new()
    ticking = False

    def tick(_: object = None) -> None:
        nonlocal ticking
        if answer := thinker.think():
            js.postMessage(encode(answer))
        ticking = thinker.busy
        if ticking:
            loop.port2.postMessage(0)

    def hear(event: js.MessageEvent) -> None:
        js.postMessage(encode(thinker.ask(question_from(event.data))))
        if not ticking:
            tick()

    loop.port1.onmessage = create_proxy(tick)
    js.onmessage = create_proxy(hear)
