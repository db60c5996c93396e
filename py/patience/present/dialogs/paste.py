"""The dialog that takes a position as text."""

from patience.app.intents import Paste
from patience.app.state import State
from patience.present.controls import DialogContent, buttons, note
from patience.present.markup import tag
from patience.present.wiring import named


def paste_dialog(_: State) -> DialogContent:
    box = tag("textarea", name="text", rows=5, spellcheck="false", autocapitalize="off", autocomplete="off")
    form = tag(
        "form",
        tag("label", tag("span", "Position"), box, class_="field entry"),
        note(
            "Text or a link copied from Patience, a Freecell Solver or PySol board, "
            "or a fresh FreeCell deal in rows. "
            "Only a link to a numbered deal counts in the statistics."
        ),
        tag("p", role="alert", class_="warning"),
        buttons(
            tag("button", "Play it", class_="primary"),
            tag("button", "Ask the coach", name="ask", value="yes"),
        ),
        data_submit=named(Paste),
    )
    return DialogContent("Paste a position", form)
