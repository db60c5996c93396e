"""The panel that greets a win."""

from patience.session.session import Session

from .controls import Offer, button, buttons
from .markup import Markup, join, tag
from .wording import clock, tally


def victory(session: Session) -> Markup:
    moves = tally(session.history.now.total, "move")
    facts = f"{session.variant.game.name} in {clock(session.seconds)} and {moves}."
    return join(
        tag("h2", "You won!"),
        tag("p", facts),
        buttons(button(Offer("Deal again", "new game"), primary=True)),
    )
