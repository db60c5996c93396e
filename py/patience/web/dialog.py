"""Keeps the one modal dialog equal to the state's."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from js import document, navigator

from patience.app.intents import Close
from patience.app.state import State
from patience.language import worded
from patience.present.geometry import Geometry

from .dom import Dispatch, DomEvent, Element, PatchedElement, by_id, listen, plain
from .installation import check_cache
from .location import site_address

if TYPE_CHECKING:
    from patience.app import dialogs


class Dialog:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self.element: Element = by_id("dialog")
        self._title, self._body = by_id("dialog-title"), PatchedElement(by_id("dialog-body"))
        self._shown: dialogs.Dialog | None = None
        listen(self.element, "mousedown", self._close_on_backdrop)
        listen(self.element, "cancel", lambda _: dispatch(Close()))
        listen(self.element, "close", self._closed)

    def hide(self) -> None:
        if self._shown:
            self._shown = None
            self.element.close()
            self._body.clear()

    def show(self, state: State, geometry: Geometry) -> None:
        if not (wanted := state.dialog):
            return
        from patience.present.dialogs.contents import LIVE

        if self._shown and wanted.name == self._shown.name and wanted.name in LIVE:
            self._shown = wanted
        if wanted is not self._shown:
            self._shown, body = wanted, self._body
            body.clear()
            self._fill(state, geometry)
            self.element.setAttribute("data-dialog", wanted.name)
            if not self.element.open:
                self.element.showModal()
            body.element.scrollTop = 0
            body.element.focus()
            if wanted.name == "data":
                check_cache()
            elif wanted.name == "send":
                self.element.classList.toggle("shares", hasattr(navigator, "share"))
            elif wanted.name == "continue":
                _load_qr_element()
        elif wanted.name in LIVE:
            self._fill(state, geometry)

    def remark(self, message: str, role: str = "alert") -> None:
        """Adds a remark in place of any other, and keeps whatever was typed."""
        body = self._body.element
        for other in body.querySelectorAll("p[role=alert], p[role=status]"):
            other.textContent = ""
        if place := body.querySelector(f"p[role={role}]"):
            place.textContent = worded(message)
            place.scrollIntoView(plain({"block": "nearest"}))

    def refuse_file(self, cause: str) -> None:
        from patience.present.dialogs.data import file_refusal

        self.remark(file_refusal(cause))

    def _fill(self, state: State, geometry: Geometry) -> None:
        from patience.present.dialogs.contents import dialog_content

        content = dialog_content(state, site_address(), geometry)
        self._title.textContent = worded(content.title)
        self._body.show(content.body)

    def _close_on_backdrop(self, event: DomEvent) -> None:
        if event.target == self.element:
            self._dispatch(Close())

    def _closed(self, _: DomEvent) -> None:
        """A browser may close the dialog without a `cancel` event."""
        if self._shown and not self.element.open:
            self._dispatch(Close())


@cache
def _load_qr_element() -> None:
    script = document.createElement("script")
    script.type, script.src = "module", document.documentElement.dataset.assets + "lean-qr/webcomponent.mjs"
    document.head.append(script)
