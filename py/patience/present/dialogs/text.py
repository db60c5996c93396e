"""Text for the player to take away."""

from collections.abc import Mapping

from patience.app.intents import Copy
from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import join, tag


def text_dialog(title: str, texts: Mapping[str, str], *, primary: bool = True) -> DialogContent:
    """Each text under its name, with a button to copy it."""
    parts = (
        tag(
            "div",
            tag("label", name, for_=f"text-{place}"),
            buttons(button(Offer(f"Copy {name.lower()}", Copy(text)), primary=primary and not place)),
            tag("div", tag("textarea", text, id=f"text-{place}", readonly=True, rows=1), data_text=text),
            class_="copyable",
        )
        for place, (name, text) in enumerate(texts.items())
    )
    return DialogContent(title, join(parts, tag("p", role="alert", class_="copied")))
