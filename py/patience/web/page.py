"""Wires the page together. Every change to the game passes through `dispatch`."""

import gc
from collections.abc import Callable
from functools import partial

from js import FormData, ResizeObserver, document, setInterval, setTimeout, window
from pyodide.ffi import create_once_callable, create_proxy

from patience.backup.schema import audit
from patience.coach.coach import Hint
from patience.present.highlights import highlights, hint_path, steps
from patience.present.speech import change_words, holding_words
from patience.present.wording import deal_name
from patience.session.hand import Hand
from patience.session.news import News, Refused
from patience.session.plays import Place, carried
from patience.session.session import Session
from patience.session.store import PREFIX

from . import location
from .appearance import Appearance
from .coaching import Coaching
from .commands import Commands
from .dialog import Dialog
from .dom import Event, by_id, listen, text_or_none
from .frame import Frame
from .keyboard import Keyboard
from .local_storage import LocalStorage
from .pointer import Pointer
from .search import listen_for_search
from .table import Table
from .upkeep import Upkeep


class Page:
    def __init__(self) -> None:
        self.session = Session(LocalStorage(), *location.here())
        self.hand = Hand(self.session)
        self.table = Table(by_id("table"))
        self.coaching = Coaching(self.session, self.dispatch)
        self.dialog = Dialog(partial(self._render, new_entry=True))
        self.upkeep = Upkeep(self.session, self.dialog, self.dispatch)
        self.frame = Frame(self.session, self.coaching, self.upkeep.installation)
        self.commands = Commands(
            self.session, self.hand, self.coaching, self.upkeep, self.dialog, self.frame.say
        )
        self.pointer = Pointer(self.table, self.hand, self.dispatch, partial(self.commands.press, "look"))
        self.keyboard = Keyboard(self.table, self.hand, self.commands, self.dispatch)
        self.appearance = Appearance(self.session.settings, lambda: self._render(new_entry=False))
        self._heard: tuple[Place | None, News | None, Hint | None] = (None, None, None)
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
        listen_for_search(self.dialog.element)
        ResizeObserver.new(create_proxy(lambda *_: self._fit())).observe(self.table.element)
        setInterval(create_proxy(self._tick), 250)
        self.session.watch(watched=not document.hidden)
        self._render(new_entry=False)
        document.documentElement.setAttribute("data-ready", "")
        setTimeout(create_once_callable(partial(self.dispatch, partial(audit, self.session.store))), 100)

    def dispatch(self, intent: Callable[[], object]) -> None:
        intent()
        self._render(new_entry=True)

    def _render(self, *, new_entry: bool) -> None:
        session, table = self.session, self.table
        focused = self.keyboard.has_focus
        self.commands.follow()
        self.upkeep.follow()
        self.coaching.follow()
        if self.appearance.apply():
            table.motion.reduced = self.appearance.reduced_motion
            self._fit()
        shown = (session.variant.game.id, session.attempt.id)
        if shown != self._shown or not new_entry:
            location.go_to(session.attempt, new_entry=new_entry)
        if shown != self._shown:
            self._shown = shown
            table.deal(session.position, animated=not session.history.can_undo)
            self.frame.say(f"{session.variant.game.name}. {deal_name(session.attempt)}.")
        elif session.position is not table.position:
            self.frame.say(change_words(table.position, session.history))
            table.show(steps(table.position, session.history))
        self.pointer.check()
        table.mark(highlights(session, self.hand, self.coaching.coach.hint))
        self._react()
        self.frame.show(table.geometry)
        self.keyboard.follow(focus=focused)

    def _react(self) -> None:
        """Speaks of a card just picked up, shakes one just refused, and points out one just hinted."""
        position, held, news = self.session.position, self.hand.held, self.session.news
        if held and held != self._heard[0]:
            self.frame.say(holding_words(position, held, self.hand.targets))
        if news is not self._heard[1] and isinstance(news, Refused) and news.place:
            self.table.motion.shake(self.table.cards_at(news.place.pile, carried(position, news.place)))
        hint = self.coaching.coach.hint
        if hint and hint != self._heard[2] and (path := hint_path(position, hint.move)):
            self.table.point(*path)
        self._heard = held, news, hint

    def _tick(self) -> None:
        self.frame.tick()
        if not document.hidden:
            self.coaching.link.tend()

    def _fit(self) -> None:
        if self.table.fit(left_handed=self.session.settings.on("left_handed")):
            self.pointer.cancel()

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            argument = text_or_none(button.getAttribute("data-argument"))
            arguments = [] if argument is None else [argument]
            self.dispatch(partial(self.commands.press, button.getAttribute("data-command"), *arguments))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        fields = {entry[0]: entry[1] for entry in FormData.new(event.target, event.submitter).entries()}
        self.dispatch(partial(self.commands.submit, event.target.getAttribute("data-submit"), fields))

    def _change(self, event: Event) -> None:
        field = event.target
        if field.type == "file" and field.files.length:
            self.upkeep.choose(field.files.item(0))
            field.value = ""
        elif field.closest("[data-change]"):
            value = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
            self.dispatch(partial(self.commands.change, field.name, value))

    def _visibility(self, _: Event) -> None:
        self._fit()
        self.dispatch(partial(self.session.watch, watched=not document.hidden))

    def _navigated(self, _: Event) -> None:
        if not location.names(self.session.attempt):
            self.dialog.close()
            self.session.lobby.visit(*location.here())
            self._render(new_entry=False)

    def _stored(self, event: Event) -> None:
        key = text_or_none(event.key) or ""
        if key.startswith(PREFIX):
            self.dispatch(partial(self.session.refresh, key.removeprefix(PREFIX)))


def main() -> None:
    Page().start()
    gc.freeze()  # What exists now lasts, and walking it would make a collection cost a frame.
