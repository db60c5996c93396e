"""The Games dialog."""

from patience.games import GAMES
from patience.present.controls import Offer, Sheet, button, buttons
from patience.session.session import Session


def picker_sheet(session: Session) -> Sheet:
    return Sheet("Games", buttons(button(Offer(game.name, "open", game.id)) for game in GAMES.values()))
