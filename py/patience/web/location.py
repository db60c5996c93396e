"""Keeps the address bar naming the deal, with one history entry for each."""

from js import history, location

from patience.session.address import address_of
from patience.session.attempt import Attempt

from .dom import text_or_none


def here() -> tuple[str, int | None]:
    """The address's fragment, and the attempt that this history entry last showed."""
    state = text_or_none(history.state) or ""
    return location.hash, int(state) if state.isdecimal() else None


def names(attempt: Attempt) -> bool:
    return here() == (address_of(attempt), attempt.id)


def go_to(attempt: Attempt, *, new_entry: bool) -> None:
    if not names(attempt):
        (history.pushState if new_entry else history.replaceState)(str(attempt.id), "", address_of(attempt))
