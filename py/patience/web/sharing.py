"""Getting text out of the page."""

from collections.abc import Callable
from contextlib import suppress

from js import location, navigator
from pyodide.ffi import JsException


def site_address() -> str:
    return str(location.origin + location.pathname)


def copy(text: str, copied: Callable[[], None]) -> None:
    """The text is also on show, so a browser that refuses leaves the player to copy it by hand."""
    with suppress(AttributeError, JsException):
        navigator.clipboard.writeText(text).then(lambda _: copied(), lambda _: None)
