"""Stored data, and the installed app."""

from __future__ import annotations

from typing import TYPE_CHECKING

from patience.app.events import Events, KeepStorage, SaveBackup, SaveUnreadable, SwitchBuild
from patience.app.session import Session
from patience.app.state import Installation

from .table import catch_up, stop_clock

if TYPE_CHECKING:
    from patience.storage.room import Part

_MOVES_TO_NOTICE = 3
"""For how many moves the news that the app works offline stays up."""


def audit(session: Session) -> None:
    session.records.store.audit()
    session.records.reconcile()
    catch_up(session)
    session.outdate()


def export_backup(session: Session) -> Events:
    from patience.storage.backup import export

    stop_clock(session)
    yield SaveBackup(session.today, export(session.records.store))


def export_unreadable(session: Session) -> Events:
    yield SaveUnreadable(
        "\n".join(f"{key}\n{text}\n" for key, text in session.records.store.unreadable().items())
    )


def offer_to_free(session: Session, part: Part) -> None:
    from patience.app.dialogs import FreeRoom

    session.dialog = FreeRoom(part)


def free_room(session: Session, part: Part) -> None:
    """Only from the dialog that has warned of it, so that a second tap removes no more."""
    from patience.app.dialogs import FreeRoom, YourData
    from patience.storage.room import free

    if session.dialog == FreeRoom(part):
        free(session.records, part, session.own)
        session.outdate()
        session.dialog = YourData.read(session, freed=True)


def ask_to_keep(_: Session) -> Events:
    yield KeepStorage()


def update(_: Session) -> Events:
    yield SwitchBuild()


def note_installation(session: Session, offline: bool, update_waiting: bool, kept: bool) -> None:
    newly = offline and (
        session.installation.newly_offline or session.settings.first_time("device", "offline")
    )
    session.installation = Installation(offline, newly, update_waiting, kept)


def tend_installation(session: Session) -> None:
    if session.installation.newly_offline and session.history.cursor >= _MOVES_TO_NOTICE:
        session.installation = session.installation._replace(newly_offline=False)
