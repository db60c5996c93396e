"""Importing a backup, a slice of time to each intent. The code that does it loads with the first file.

Reading belongs to its dialog, so closing that drops it. Writing goes on behind whatever the player does.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from patience.app.events import Arrived, Events, FileRefused, ImportBegun, Imported, Schedule
from patience.app.intents import ContinueImport
from patience.app.session import Session
from patience.engine.errors import words_of
from patience.language import msg
from patience.play.attempt import Attempt
from patience.storage.steps import Steps, part
from patience.storage.store import IMPORTING, Trouble

from .deal_choice import open_game, resume
from .dialogs import show
from .table import bring_out, catch_up, refresh

if TYPE_CHECKING:
    from patience.app.dialogs import ImportPreview
    from patience.storage.merge import Merge

T = TypeVar("T")

_SLICE = 0.1
"""In seconds."""


def preview_import(session: Session, content: bytes) -> Events:
    from patience.app.dialogs import ImportProgress

    if session.importing:
        # Translators: Why a file was not imported. It is another file.
        yield FileRefused(msg("another is being imported"))
    else:
        session.dialog = ImportProgress(0, _read(session, content))
        yield from continue_import(session)


def confirm_import(session: Session) -> Events:
    from patience.app.dialogs import ImportPreview, ImportProgress
    from patience.storage.importing import import_backup

    if isinstance(session.dialog, ImportPreview):
        session.importing = import_backup(session.records.store, session.dialog.backup)
        session.arriving, session.dialog = session.dialog.in_hand, ImportProgress(0)
        yield from continue_import(session)
        if session.importing:
            yield ImportBegun()


def continue_import(session: Session) -> Events:
    from patience.app.dialogs import ImportProgress
    from patience.storage.backup import BadBackup
    from patience.storage.importing import NoRoom, RanOutOfRoom

    progress = session.dialog if isinstance(session.dialog, ImportProgress) else None
    try:
        if session.importing:
            yield from _write(session, session.importing)
        elif progress and progress.reading:
            step = _slice(session, progress.reading)
            session.dialog = ImportProgress(step, progress.reading) if isinstance(step, float) else step
            if isinstance(step, float):
                yield Schedule(ContinueImport())
    except BadBackup as error:
        show(session, "data")
        yield FileRefused(words_of(error))
    except (NoRoom, RanOutOfRoom) as error:
        _stop_writing(session)
        if progress:
            show(session, "data")
        if isinstance(error, RanOutOfRoom):
            session.records.store.discard(IMPORTING)
        if progress and isinstance(error, NoRoom):
            yield FileRefused(msg("there is not enough room in this browser’s storage"))
        else:
            session.import_unfinished = True
            yield Trouble.IMPORT_UNFINISHED


def recover(session: Session) -> list[Trouble]:
    """At the start, after a crash or a closed tab."""
    if session.records.store.raw(IMPORTING) is not None:
        from patience.storage.importing import was_cut_short

        session.import_unfinished = was_cut_short(session.records.store)
        session.settings.reload()
    return [Trouble.IMPORT_UNFINISHED] * session.import_unfinished


def _read(session: Session, content: bytes) -> Steps[ImportPreview]:
    from patience.app.dialogs import ImportPreview
    from patience.storage.backup import read_backup
    from patience.storage.importing import preview

    backup = yield from part(read_backup(content), 0, 0.5)
    return ImportPreview(backup, (yield from part(preview(session.records.store, backup), 0.5, 1)))


def _write(session: Session, steps: Steps[Merge]) -> Events:
    from patience.app.dialogs import ImportProgress

    step, watched = _slice(session, steps), isinstance(session.dialog, ImportProgress)
    if isinstance(step, float):
        session.dialog = ImportProgress(step) if watched else session.dialog
        yield Schedule(ContinueImport())
        return
    _stop_writing(session)
    session.dialog, session.import_unfinished = None if watched else session.dialog, False
    if session.arriving:
        yield from _go_on_with(session, session.arriving)
        return
    attempt = session.attempt
    untouched = attempt.outcome == "unplayed" and attempt.ordinary and not session.match
    won_there = attempt.id in (each.id for each in step.won_there) and not attempt.position.won
    if untouched or won_there:
        yield from open_game(session, attempt.game)
    yield Imported(len(step.left), won_there)


def _go_on_with(session: Session, theirs: Attempt) -> Events:
    """As the merge has left it. It takes no deal that was not yet begun."""
    if saved := session.records.saved_games.get(theirs.game, theirs.id):
        yield from resume(session, saved.summary)
    elif theirs.outcome == "unplayed":
        yield from bring_out(session, theirs)
    yield Arrived(session.attempt.id == theirs.id and session.history.log != theirs.history.log)


def _stop_writing(session: Session) -> None:
    session.importing = session.news = None
    refresh(session)
    catch_up(session)


def _slice(session: Session, steps: Steps[T]) -> T | float:
    """The result, or the share that is done once the time is up."""
    end = session.monotonic() + _SLICE
    while True:
        try:
            share = next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if session.monotonic() >= end:
            return float(share)
