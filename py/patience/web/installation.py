"""The installed app: offline use, updates and persistent storage. `static/offline.js` is the other side."""

from js import Event, document


def status() -> tuple[bool, bool]:
    """Whether the whole site is cached, and whether a newer build is waiting."""
    root = document.documentElement
    return root.getAttribute("data-offline") == "ready", root.getAttribute("data-update") == "waiting"


def check_cache() -> None:
    document.dispatchEvent(Event.new("patience:check"))


def update() -> None:
    document.dispatchEvent(Event.new("patience:update"))


def keep_storage() -> None:
    """Asked from JavaScript, because a promise would make Python load `asyncio` in the middle of a move."""
    document.dispatchEvent(Event.new("patience:keep"))
