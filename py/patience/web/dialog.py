"""The one modal dialog, which shows any sheet."""

from collections.abc import Callable

from patience.present.controls import Sheet

from .dom import Element, Event, by_id, listen, plain


class Dialog:
    def __init__(self, closed: Callable[[], None]) -> None:
        self._closed = closed
        self.element: Element = by_id("dialog")
        self._title, self._body = by_id("dialog-title"), by_id("dialog-body")
        self._showing: tuple[str, Sheet] | None = None
        listen(self.element, "mousedown", self._close_on_backdrop)
        listen(self.element, "close", self._clear)

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    @property
    def name(self) -> str | None:
        """That of the sheet on show."""
        return self._showing[0] if self._showing and self.is_open else None

    def update(self, name: str, sheet: Sheet) -> None:
        if (name, sheet) != self._showing:
            self.show(name, sheet)

    def show(self, name: str, sheet: Sheet) -> None:
        self.element.setAttribute("data-sheet", name)
        self._showing = name, sheet
        self._title.textContent = sheet.title
        self._body.innerHTML = sheet.body
        if not self.is_open:
            self.element.showModal()
        self._body.scrollTop = 0
        self._body.focus()

    def warn(self, message: str) -> None:
        """Adds a remark to the sheet, which keeps whatever was typed."""
        if alert := self._body.querySelector("[role=alert]"):
            alert.textContent = message
            alert.scrollIntoView(plain({"block": "nearest"}))

    def close(self) -> None:
        if self.is_open:
            self.element.close()

    def _close_on_backdrop(self, event: Event) -> None:
        if event.target == self.element:
            self.close()

    def _clear(self, _: Event) -> None:
        if not self.is_open:
            self._body.replaceChildren()
            self._closed()
