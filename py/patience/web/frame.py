"""Everything round the table: the title, the buttons, the notice and the panel for a win."""

from js import document

from patience.present.markup import Markup, join
from patience.present.notices import notice
from patience.present.victory import victory
from patience.present.wording import clock, deal_name, tally
from patience.session.session import Session

from .dom import Region, by_id


class Frame:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._regions = {
            name: Region(by_id(name))
            for name in ("game-name", "deal-name", "clock", "moves", "notice", "victory")
        }
        self._undo, self._redo, self._redeal = by_id("undo"), by_id("redo"), by_id("redeal")
        self._redeals = Region(by_id("redeals"))

    def show(self) -> None:
        session, regions = self._session, self._regions
        history, variant, position = session.history, session.variant, session.position
        if regions["game-name"].show(join(variant.game.name)):
            document.title = f"{variant.game.name} · Patience"
            # A redeal needs a button of its own only where there is no stock to tap.
            self._redeal.hidden = "draw" in variant.actions or not variant.redeal
        regions["deal-name"].show(join(deal_name(session.attempt)))
        regions["moves"].show(join(tally(history.now.total, "move")))
        self._redeals.show(join(str(position.redeals or 0)))
        self._undo.disabled, self._redo.disabled = not history.can_undo, not history.can_redo
        said = notice(session)
        regions["notice"].show(said.markup() if said else Markup())
        regions["victory"].show(victory(session) if position.won else Markup())
        self.tick()

    def tick(self) -> None:
        self._regions["clock"].show(join(clock(self._session.seconds)))
