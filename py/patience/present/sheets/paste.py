"""The dialog that takes a position as text."""

from patience.present.controls import Sheet, buttons, note
from patience.present.markup import tag
from patience.session.session import Session


def paste_sheet(_: Session) -> Sheet:
    box = tag("textarea", name="text", rows=8, spellcheck="false", autocapitalize="off", autocomplete="off")
    form = tag(
        "form",
        tag("label", tag("span", "Position"), box, class_="field entry"),
        note(
            "Text or a link copied from Patience, or a FreeCell board. It does not count in the statistics."
        ),
        tag("p", role="alert", class_="warning"),
        buttons(
            tag("button", "Play it", class_="primary"),
            tag("button", "Ask the coach", name="ask", value="yes"),
        ),
        data_submit="paste",
    )
    return Sheet("Paste a position", form)
