"""Dialogs, settings, backups and the installed app."""

from typing import cast

from patience.app.events import Events, FileRefused, Imported, SaveBackup, SaveUnreadable
from patience.app.state import Installation, OpenDialog, State
from patience.games import GAMES, SCORINGS
from patience.storage.backup import BadBackup, export, import_backup, read_backup, trial_merge
from patience.storage.settings import Name

from .deal_choice import open_game
from .table import catch_up, reload_settings, stop_clock

_MOVES_TO_NOTICE = 3
"""For how many moves the news that the app works offline stays up."""


def show(state: State, name: str) -> None:
    """`name` may go on to a subject, as in `look:t3`."""
    name, _, subject = name.partition(":")
    state.dialog = OpenDialog(name, subject or None)


def pick_day(state: State, _field: str, day: str) -> None:
    turn_month(state, day)


def turn_month(state: State, day: str) -> None:
    """Moves the calendar, which goes back to following today once today is picked."""
    if state.shows("daily"):
        state.dialog = OpenDialog("daily", None if day == str(state.today) else day)


def close(state: State) -> None:
    state.dialog = None


def choose(state: State, setting: str, value: str) -> None:
    state.settings.choose(cast("Name", setting), value)
    state.supply_low = None


def favour(state: State, game: str, value: str) -> None:
    state.records.shelf.favour(GAMES[game], chosen=value == "on")


def reset_total(state: State, scoring: str) -> None:
    state.records.scores.reset(SCORINGS[scoring])
    state.dialog = OpenDialog("statistics")


def audit(state: State) -> None:
    state.records.store.audit()


def export_backup(state: State) -> Events:
    stop_clock(state)
    yield SaveBackup(state.today, export(state.records.store))


def export_unreadable(state: State) -> Events:
    yield SaveUnreadable(
        "\n".join(f"{key}\n{text}\n" for key, text in state.records.store.unreadable().items())
    )


def preview_import(state: State, content: bytes) -> Events:
    try:
        backup = read_backup(content)
    except BadBackup as error:
        yield FileRefused(str(error))
    else:
        state.dialog = OpenDialog("import", (backup, trial_merge(state.records.store, backup)))


def confirm_import(state: State) -> Events:
    if not state.dialog or state.dialog.name != "import":
        return
    backup, _ = state.dialog.subject
    if not (merge := import_backup(state.records.store, backup)):
        state.dialog = OpenDialog("data")
        yield FileRefused("there is not enough room in this browser’s storage")
        return
    state.dialog = None
    reload_settings(state)
    catch_up(state)
    if state.attempt.outcome == "unplayed" and state.attempt.ordinary and not state.match:
        yield from open_game(state, state.attempt.game.id)
    yield Imported(len(merge.left))


def note_installation(state: State, offline: bool, update_waiting: bool) -> None:
    newly = offline and (state.installation.newly_offline or state.settings.first_time("device", "offline"))
    state.installation = Installation(offline, newly, update_waiting)


def tend_installation(state: State) -> None:
    if state.installation.newly_offline and state.history.cursor >= _MOVES_TO_NOTICE:
        state.installation = state.installation._replace(newly_offline=False)
