"""Buttons and form fields. Each names the intent that the page sends for it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from patience.app.intents import Intent
from patience.language import worded

from .markup import Content, Markup, tag
from .wiring import sends


class Offer(NamedTuple):
    label: str
    intent: Intent


class Notice(NamedTuple):
    """A line beside the table."""

    text: str
    offers: tuple[Offer, ...] = ()
    tone: Literal["plain", "quiet", "warning", "hint", "lesson", "dead end"] = "plain"

    def markup(self) -> Markup:
        """At a dead end, the last offer is the main one."""
        main = self.offers[-1] if self.tone == "dead end" else None
        offers = [button(offer, primary=offer is main) for offer in self.offers]
        letters = _width(self.text) + sum(2 * _width(offer.label) + 8 for offer in self.offers)
        length = "short" if letters <= 70 else "medium" if letters <= 100 else "long"
        return tag(
            "div",
            tag("p", self.text) if self.text else None,
            buttons(offers) if offers else None,
            class_=f"{self.tone.replace(' ', '-')} {length}",
        )


def _width(text: str) -> int:
    """In Latin letters, of which a Japanese or Chinese character takes two."""
    words = worded(text)
    return len(words) if words.isascii() else len(words) + sum(mark >= "\u2e80" for mark in words)


class DialogContent(NamedTuple):
    """The content of a dialog."""

    title: str
    body: Markup


def button(offer: Offer, *, primary: bool = False, disabled: bool = False) -> Markup:
    return tag(
        "button",
        offer.label,
        type="button",
        class_="primary" if primary else None,
        disabled=disabled,
        **sends(offer.intent),
    )


def buttons(*content: Content) -> Markup:
    return tag("div", *content, class_="buttons")


def section(heading: str, *content: Content) -> Markup:
    return tag("section", tag("h3", heading), *content)


def note(text: str) -> Markup:
    return tag("p", text, class_="note")


def checkbox(
    name: str, label: str, *, checked: bool, explanation: str = "", disabled: bool = False
) -> Markup:
    help_id = f"help-{name}" if explanation else None
    box = tag(
        "input",
        type="checkbox",
        id=f"choose-{name.replace('.', '-')}",
        name=name,
        checked=checked,
        disabled=disabled,
        aria_describedby=help_id,
    )
    return tag(
        "div",
        tag("label", tag("span", label), box, class_="switch"),
        tag("p", explanation, id=help_id, class_="note") if explanation else None,
        class_="field",
    )


def radios(
    name: str,
    label: str,
    choices: Mapping[str, str],
    chosen: str,
    explanation: str = "",
    *,
    disabled: bool = False,
) -> Markup:
    options = (
        tag(
            "label",
            tag(
                "input",
                type="radio",
                id=f"choose-{name}-{value}",
                name=name,
                value=value,
                checked=value == chosen,
            ),
            tag("span", text),
        )
        for value, text in choices.items()
    )
    return tag(
        "fieldset",
        tag("legend", label),
        tag("div", options, class_="segments"),
        note(explanation) if explanation else None,
        class_="field",
        disabled=disabled,
    )


def table(headings: Sequence[str], rows: Iterable[Sequence[Content]]) -> Markup:
    """The first cell of each row is its heading."""
    head = tag("tr", (tag("th", text, scope="col") for text in headings))
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest)) for first, *rest in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body))
