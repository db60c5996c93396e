"""A position or a link that the player has pasted."""

from patience.app.address import carried_in
from patience.app.events import Events, FormRefused
from patience.app.session import Session
from patience.engine.errors import as_sentence

from .deal_choice import open_pasted
from .links import open_link


def change_paste(session: Session, name: str, value: str) -> None:
    from patience.app.dialogs import PasteBox
    from patience.app.pasted import changed

    if not isinstance(box := session.dialog, PasteBox):
        return
    if name == "text":
        session.dialog = PasteBox.of(value)
    else:
        session.dialog = PasteBox.of(box.text, changed(box.choices, box.preview, name, value))


def paste(session: Session, text: str, ask_coach: bool = False) -> Events:
    """Opens what the dialog shows."""
    from patience.app.dialogs import PasteBox

    if carried_in(text):
        yield from open_link(session, text)
        return
    shown = session.dialog
    box = shown if isinstance(shown, PasteBox) and shown.text == text else PasteBox.of(text)
    if not box.preview.address:
        yield FormRefused(as_sentence(box.preview.refusal))
        return
    session.dialog = None
    yield from open_pasted(session, box.preview.address)
    if ask_coach:
        session.coach.look_at(session.attempt, peeks=session.settings.on("peek"))
        session.coach.want("hint")
