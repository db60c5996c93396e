"""The panel for a win, and when it appears."""

from collections.abc import Callable

from patience.app.state import State
from patience.language import spoken
from patience.present.markup import Markup

from .dom import LiveElement, by_id, listen
from .table import Table


class Ending:
    def __init__(self, state: State, table: Table, cheer: Callable[[], None]) -> None:
        self._state = state
        self._element = by_id("ending")
        self._panel = LiveElement(self._element)
        self._shown: object = None
        table.motion.on_show = lambda playing: self._element.classList.toggle("waiting", playing)
        table.motion.on_cheer = cheer
        for name in ("click", "focusin"):
            listen(self._element, name, lambda _: table.motion.skip())

    def show(self) -> None:
        state = self._state
        if (
            now := (
                state.attempt,
                state.match,
                state.victory,
                state.exercise,
                state.total,
                state.scoring,
                state.settings["clock"],
                spoken(),
            )
        ) == self._shown:
            return
        self._shown = now
        if not state.position.won:
            self._panel.show(Markup())
            return
        from patience.present.frame.endings import ending

        self._panel.show(ending(state))
