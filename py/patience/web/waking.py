"""The picture of the table that a return visit opens on. `static/waking.js` takes it and shows it."""

from js import CustomEvent, document

from patience.app.state import State
from patience.present.table.highlights import highlights
from patience.storage.saved_games import key_of

from .dom import Element, plain

_QUIET_TICKS = 6
"""How many of the page's ticks the table must rest for. A tab that is killed gives no warning."""


class Waking:
    def __init__(self, state: State) -> None:
        """Takes the picture down, so the live table must be drawn before the next frame."""
        self._state = state
        self._due_in: int | None = None
        answer = _send("patience:wake", save=self._save(), pictured=False, inputLost=False)
        self.pictured = bool(answer.pictured)
        """Whether the player has been looking at this very table."""
        self.input_lost = bool(answer.inputLost)
        """Whether they played on the picture of another."""

    def changed(self) -> None:
        self._due_in = _QUIET_TICKS

    def tick(self) -> None:
        if self._due_in is not None and not self._state.hand.held and not document.hidden:
            self._due_in -= 1
            if not self._due_in:
                self.take_picture()

    def take_picture(self) -> None:
        state, self._due_in = self._state, None
        if state.unsaved or not state.standing.opens_next:
            return  # The next visit opens on something else, perhaps another tab's table.
        over = state.attempt.outcome == "lost" or state.position.won
        _send(
            "patience:picture",
            save=None if over else self._save(),
            passing=[name for _, name in highlights(state.hand, state.coach.hint)],
            themeFollowsSystem=state.settings["theme"] == "system",
        )

    def _save(self) -> str:
        return key_of(self._state.attempt.game, self._state.attempt.id)


def _send(name: str, **detail: object) -> Element:
    """Returns the detail, as the listener has left it."""
    event = CustomEvent.new(name, plain({"detail": detail}))
    document.dispatchEvent(event)
    return event.detail
