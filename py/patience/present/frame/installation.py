"""What the player is told about storage, offline use and updates."""

from patience.app.intents import Show, Update
from patience.app.state import State
from patience.language import msg, term
from patience.present.controls import Notice, Offer
from patience.storage.store import Trouble

NOT_SAVED = msg("Your games are not being saved: storage is full or blocked.")
UNFINISHED_IMPORT = msg("An import has not finished. Import the file again.")
_TROUBLES = {
    Trouble.DAMAGED: msg("Some saved data was damaged, and has been set aside."),
    Trouble.TOO_NEW: msg("Some data is from a newer version, and was left untouched."),
    Trouble.HISTORY_DROPPED: msg("A game was resumed, but its undo history was dropped."),
    Trouble.IMPORT_UNFINISHED: UNFINISHED_IMPORT,
}
_DETAILS = Offer(term("button", "Details"), Show("data"))


def trouble_notice(trouble: Trouble) -> Notice:
    return Notice(_TROUBLES[trouble], (_DETAILS,), "warning")


def unsaved_notice(state: State) -> Notice | None:
    return Notice(NOT_SAVED, (_DETAILS,), "warning") if state.unsaved else None


def installation_notice(state: State) -> Notice | None:
    if state.installation.update_waiting:
        return Notice(
            msg("A new version is ready. Your game will be kept."),
            (Offer(term("button", "Update"), Update()),),
        )
    return Notice(msg("Ready to play offline.")) if state.installation.newly_offline else None
