"""Makes a tap, anywhere on the page, press what it was aimed at, and nothing that appears under it."""

from js import document, window
from pyodide.ffi import create_proxy

from patience.language import worded
from patience.present.geometry.shapes import Point
from patience.present.table.gestures import DOUBLE_TAP_WORDS, Echoes, surroundings

from .dom import DomEvent, Element, listen, text_or_none

_TRAITS = ("data-intent", "data-arguments", "name", "value", "href")
_CONTROLS = "button, a, input, select, textarea, summary, label"


class TapGuard:
    def __init__(self, echoes: Echoes) -> None:
        self._echoes = echoes
        self._remark = document.createElement("div")
        self._remark.id = "double-tap"
        listen(self._remark, "animationend", lambda _: self._remark.remove())
        for event, handler in (
            ("pointerdown", self._down),
            ("pointerup", self._up),
            ("pointercancel", self._forget),
            ("keydown", self._forget),
            ("mousedown", self._screen),
            ("click", self._screen),
        ):
            # Capturing at the window comes before every other listener.
            window.addEventListener(event, create_proxy(handler), True)

    def explain(self, event: DomEvent) -> None:
        """Says beside the finger why its tap did nothing. The line by the table may hold a way back."""
        remark = self._remark
        remark.textContent = worded(DOUBLE_TAP_WORDS)
        remark.style.setProperty("--x", f"{event.clientX}px")
        remark.style.setProperty("--y", f"{event.clientY}px")
        # Only what is in a dialog can show over it. Being put in afresh also restarts the fade.
        (document.querySelector("dialog[open]") or document.body).append(remark)

    def _down(self, event: DomEvent) -> None:
        point = _point_of(event)
        around = map(_name, (document.elementFromPoint(*near) for near in surroundings(point)))
        target = _name(event.target)
        self._echoes.down(event.pointerId, event.timeStamp, point, target, around, alone=event.isPrimary)

    def _up(self, event: DomEvent) -> None:
        echoes = self._echoes
        echoes.up(event.pointerId, event.timeStamp, _point_of(event))
        if not echoes.owes_click(replayed=not event.isTrusted) or event.button:
            return
        if control := event.target.closest(_CONTROLS):
            if echoes.repeats(event.pointerId):
                self.explain(event)
            else:
                control.click()

    def _forget(self, _: DomEvent) -> None:
        self._echoes.forget()

    def _screen(self, event: DomEvent) -> None:
        """Clicks that no pointer made, from keys and assistive technology, always pass."""
        click = event.type == "click"
        if event.detail and (stray := self._echoes.stray(event.timeStamp, _name(event.target), click=click)):
            event.preventDefault()
            event.stopImmediatePropagation()
            if click and stray == "second tap":
                self.explain(event)


def _point_of(event: DomEvent) -> Point:
    return Point(event.clientX, event.clientY)


def _name(element: Element) -> str:
    """Where a thing is and what it does. A button that is drawn afresh keeps its name."""
    region = element and element.closest("#table, dialog, #dialog-body, #ending, #notice, #app")
    if not region:
        return ""
    dialog = element.closest("dialog")
    words = [region.id, dialog.getAttribute("data-dialog") if dialog else None]
    if control := element.closest(_CONTROLS):
        words += [control.tagName, *map(control.getAttribute, _TRAITS)]
    return " ".join(text_or_none(word) or "" for word in words)
