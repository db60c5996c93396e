"""Text for the player to take away."""

from collections.abc import Mapping

from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import join, tag


def text_dialog(title: str, texts: Mapping[str, str]) -> DialogContent:
    """Each text under its name, with a button to copy it."""
    parts = (
        (
            tag(
                "label",
                tag("span", name),
                tag("textarea", text, readonly=True, rows=min(text.count("\n") + 2, 8)),
                class_="field entry",
            ),
            buttons(button(Offer(f"Copy {name.lower()}", "copy", text), primary=True)),
        )
        for name, text in texts.items()
    )
    return DialogContent(title, join(parts, tag("p", role="alert", class_="note")))
