"""Everything round the table: the title, the buttons, the notice and the panel at the end."""

from js import document

from patience.present.advice import STATUS_WORDS
from patience.present.endings import ending
from patience.present.geometry import Geometry
from patience.present.markup import Markup, join, tag
from patience.present.notices import notice
from patience.present.upkeep import Installation
from patience.present.wording import clock, deal_name, tally
from patience.session.session import Session

from .coaching import Coaching
from .dom import Region, by_id


class Frame:
    def __init__(self, session: Session, coaching: Coaching, installation: Installation) -> None:
        self._session, self._coaching, self._installation = session, coaching, installation
        self._regions = {
            name: Region(by_id(name))
            for name in ("game-name", "deal-name", "clock", "moves", "verdict", "notice", "ending")
        }
        self._undo, self._redo, self._redeal = by_id("undo"), by_id("redo"), by_id("redeal")
        self._speech = by_id("speech")
        self._ended: object = None
        self._redeals = Region(by_id("redeals"))

    def show(self, geometry: Geometry) -> None:
        session, regions = self._session, self._regions
        history, variant, position = session.history, session.variant, session.position
        if regions["game-name"].show(join(variant.game.name)):
            document.title = f"{variant.game.name} · Patience"
            # A redeal needs a button of its own only where there is no stock to tap.
            self._redeal.hidden = "draw" in variant.actions or not variant.redeal
        regions["deal-name"].show(join(deal_name(session.attempt)))
        regions["moves"].show(join(tally(history.now.total, "move")))
        self._redeals.show(join(str(position.redeals or 0)))
        self._undo.disabled, self._redo.disabled = not session.can_undo, not history.can_redo
        coach = self._coaching.coach
        status = coach.status if session.settings.on("indicator") else None
        regions["verdict"].show(tag("span", STATUS_WORDS[status], class_=status) if status else Markup())
        said = notice(session, coach, self._coaching.playback, geometry, self._installation)
        regions["notice"].show(said.markup() if said else Markup())
        if (session.attempt, session.match) != self._ended:
            self._ended = (session.attempt, session.match)
            regions["ending"].show(ending(session))
        self.tick()

    def say(self, words: str) -> None:
        """Speaks through a screen reader. A new node each time lets the same words be said twice."""
        self._speech.innerHTML = tag("span", words)

    def tick(self) -> None:
        self._regions["clock"].show(join(clock(self._session.seconds)))
