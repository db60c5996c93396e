"""A position or a link that the player has pasted."""

from patience.app.address import read_pasted
from patience.app.events import Events, FormRefused, GameAssumed, News
from patience.app.session import Session
from patience.engine.errors import ParseError

from .deal_choice import open_pasted


def paste(session: Session, text: str, ask_coach: bool = False) -> Events:
    try:
        address = read_pasted(text)
    except ParseError as error:
        yield FormRefused(str(error))
        return
    session.dialog = None
    events = list(open_pasted(session, address))
    yield from events
    if address.assumed:
        yield GameAssumed(next((event for event in reversed(events) if isinstance(event, News)), None))
    if ask_coach:
        session.coach.look_at(session.attempt, peeks=session.settings.on("peek"))
        session.coach.want("hint")
