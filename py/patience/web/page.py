"""Wires the page together: input becomes an intent, and the controller's state and events become DOM."""

import gc

from js import ResizeObserver, document, setInterval, window
from pyodide.ffi import create_proxy

from patience.app import events
from patience.app.controller import Controller
from patience.app.intents import (
    Audit,
    Consult,
    InstallationChanged,
    Intent,
    Refresh,
    ReportLostInput,
    VisibilityChanged,
)
from patience.coach.hints import Hint
from patience.coach.messages import Ask
from patience.language import msg
from patience.play.hand import Refusal
from patience.play.plays import Place, carried
from patience.present.frame.header import title_line
from patience.present.table.highlights import highlights, hint_path, steps, whole_suits
from patience.present.words.speech import change_words, holding_words, route_words
from patience.storage.store import PREFIX

from . import installation
from .appearance import Appearance
from .dialog import Dialog
from .dom import DomEvent, by_id, listen, text_or_none
from .ending import Ending
from .feedback import Feedback
from .forms import Forms
from .frame import Frame
from .keyboard import Keyboard
from .language import LanguageSwitch
from .local_storage import PICTURE, LocalStorage
from .location import Location, here
from .pointer import Pointer
from .search import listen_for_search
from .table import Table
from .timers import Timers
from .waking import Waking
from .worker_link import WorkerLink


