"""Keeps a tap, anywhere on the page, from pressing whatever appears under it."""

from js import document, window
from pyodide.ffi import create_proxy

from patience.present.geometry.shapes import Point
from patience.present.table.gestures import Echoes, surroundings

from .dom import DomEvent, Element, text_or_none

_TRAITS = ("data-intent", "data-arguments", "name", "value", "href")


class TapGuard:
    def __init__(self, echoes: Echoes) -> None:
        self._echoes = echoes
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

    def _down(self, event: DomEvent) -> None:
        if event.isPrimary:
            point = point_of(event)
            around = (document.elementFromPoint(*near) for near in surroundings(point))
            self._echoes.down(event.timeStamp, point, _name(event.target), map(_name, around))

    def _up(self, event: DomEvent) -> None:
        if event.isPrimary:
            self._echoes.up(event.timeStamp, point_of(event))

    def _forget(self, _: DomEvent) -> None:
        self._echoes.forget()

    def _screen(self, event: DomEvent) -> None:
        """Clicks that no pointer made, from keys and assistive technology, always pass."""
        click = event.type == "click"
        if event.detail and self._echoes.strays(event.timeStamp, _name(event.target), click=click):
            event.preventDefault()
            event.stopImmediatePropagation()


def point_of(event: DomEvent) -> Point:
    return Point(event.clientX, event.clientY)


def _name(element: Element) -> str:
    """Where a thing is and what it does. A button that is drawn afresh keeps its name."""
    region = element and element.closest("#table, dialog, #dialog-body, #ending, #notice, #app")
    if not region:
        return ""
    dialog = element.closest("dialog")
    words = [region.id, dialog.getAttribute("data-dialog") if dialog else None]
    if control := element.closest("button, a, input, select, textarea, summary, label"):
        words += [control.tagName, *map(control.getAttribute, _TRAITS)]
    return " ".join(text_or_none(word) or "" for word in words)
