"""Keys, and the focus that they move round the table. `present/sheets/keys.py` lists them for the player."""

from collections.abc import Callable
from functools import partial

from js import document

from patience.engine.position import Position
from patience.present import cursor
from patience.session.hand import Hand
from patience.session.plays import Place, pairs_up

from .commands import Commands
from .dom import Dispatch, Element, Event, listen
from .table import Table

_ARROWS: dict[str, cursor.Direction] = {
    "arrowleft": "left",
    "arrowright": "right",
    "arrowup": "up",
    "arrowdown": "down",
}
_COMMANDS = {
    "d": ("draw",),
    "h": ("hint",),
    "u": ("undo",),
    "z": ("undo",),
    "r": ("redo",),
    "y": ("redo",),
    "s": ("say table",),
    "?": ("show", "keys"),
}
_DIGITS = tuple("1234567890")
_ONCE = ("enter", " ", "f", "h")
"""Keys that, held down, would go on to play cards that the player has not seen."""


class Keyboard:
    def __init__(self, table: Table, hand: Hand, commands: Commands, dispatch: Dispatch) -> None:
        self._table, self._hand, self._commands, self._dispatch = table, hand, commands, dispatch
        self._cursor: Place | None = None
        self._position: Position | None = None
        self._tab_stop: Element = None
        listen(document, "keydown", self._key)
        listen(table.element, "focusin", self._focused)

    @property
    def has_focus(self) -> bool:
        return bool(self._table.element.contains(document.activeElement))

    def follow(self, *, focus: bool) -> None:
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

    def _focused(self, event: Event) -> None:
        self._cursor = self._table.place_of(event.target) or self._cursor

    def _key(self, event: Event) -> None:
        if event.altKey or document.querySelector("dialog[open]"):
            return
        key = event.key.lower()
        if event.repeat and key in _ONCE and (self.has_focus or key in _COMMANDS):
            event.preventDefault()
            return
        if event.ctrlKey or event.metaKey:
            history = {"z": "redo" if event.shiftKey else "undo", "y": "redo"}.get(key)
            action = partial(self._commands.press, history) if history else None
        elif key in _COMMANDS:
            action = partial(self._commands.press, *_COMMANDS[key])
        else:
            self._table_key(key, event)
            return
        if action:
            event.preventDefault()
            self._table.motion.skip()
            self._dispatch(action)

    def _table_key(self, key: str, event: Event) -> None:
        place = cursor.settled(self._table.position, self._cursor)
        actions: dict[str, Callable[[], object]] = {
            "enter": partial(self._hand.select if self._hand.held else self._hand.tap, place),
            " ": partial(self._hand.select, place),
            "f": partial(self._hand.send_home, place),
            "l": partial(self._commands.press, "look", place.pile),
        }
        self._table.motion.skip()
        if key == "escape":
            self._dispatch(self._hand.let_go)
        elif destination := self._destination(key, place):
            event.preventDefault()
            self._cursor = destination
            self.follow(focus=True)
        elif key in actions and self.has_focus:
            event.preventDefault()
            held = self._hand.held
            if held and not pairs_up(self._table.position):
                # After the move the focus belongs on the top of this pile, not on the card now buried.
                self._cursor = place.whole
            self._dispatch(actions[key])

    def _destination(self, key: str, place: Place) -> Place | None:
        position, targets = self._table.position, self._hand.targets
        if key in _ARROWS:
            return (
                cursor.moved(position, self._table.geometry, place, _ARROWS[key]) if self.has_focus else place
            )
        if key in _DIGITS[: len(position.variant.tableau)]:
            return Place(position.variant.names[position.variant.tableau[_DIGITS.index(key)]])
        if key == "t" and targets:
            at = next((index for index, target in enumerate(targets) if target in (place, place.whole)), -1)
            return targets[(at + 1) % len(targets)]
        return None
