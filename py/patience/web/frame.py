"""Everything round the table: the title, the buttons and the notice."""

from js import document

from patience.app.state import State
from patience.language import joined, spoken, worded
from patience.present.frame.advice import STATUS_WORDS
from patience.present.frame.header import daily_mark, score_line, title_line
from patience.present.frame.notices import notice
from patience.present.geometry import Geometry
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import clock, move_count, options_in_force

from .dom import LiveElement, by_id


class Frame:
    def __init__(self, state: State) -> None:
        self._state = state
        self._parts = {
            name: LiveElement(by_id(name))
            for name in ("game-name", "deal-name", "clock", "score", "moves", "verdict", "notice", "squared")
        }
        self._undo, self._redo, self._redeal = by_id("undo"), by_id("redo"), by_id("redeal")
        self._daily_mark = LiveElement(by_id("daily-mark"))
        self._speech = by_id("speech")
        self._options = by_id("options")
        self._in_force: object = None
        self._redeals = LiveElement(by_id("redeals"))

    def show_title(self) -> None:
        """The title's height, and so the table's, depends on the game's name and on whether it is scored."""
        state, parts = self._state, self._parts
        history, variant = state.history, state.variant
        if parts["game-name"].show(join(variant.game.name)):
            document.title = f"{worded(variant.game.name)} · Patience"
            # A redeal needs a button of its own only where there is no stock to tap.
            self._redeal.hidden = "draw" in variant.actions or not variant.redeal
        parts["deal-name"].show(join(title_line(state)))
        parts["moves"].show(join(move_count(history.now.total)))
        scoring = state.scoring
        if (variant, scoring, spoken()) != self._in_force:
            self._in_force = variant, scoring, spoken()
            self._options.textContent = worded(joined(" · ", options_in_force(variant, scoring)))
        parts["score"].show(join(score_line(state)))
        parts["squared"].show(self._squared_cards())

    def _squared_cards(self) -> Markup:
        if not self._state.shows_every_card:
            return Markup()
        from patience.present.frame.exercises import squared_cards

        return squared_cards(self._state.position)

    def show(self, geometry: Geometry) -> None:
        state, parts = self._state, self._parts
        history, position = state.history, state.position
        self._redeals.show(join(str(position.redeals or 0)))
        self._undo.disabled, self._redo.disabled = not state.can_undo, not history.can_redo
        status = state.coach.status if state.indicator else None
        parts["verdict"].show(tag("span", STATUS_WORDS[status], class_=status) if status else Markup())
        self._daily_mark.show(daily_mark(state))
        said = notice(state, geometry)
        parts["notice"].show(said.markup() if said else Markup())
        self.tick()

    def say(self, words: str) -> None:
        """Speaks through a screen reader. A new node each time lets the same words be said twice."""
        self._speech.innerHTML = tag("span", words)

    def tick(self) -> None:
        self._parts["clock"].show(join("" if self._state.exercise else clock(self._state.seconds)))
