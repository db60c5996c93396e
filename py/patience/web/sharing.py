"""Getting text out of the page."""

from collections.abc import Callable

from js import URL, Array, Blob, document, location, navigator, setTimeout
from pyodide.ffi import JsException

from .dom import plain

_BY_HAND = "This browser would not copy it. Select the text and copy it by hand."
_DOWNLOAD_STARTS = 60_000


def site_address() -> str:
    return str(location.origin + location.pathname)


def copy(text: str, report: Callable[[str], None]) -> None:
    try:
        navigator.clipboard.writeText(text).then(lambda _: report("Copied."), lambda _: report(_BY_HAND))
    except (AttributeError, JsException):
        report(_BY_HAND)


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.href = URL.createObjectURL(Blob.new(Array.of(text), plain({"type": "application/octet-stream"})))
    link.download = name
    link.click()
    setTimeout(URL.revokeObjectURL.bind(URL, link.href), _DOWNLOAD_STARTS)
