"""The address bar and the browser's history.

A new deal replaces the address, so only links add entries. A dialog adds one more, for Back to use up.
That entry stays once the dialog is closed, and serves the next: taking it away could not be done at once,
and would race with whatever the player does next.
"""

import random
from typing import NamedTuple

from js import history, location, window

from patience.app.address import address_of
from patience.app.intents import Close, Visit
from patience.play.attempt import Attempt

from .dom import Dispatch, DomEvent, listen, text_or_none


class Entry(NamedTuple):
    visit: int
    """Shared by the entry of a link and the one that its dialogs add."""
    for_dialogs: int = 0
    attempt_id: int | None = None


def site_address() -> str:
    return str(location.origin + location.pathname)


def here() -> tuple[str, int | None]:
    """The address's fragment, and the attempt that this history entry last showed."""
    return location.hash, _entry().attempt_id


def _entry() -> Entry:
    words = (text_or_none(history.state) or "").split()
    numbers = [int(word) for word in words if word.isdecimal()]
    return (
        Entry(*numbers)
        if len(numbers) == len(Entry._fields)
        else Entry(random.getrandbits(32), 0, *numbers[:1])
    )


class Location:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._entry, self._named, self._dialog = _entry(), False, False
        listen(window, "popstate", self._navigated)

    def show(self, attempt: Attempt, *, dialog: bool) -> None:
        self._dialog = dialog
        if not self._named or attempt.id != self._entry.attempt_id:
            self._entry, self._named = self._entry._replace(attempt_id=attempt.id), True
            history.replaceState(" ".join(map(str, self._entry)), "", address_of(attempt))
        if dialog and not self._entry.for_dialogs:
            self._entry = self._entry._replace(for_dialogs=1)
            history.pushState(" ".join(map(str, self._entry)), "")

    def _navigated(self, _: DomEvent) -> None:
        left, self._entry, self._named = self._entry, _entry(), False
        if self._entry.visit != left.visit:
            self._dispatch(Visit(*here()))
            return
        going_further = left.for_dialogs > self._entry.for_dialogs and not self._dialog
        self._dispatch(Close())
        if going_further:
            history.back()
