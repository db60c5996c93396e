"""The one modal dialog, which shows any sheet."""

from patience.present.controls import Sheet

from .dom import Element, Event, by_id, listen


class Dialog:
    def __init__(self) -> None:
        self.element: Element = by_id("dialog")
        self._title, self._body = by_id("dialog-title"), by_id("dialog-body")
        listen(self.element, "mousedown", self._close_on_backdrop)
        listen(self.element, "close", self._clear)

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    def show(self, name: str, sheet: Sheet) -> None:
        self.element.setAttribute("data-sheet", name)
        self._title.textContent = sheet.title
        self._body.innerHTML = sheet.body
        if not self.is_open:
            self.element.showModal()
        self._body.scrollTop = 0
        self._body.focus()

    def warn(self, message: str) -> None:
        """Says what is wrong with a form, which keeps what was typed."""
        self._body.querySelector("[role=alert]").textContent = message

    def close(self) -> None:
        if self.is_open:
            self.element.close()

    def _close_on_backdrop(self, event: Event) -> None:
        if event.target == self.element:
            self.close()

    def _clear(self, _: Event) -> None:
        if not self.is_open:
            self._body.replaceChildren()
