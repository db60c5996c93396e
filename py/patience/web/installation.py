"""The installed app: offline use, updates and persistent storage. `static/offline.js` is the other side."""

from contextlib import suppress

from js import Event, document, navigator
from pyodide.ffi import JsException


def status() -> tuple[bool, bool]:
    """Whether the whole site is cached, and whether a newer build is waiting."""
    root = document.documentElement
    return root.getAttribute("data-offline") == "ready", root.getAttribute("data-update") == "waiting"


def check_cache() -> None:
    document.dispatchEvent(Event.new("patience:check"))


def update() -> None:
    document.dispatchEvent(Event.new("patience:update"))


def keep_storage() -> None:
    with suppress(AttributeError, JsException):
        navigator.storage.persist().catch(lambda _: None)
