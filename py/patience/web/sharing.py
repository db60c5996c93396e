"""Getting text out of the page."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from js import URL, Array, File, document, navigator, setTimeout
from pyodide.ffi import JsException

from patience.language import msg

from .dom import plain

Delivery: TypeAlias = Literal["saved", "shared", "cancelled", "failed"]

_COPIED = msg("Copied.")
_BY_HAND = msg("This browser would not copy it. Select the text and copy it by hand.")
_DOWNLOAD_STARTS = 60_000


def copy(text: str, report: Callable[[str], None]) -> None:
    try:
        navigator.clipboard.writeText(text).then(lambda _: report(_COPIED), lambda _: report(_BY_HAND))
    except (AttributeError, JsException):
        report(_BY_HAND)


def share(text: str, report: Callable[[str], None]) -> None:
    """Opens the device's share sheet. Call it straight from a tap or a key."""

    def refused(error: object) -> None:
        if getattr(error, "name", None) != "AbortError":
            copy(text, report)

    navigator.share(plain({"text": text})).then(lambda _: None, refused)


def download(name: str, text: str, done: Callable[[Delivery], object]) -> None:
    """Hands the player a file. Call it straight from a tap or a key, or iOS will refuse to share."""
    # A download saves nothing in an installed iOS app. A Mac's is `standalone` too, but has no touch screen.
    if getattr(navigator, "standalone", False) and navigator.maxTouchPoints:
        _share(name, text, done)
    else:
        done(_save(name, text))


def _share(name: str, text: str, done: Callable[[Delivery], object]) -> None:
    def refused(error: object) -> None:
        done("cancelled" if getattr(error, "name", None) == "AbortError" else "failed")

    try:
        # Given a title or a text as well, iOS may share that in place of the file.
        data = plain({})
        data.files = Array.of(
            _file(name, text, "application/json" if name.endswith(".json") else "text/plain")
        )
        navigator.share(data).then(lambda _: done("shared"), refused)
    except (AttributeError, JsException):
        done("failed")


def _save(name: str, text: str) -> Delivery:
    """The browser does not say what becomes of a download, so one that starts counts as saved."""
    try:
        link = document.createElement("a")
        link.href = URL.createObjectURL(_file(name, text, "application/octet-stream"))
        link.download = name
        link.click()
    except JsException:
        return "failed"
    setTimeout(URL.revokeObjectURL.bind(URL, link.href), _DOWNLOAD_STARTS)
    return "saved"


def _file(name: str, text: str, kind: str) -> Any:
    return File.new(Array.of(text), name, plain({"type": kind}))
