"""The installed app: offline use, updates and persistent storage. `static/offline.js` is the other side."""

from js import Event, document


def status() -> tuple[bool, bool, bool]:
    """Whether the whole site is cached, a newer build is waiting, and storage is persistent."""
    root = document.documentElement
    offline, waiting = (
        root.getAttribute("data-offline") == "ready",
        root.getAttribute("data-update") == "waiting",
    )
    return offline, waiting, root.hasAttribute("data-kept")


def check_cache() -> None:
    document.dispatchEvent(Event.new("patience:check"))


def update() -> None:
    document.dispatchEvent(Event.new("patience:update"))


def keep_storage() -> None:
    """Asked from JavaScript, because a promise would make Python load `asyncio` in the middle of a move."""
    document.dispatchEvent(Event.new("patience:keep"))
