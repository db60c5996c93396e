"""Backups, and the installed app."""

from patience.app.events import Events, FileRefused, Imported, SaveBackup, SaveUnreadable, SwitchBuild
from patience.app.session import Session
from patience.app.state import Installation
from patience.storage.backup import BadBackup, export, import_backup, read_backup, trial_merge

from .deal_choice import open_game
from .dialogs import show
from .table import catch_up, refresh, stop_clock

_MOVES_TO_NOTICE = 3
"""For how many moves the news that the app works offline stays up."""


def audit(session: Session) -> None:
    session.records.store.audit()


def export_backup(session: Session) -> Events:
    stop_clock(session)
    yield SaveBackup(session.today, export(session.records.store))


def export_unreadable(session: Session) -> Events:
    yield SaveUnreadable(
        "\n".join(f"{key}\n{text}\n" for key, text in session.records.store.unreadable().items())
    )


def preview_import(session: Session, content: bytes) -> Events:
    from patience.app.dialogs import ImportPreview

    try:
        backup = read_backup(content)
    except BadBackup as error:
        yield FileRefused(str(error))
    else:
        session.dialog = ImportPreview(backup, trial_merge(session.records.store, backup))


def confirm_import(session: Session) -> Events:
    from patience.app.dialogs import ImportPreview

    if not isinstance(session.dialog, ImportPreview):
        return
    if not (merge := import_backup(session.records.store, session.dialog.backup)):
        show(session, "data")
        yield FileRefused("there is not enough room in this browser’s storage")
        return
    session.dialog = None
    refresh(session)
    catch_up(session)
    if session.attempt.outcome == "unplayed" and session.attempt.ordinary and not session.match:
        yield from open_game(session, session.attempt.game)
    yield Imported(len(merge.left))


def update(_: Session) -> Events:
    yield SwitchBuild()


def note_installation(session: Session, offline: bool, update_waiting: bool) -> None:
    newly = offline and (
        session.installation.newly_offline or session.settings.first_time("device", "offline")
    )
    session.installation = Installation(offline, newly, update_waiting)


def tend_installation(session: Session) -> None:
    if session.installation.newly_offline and session.history.cursor >= _MOVES_TO_NOTICE:
        session.installation = session.installation._replace(newly_offline=False)
