"""Opening and closing dialogs, and the choices made in them. The dialogs load when the first is opened."""

from datetime import date

from patience.app.events import Events, PutOnClipboard
from patience.app.forfeits import Forfeit
from patience.app.intents import DialogName, Intent
from patience.app.session import Session
from patience.engine.game import Game
from patience.storage.settings import Name

from .table import stop_clock


def show(session: Session, name: DialogName) -> None:
    from patience.app.opening import opened

    stop_clock(session)  # A link carries the time as it stands.
    session.dialog = opened(session, name)


def look_through(session: Session, pile: str) -> None:
    from patience.app.dialogs import PileView

    session.dialog = PileView(pile)


def pick_day(session: Session, day: date) -> None:
    """Opens the calendar at a day. It goes back to following today once today is picked."""
    from patience.app.dialogs import Calendar

    session.dialog = Calendar.read(session, None if day == session.today else day)


def share_day(session: Session, day: date) -> None:
    from patience.app.dialogs import SharedDay

    session.dialog = SharedDay.of(session, day)


def copy(_: Session, text: str) -> Events:
    yield PutOnClipboard(text)


def close(session: Session) -> None:
    session.dialog = None


def warn(session: Session, forfeit: Forfeit, intent: Intent) -> None:
    from patience.app.dialogs import Caution

    decline(session)
    session.dialog = Caution(forfeit, intent, session.dialog)


def decline(session: Session) -> None:
    """Goes back to whatever a warning was shown over."""
    from patience.app.dialogs import Caution

    if isinstance(session.dialog, Caution):
        session.dialog = session.dialog.over


def choose(session: Session, setting: Name, value: str) -> None:
    session.settings.choose(setting, value)
    session.outdate()


def favour(session: Session, game: Game, chosen: bool) -> None:
    session.records.favourites.favour(game, chosen=chosen)


def reset_total(session: Session) -> None:
    if scoring := session.attempt.game.running_scoring:
        session.records.scores.reset(scoring)
        session.outdate()
    show(session, "statistics")
