"""A few conveniences over the DOM."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from js import JSON, document, window
from pyodide.ffi import create_proxy

from patience.present.markup import Markup

Element: TypeAlias = Any
Event: TypeAlias = Any
Dispatch: TypeAlias = Callable[[Callable[[], object]], None]
"""Runs an intent, then brings the page up to date."""


def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(target: Element, event: str, handler: Callable[[Event], object]) -> None:
    """For listeners that last as long as the page: the proxy is never destroyed."""
    target.addEventListener(event, create_proxy(handler))


def plain(value: object) -> Any:
    """Lists and dicts as JavaScript arrays and objects."""
    return JSON.parse(json.dumps(value))


def crisp(length: float) -> str:
    """A length in whole pixels of the screen. A layer that lies between two is blurred."""
    ratio = window.devicePixelRatio
    return f"{round(length * ratio) / ratio:.3f}px"


def text_or_none(value: object) -> str | None:
    """JavaScript's null does not arrive as None."""
    return value if isinstance(value, str) else None


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


class Region:
    """An element whose content is rewritten only when it changes."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._shown: Markup | None = None

    def show(self, markup: Markup) -> bool:
        if markup == self._shown:
            return False
        had_buttons = self._shown is not None and "<button" in self._shown
        focused = self.element.querySelector(":focus") if had_buttons else None
        command = focused.getAttribute("data-command") if focused else None
        self.element.innerHTML = self._shown = markup
        if command and (successor := self.element.querySelector(f'[data-command="{command}"]')):
            successor.focus()
        return True
