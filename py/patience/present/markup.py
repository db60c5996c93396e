"""Builds HTML and SVG. A message is put into words here, and all text is escaped, so it stays text."""

from collections.abc import Iterable
from typing import TypeAlias

from patience.language import worded

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID = {"br", "img", "input"}


class Markup(str):
    """Text that is already markup."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def tag(name: str, /, *content: Content, **attributes: str | float | bool | None) -> Markup:
    """`tag("p", "Hello", class_="note", aria_hidden="true")`.

    An attribute that is None or False is left out.
    """
    opening = name
    for attribute, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else f"{value:g}" if isinstance(value, float) else value
            escaped = worded(text).translate(_ESCAPES) if isinstance(text, str) else text
            opening += f' {attribute.rstrip("_").replace("_", "-")}="{escaped}"'
    return Markup(f"<{opening}>" if name in _VOID else f"<{opening}>{join(*content)}</{name}>")


def join(*content: Content) -> Markup:
    return Markup("".join(map(_rendered, content)))


def _rendered(content: Content) -> str:
    if content is None or isinstance(content, Markup):
        return content or ""
    return worded(content).translate(_ESCAPES) if isinstance(content, str) else join(*content)
