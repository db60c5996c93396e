"""Text for the player to take away."""

from typing import NamedTuple

from patience.app.intents import Copy
from patience.language import (
    msg,
    term,
)
from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import Markup, join, tag


class Copyable(NamedTuple):
    name: str
    action: str
    """The label of the button that copies it."""
    text: str


def text_dialog(title: str, *texts: Copyable) -> DialogContent:
    return DialogContent(title, _fields(*texts, primary=True))


def link_dialog(title: str, url: str) -> DialogContent:
    return DialogContent(title, link_field(url))


def link_field(url: str, *, primary: bool = True) -> Markup:
    return _fields(copyable_link(url), primary=primary)


def copyable_link(url: str) -> Copyable:
    return Copyable(term("label", "Link"), msg("Copy link"), url)


def _fields(*texts: Copyable, primary: bool) -> Markup:
    """Each text under its name, with a button to copy it."""
    parts = (
        tag(
            "div",
            tag("label", name, for_=f"text-{place}"),
            buttons(button(Offer(action, Copy(text)), primary=primary and not place)),
            tag("div", tag("textarea", text, id=f"text-{place}", readonly=True, rows=1), data_text=text),
            class_="copyable",
        )
        for place, (name, action, text) in enumerate(texts)
    )
    return join(parts, tag("p", role="alert", class_="copied"))
