"""Keys, and the focus that they move round the table. `present/dialogs/keys.py` lists them for the player."""

from collections.abc import Callable

from js import document

from patience.app.intents import (
    AskHint,
    Close,
    Draw,
    Intent,
    LetGo,
    LookThrough,
    Redo,
    Select,
    SendHome,
    Show,
    Tap,
    Undo,
)
from patience.app.state import State
from patience.engine.position import Position
from patience.play.plays import Place
from patience.present.table import cursor
from patience.present.words.speech import table_words

from .dom import Dispatch, DomEvent, Element, listen
from .table import Table

_ARROWS: dict[str, cursor.Direction] = {
    "arrowleft": "left",
    "arrowright": "right",
    "arrowup": "up",
    "arrowdown": "down",
}
_INTENTS: dict[str, Intent] = {
    "d": Draw(),
    "h": AskHint(),
    "u": Undo(),
    "z": Undo(),
    "r": Redo(),
    "y": Redo(),
    "n": Show("deal"),
    "?": Show("keys"),
}
_DIGITS = tuple("1234567890")
_ONCE = ("enter", " ", "f", "h")
"""Keys that, held down, would go on to play cards that the player has not seen."""


class Keyboard:
    def __init__(self, table: Table, state: State, dispatch: Dispatch, say: Callable[[str], None]) -> None:
        self._table, self._state, self._dispatch, self._say = table, state, dispatch, say
        self._cursor: Place | None = None
        self._position: Position | None = None
        self._tab_stop: Element = None
        listen(document, "keydown", self._key)
        listen(table.element, "focusin", self._focused)

    @property
    def has_focus(self) -> bool:
        return bool(self._table.element.contains(document.activeElement))

    def place_focus(self, *, focus: bool) -> None:
        """Keeps the table's one tab stop on a place that exists, after the cards have moved."""
        position = self._table.position
        self._cursor = place = cursor.followed(self._position or position, position, self._cursor)
        self._position = position
        element = self._table.base_of(place.pile) if place.height is None else self._table.element_at(place)
        if self._tab_stop and self._tab_stop.hasAttribute("tabindex"):
            self._tab_stop.setAttribute("tabindex", "-1")
        self._tab_stop = element
        element.setAttribute("tabindex", "0")
        if focus:
            element.focus()

    def _focused(self, event: DomEvent) -> None:
        self._cursor = self._table.place_of(event.target) or self._cursor

    def _key(self, event: DomEvent) -> None:
        if event.altKey:
            return
        if document.querySelector("dialog[open]"):
            if event.key == "Escape" and not event.isTrusted:
                self._dispatch(Close())  # The browser does this for any key but a replayed one.
            return
        key = event.key.lower()
        if event.repeat and key in _ONCE and (self.has_focus or key in _INTENTS):
            event.preventDefault()
            return
        if event.ctrlKey or event.metaKey:
            intent: Intent | None = {"z": Redo() if event.shiftKey else Undo(), "y": Redo()}.get(key)
        elif key in _INTENTS:
            intent = _INTENTS[key]
        else:
            self._table_key(key, event)
            return
        if intent:
            event.preventDefault()
            self._table.motion.skip()
            self._dispatch(intent)

    def _table_key(self, key: str, event: DomEvent) -> None:
        place = cursor.settled(self._table.position, self._cursor)
        # A screen reader can put the focus on a covered card, where the arrow keys never stop.
        chosen = self._table.place_of(document.activeElement) or place
        intents = {
            "enter": Select(chosen) if self._state.hand.held else Tap(chosen),
            " ": Select(chosen),
            "f": SendHome(chosen),
            "l": LookThrough(place.pile),
        }
        self._table.motion.skip()
        if key == "escape":
            self._dispatch(LetGo())
        elif key == "s":
            self._say(table_words(self._table.position))
        elif destination := self._destination(key, place):
            event.preventDefault()
            self._cursor = destination
            self.place_focus(focus=True)
        elif key in intents and self.has_focus:
            event.preventDefault()
            held = self._state.hand.held
            if held and not self._table.position.variant.pairing:
                # After the move the focus belongs on the top of this pile, not on the card now buried.
                self._cursor = place.whole
            self._dispatch(intents[key])

    def _destination(self, key: str, place: Place) -> Place | None:
        position, targets = self._table.position, self._state.hand.targets
        if key in _ARROWS:
            return (
                cursor.moved(position, self._table.geometry, place, _ARROWS[key]) if self.has_focus else place
            )
        if key in _DIGITS:
            return cursor.numbered(position, _DIGITS.index(key))
        if key == "t" and targets:
            at = next((index for index, target in enumerate(targets) if target in (place, place.whole)), -1)
            return targets[(at + 1) % len(targets)]
        return None