class Page:
    def __init__(self) -> None:
        self.controller = Controller(LocalStorage(), *here())
        self.state = state = self.controller.state
        self.waking = Waking(state)
        self.table = Table(by_id("table"))
        self.frame = Frame(state)
        self.feedback = Feedback(state)
        self.ending = Ending(state, self.table, self.feedback.cheer)
        self.dialog = Dialog(self.dispatch)
        self.language = LanguageSwitch(state.settings, self.dispatch, self.dialog.remark)
        self.location = Location(self.dispatch)
        self.worker = WorkerLink(self.dispatch)
        self.timers = Timers(self.dispatch)
        self.pointer = Pointer(self.table, state, self.dispatch)
        self.keyboard = Keyboard(self.table, state, self.dispatch, self.frame.say)
        self.appearance = Appearance(state.settings, lambda: self.dispatch(Refresh()))
        self._pointed_out: tuple[Place | None, Hint | None] = (None, None)
        self._attempt_id: int | None = None
        self._today = state.today

    def start(self) -> None:
        Forms(self.dialog, self.dispatch)
        listen_for_search(self.dialog.element)
        listen(document, "visibilitychange", self._visibility)
        listen(
            document, "patience:status", lambda _: self.dispatch(InstallationChanged(*installation.status()))
        )
        listen(window, "pagehide", lambda _: self._leave())
        listen(window, "pageshow", self._visibility)
        listen(window, "storage", self._stored)
        ResizeObserver.new(create_proxy(lambda *_: self._fit())).observe(self.table.element)
        setInterval(create_proxy(self._tick), 250)
        self.controller.dispatch(InstallationChanged(*installation.status()))
        if self.waking.input_lost:
            self.controller.dispatch(ReportLostInput())
        self.dispatch(VisibilityChanged(not document.hidden))
        document.documentElement.setAttribute("data-ready", "")
        self.timers.set(Audit(), 0.1)

    def dispatch(self, intent: Intent) -> None:
        happened = self.controller.dispatch(intent)
        # Every intent leads to a consultation, which shows nothing, unless it met another tab's move.
        if not isinstance(intent, Consult) or self.state.position is not self.table.position:
            self._render()
            self.waking.changed()
        self.feedback.follow(intent, happened)
        for event in happened:
            self._carry_out(event)

    def _render(self) -> None:
        state, table = self.state, self.table
        if not state.dialog:
            self.dialog.hide()
        focused, reworded = self.keyboard.has_focus, self.language.apply()
        self.location.show(state.own, dialog=state.dialog is not None)
        self.frame.show_title()
        if self.appearance.apply():
            table.motion.reduced = self.appearance.reduced_motion
            self._fit()
        if reworded or state.attempt.id != self._attempt_id:
            self._fit()
            already_seen = self.waking.pictured if self._attempt_id is None else reworded
            self._attempt_id = state.attempt.id
            animated = not (state.history.can_undo or already_seen or state.exercise)
            table.deal(state.position, animated=animated, every_card=state.shows_every_card)
            self.frame.say(msg("{game}. {deal}.", game=state.variant.game.name, deal=title_line(state)))
        elif state.position is not table.position:
            self.frame.say(change_words(table.position, state.history))
            table.show(steps(table.position, state.history), whole_suits(table.position, state.history))
        self.pointer.check()
        table.mark(highlights(state.hand, state.coach.hint))
        self._point_out()
        self.frame.show(table.geometry)
        self.ending.show()
        self.dialog.show(state, table.geometry)
        self.keyboard.place_focus(focus=focused)

    def _point_out(self) -> None:
        """Speaks of a card just picked up, and shows the way for one just hinted."""
        (position, held, targets), hint = self.state.hand, self.state.coach.hint
        if held and held != self._pointed_out[0]:
            self.frame.say(holding_words(position, held, targets))
        if hint and hint != self._pointed_out[1] and (path := hint_path(position, hint.move)):
            self.table.point(*path)
            if hint.move.source:
                self.frame.say(route_words(position, hint.move))
        self._pointed_out = held, hint

    def _carry_out(self, event: events.Event) -> None:
        match event:
            case events.Schedule(intent, seconds):
                self.timers.set(intent, seconds)
            case Ask():
                self.worker.send(event)
            case Refusal(place=Place() as place):
                self.table.motion.shake(self.table.cards_at(place.pile, carried(self.state.position, place)))
            case events.FormRefused(cause):
                self.dialog.remark(cause)
            case events.FileRefused(cause):
                self.dialog.refuse_file(cause)
            case _:
                self._ask_browser(event)

    def _ask_browser(self, event: events.Event) -> None:
        match event:
            case events.PutOnClipboard(text):
                from .sharing import copy

                copy(text, self.dialog.remark)
            case events.ShareText(text):
                from .sharing import share

                share(text, self.dialog.remark)
            case events.SwitchBuild():
                installation.update()
            case events.SaveBackup(day, text):
                self._download(f"patience-{day}.json", text)
            case events.SaveUnreadable(text):
                self._download("patience-set-aside.txt", text)
            case events.KeepStorage():
                installation.keep_storage()

    def _download(self, name: str, text: str) -> None:
        from patience.present.dialogs.data import DELIVERIES

        from .sharing import download

        download(
            name, text, lambda delivery: self.dialog.remark(DELIVERIES[delivery].fill(name=name), "status")
        )

    def _tick(self) -> None:
        self.frame.tick()
        self.waking.tick()
        if self._today != (today := self.state.today):  # Midnight, or another time zone.
            self._today = today
            self.dispatch(Refresh())
        if not document.hidden:
            self.worker.tend()

    def _fit(self) -> None:
        if self.table.fit(self.appearance.table_style):
            self.pointer.cancel()
            self.waking.changed()
            if self.state.dialog and self._attempt_id == self.state.attempt.id:
                self.dialog.show(self.state, self.table.geometry)

    def _visibility(self, _: DomEvent) -> None:
        self._fit()
        if document.hidden:
            self._leave()
        else:
            self.dispatch(VisibilityChanged(True))

    def _leave(self) -> None:
        self.dispatch(VisibilityChanged(False))
        self.waking.take_picture()

    def _stored(self, event: DomEvent) -> None:
        key = text_or_none(event.key) or PREFIX
        if key.startswith(PREFIX) and key != PICTURE:
            self.timers.set(Refresh(), 0.02)  # Once for all the keys of a commit, or of an import.


def main() -> None:
    Page().start()
    gc.freeze()  # What exists now lasts, and walking it would make a collection cost a frame.
    gc.enable()
