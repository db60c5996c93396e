"""The New game sheet: changing its fields, dealing what they describe, and replaying a deal."""

from patience.app.address import read_deal_number
from patience.app.draft import drafted
from patience.app.events import Events, FormRefused
from patience.app.session import Session
from patience.engine.errors import ParseError, as_sentence

from .deal_choice import deal_again, deal_variant
from .playing import restart


def change_draft(session: Session, name: str, value: str) -> None:
    from patience.app.dialogs import Sheet

    if isinstance(session.dialog, Sheet):
        session.dialog = Sheet.read(session, {**session.dialog.changed, name: value})


def deal(session: Session, typed_number: str = "") -> Events:
    """Deals what the sheet shows, by number if one is typed, and keeps its choices for later deals."""
    from patience.app.dialogs import Sheet

    typed = typed_number.strip()
    try:
        number = read_deal_number(typed) if typed else None
    except ParseError as error:
        yield FormRefused(as_sentence(error.cause))
        return
    fields = session.dialog.changed if isinstance(session.dialog, Sheet) else {}
    draft = drafted(session, fields)
    variant, session.dialog, session.news = draft.variant, None, None
    # A choice that was never made is not stored, so that an import can still bring one.
    if variant.changed_options or fields.keys() & variant.options.keys():
        session.settings.remember(variant)
    session.settings.choose_dealing(variant.game, draft.settings)
    session.outdate()
    yield from deal_variant(session, variant, number)


def replay(session: Session) -> Events:
    """A deal that has been won starts afresh, clock and all. Any other goes back to its first move."""
    return (
        deal_again(session)
        if session.position.won and not (session.match or session.exercise)
        else restart(session)
    )
