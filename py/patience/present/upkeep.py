"""What the player is told about storage, offline use and updates."""

from dataclasses import dataclass

from patience.session.store import Store, Trouble

from .controls import Notice, Offer

NOT_SAVED = "Your games are not being saved: storage is full or blocked."
READY_OFFLINE = "Ready to play offline."
TROUBLES: dict[Trouble, str] = {
    "damaged": "Some saved data was damaged, and has been set aside.",
    "too new": "Some data is from a newer version, and was left untouched.",
    "history dropped": "A game was resumed, but its undo history was dropped.",
}
_DETAILS = Offer("Details", "show", "data")


@dataclass
class Installation:
    offline: bool = False
    newly_offline: bool = False
    update_waiting: bool = False


def trouble(store: Store) -> Notice | None:
    return Notice(TROUBLES[store.troubles[0]], (_DETAILS,), "warning") if store.troubles else None


def upkeep(store: Store, installation: Installation) -> Notice | None:
    if store.failing:
        return Notice(NOT_SAVED, (_DETAILS,), "warning")
    if installation.update_waiting:
        return Notice("A new version is ready. Your game will be kept.", (Offer("Update", "update"),))
    return Notice(READY_OFFLINE) if installation.newly_offline else None
