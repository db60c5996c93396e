"""A few conveniences over the DOM."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from js import JSON, document
from pyodide.ffi import create_proxy

from patience.app.intents import Intent
from patience.present.markup import Markup

Element: TypeAlias = Any
DomEvent: TypeAlias = Any
Dispatch: TypeAlias = Callable[[Intent], None]
"""Sends an intent to the controller, then brings the page up to date."""


def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(target: Element, event: str, handler: Callable[[DomEvent], object]) -> None:
    """For listeners that last as long as the page: the proxy is never destroyed."""
    target.addEventListener(event, create_proxy(handler))


def plain(value: object) -> Any:
    """Lists and dicts as JavaScript arrays and objects."""
    return JSON.parse(json.dumps(value))


def crisp(length: float, density: float) -> str:
    """A length in whole pixels of a screen with so many to each of CSS. A layer between two is blurred."""
    return f"{round(length * density) / density:.3f}px"


def text_or_none(value: object) -> str | None:
    """JavaScript's null does not arrive as None."""
    return value if isinstance(value, str) else None


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


class LiveElement:
    """An element whose content is rewritten only when it changes."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._shown: Markup | None = None

    def show(self, markup: Markup) -> bool:
        if markup == self._shown:
            return False
        had_buttons = self._shown is not None and "<button" in self._shown
        focused = self.element.querySelector(":focus") if had_buttons else None
        selector = _selector(focused) if focused else None
        # In a list, the next button of the kind is another deal's, and a second Enter must not press it.
        in_list = focused and focused.closest("li")
        self._write(markup)
        self._shown = markup
        if selector and focused and not focused.isConnected:
            successor = None if in_list else self.element.querySelector(selector)
            (successor or self.element).focus(plain({"preventScroll": True}))
        return True

    def clear(self) -> None:
        self.element.replaceChildren()
        self._shown = None

    def _write(self, markup: Markup) -> None:
        self.element.innerHTML = markup


class PatchedElement(LiveElement):
    """Keeps each child that has not changed or has `data-keep`, and any slider, which a finger may hold."""

    def _write(self, markup: Markup) -> None:
        template = document.createElement("template")
        template.innerHTML = markup
        old, new = list(self.element.childNodes), list(template.content.childNodes)
        if len(old) != len(new):
            self.element.replaceChildren(template.content)
            return
        for shown, wanted in zip(old, new, strict=True):
            if _is_slider(shown) and _is_slider(wanted):
                for attribute in wanted.attributes:
                    shown.setAttribute(attribute.name, attribute.value)
                shown.value = wanted.value
            elif not shown.isEqualNode(wanted) and not (_is_kept(shown) and _is_kept(wanted)):
                shown.replaceWith(wanted)


def _is_kept(node: Element) -> bool:
    return bool(hasattr(node, "hasAttribute") and node.hasAttribute("data-keep"))


def _is_slider(node: Element) -> bool:
    return getattr(node, "type", None) == "range"


def _selector(element: Element) -> str:
    """Finds an element's like in new markup."""
    return f"#{element.id}" if element.id else f'[data-intent="{element.getAttribute("data-intent")}"]'
