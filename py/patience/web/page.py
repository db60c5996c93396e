"""Wires the page together. Every change to the game passes through `dispatch`."""

from collections.abc import Callable
from functools import partial

from js import FormData, ResizeObserver, document, setInterval, window
from pyodide.ffi import create_proxy

from patience.present.highlights import highlights, steps
from patience.session.hand import Hand
from patience.session.session import Session
from patience.session.store import PREFIX

from . import location
from .commands import Commands
from .dialog import Dialog
from .dom import Event, by_id, listen, text_or_none
from .frame import Frame
from .local_storage import LocalStorage
from .pointer import Pointer
from .table import Table


class Page:
    def __init__(self) -> None:
        self.session = Session(LocalStorage(), *location.here())
        self.hand = Hand(self.session)
        self.table = Table(by_id("table"))
        self.frame = Frame(self.session)
        self.dialog = Dialog()
        self.commands = Commands(self.session, self.hand, self.dialog)
        self.pointer = Pointer(self.table, self.hand, self.dispatch)
        self._shown: tuple[str, int] | None = None

    def start(self) -> None:
        listen(document, "click", self._click)
        listen(document, "submit", self._submit)
        listen(document, "change", self._change)
        listen(document, "visibilitychange", self._visibility)
        listen(window, "pagehide", lambda _: self.session.watch(watched=False))
        listen(window, "pageshow", self._visibility)
        listen(window, "popstate", self._navigated)
        listen(window, "hashchange", self._navigated)
        listen(window, "storage", self._stored)
        ResizeObserver.new(create_proxy(lambda *_: self._fit())).observe(self.table.element)
        setInterval(create_proxy(self.frame.tick), 250)
        self._fit()
        self.session.watch(watched=not document.hidden)
        self._render(new_entry=False)
        document.documentElement.setAttribute("data-ready", "")

    def dispatch(self, intent: Callable[[], object]) -> None:
        intent()
        self._render(new_entry=True)

    def _render(self, *, new_entry: bool) -> None:
        session, table = self.session, self.table
        shown = (session.variant.game.id, session.attempt.id)
        if shown != self._shown or not new_entry:
            location.go_to(session.attempt, new_entry=new_entry)
        if shown != self._shown:
            self._shown = shown
            table.deal(session.position)
        elif session.position is not table.position:
            table.show(steps(table.position, session.history))
        self.pointer.check()
        table.mark(highlights(session, self.hand))
        self.frame.show()

    def _fit(self) -> None:
        if self.table.fit(left_handed=False):
            self.pointer.cancel()

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            argument = text_or_none(button.getAttribute("data-argument"))
            arguments = [] if argument is None else [argument]
            self.dispatch(partial(self.commands.press, button.getAttribute("data-command"), *arguments))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        fields = {entry[0]: entry[1] for entry in FormData.new(event.target).entries()}
        self.dispatch(partial(self.commands.submit, event.target.getAttribute("data-submit"), fields))

    def _change(self, event: Event) -> None:
        field = event.target
        if field.closest("[data-change]"):
            value = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
            self.dispatch(partial(self.commands.change, field.name, value))

    def _visibility(self, _: Event) -> None:
        self._fit()
        self.dispatch(partial(self.session.watch, watched=not document.hidden))

    def _navigated(self, _: Event) -> None:
        if not location.names(self.session.attempt):
            self.dialog.close()
            self.session.visit(*location.here())
            self._render(new_entry=False)

    def _stored(self, event: Event) -> None:
        key = text_or_none(event.key) or ""
        if key.startswith(PREFIX):
            self.dispatch(partial(self.session.refresh, key.removeprefix(PREFIX)))


def main() -> None:
    Page().start()
