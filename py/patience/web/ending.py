"""The panel for a win or a dead end: when it appears, and where."""

from collections.abc import Callable

from patience.app.state import State
from patience.present.geometry.shapes import Box
from patience.present.markup import Markup

from .dom import LiveElement, by_id, listen
from .table import Table

_SHAPES = ("wide", "block")


class Ending:
    def __init__(self, state: State, table: Table, cheer: Callable[[], None]) -> None:
        self._state, self._table = state, table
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
                state.total,
                state.scoring,
                state.settings["clock"],
            )
        ) == self._shown:
            return
        self._shown = now
        if not (state.position.won or state.position.stuck):
            self._panel.show(Markup())
            return
        from patience.present.frame.endings import ending

        self._panel.show(ending(state))
        self.place()

    def place(self) -> None:
        """Keeps a dead end's panel off the cards that explain it."""
        if not (panel := self._element.querySelector(".stuck")):
            return
        from patience.present.frame.placement import clearest

        sizes = []
        for shape in _SHAPES:
            panel.setAttribute("data-shape", shape)
            sizes.append(Box(0, 0, panel.offsetWidth, panel.offsetHeight))
        room = Box(0, 0, self._element.clientWidth, self._element.clientHeight)
        index, place = clearest(self._table.position, self._table.geometry, room, sizes)
        panel.setAttribute("data-shape", _SHAPES[index])
        panel.style.translate = f"{place.x:.0f}px {place.y:.0f}px"
