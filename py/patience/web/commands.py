"""What the buttons, forms and keys do.

Markup names these in `data-command`, `data-submit` and `data-change`.
"""

from collections.abc import Callable, Mapping
from typing import cast

from patience.engine.errors import ParseError
from patience.engine.moves import read_move
from patience.engine.words import sentence
from patience.games import GAMES
from patience.present.controls import Sheet
from patience.present.sheets.deal import deal_sheet
from patience.present.sheets.keys import keys_sheet
from patience.present.sheets.look import look_sheet
from patience.present.sheets.match import match_sheet
from patience.present.sheets.picker import picker_sheet
from patience.present.sheets.rules import rules_sheet
from patience.present.sheets.settings import settings_sheet
from patience.present.sheets.statistics import statistics_sheet
from patience.present.speech import table_words
from patience.session.address import Address, read_deal_number
from patience.session.hand import Hand
from patience.session.session import Session
from patience.session.settings import Name

from .dialog import Dialog

SHEETS: dict[str, Callable[[Session], Sheet]] = {
    "deal": deal_sheet,
    "games": picker_sheet,
    "keys": keys_sheet,
    "match": match_sheet,
    "statistics": statistics_sheet,
    "rules": rules_sheet,
    "settings": settings_sheet,
}


class Commands:
    def __init__(self, session: Session, hand: Hand, dialog: Dialog, say: Callable[[str], None]) -> None:
        self._session, self._dialog = session, dialog
        self._buttons: dict[str, Callable[..., object]] = {
            "begin match": session.begin_match,
            "close": dialog.close,
            "continue match": session.continue_match,
            "draw": hand.draw,
            "end match": self._end_match,
            "lift pass limit": session.lift_pass_limit,
            "look": lambda pile: dialog.show("look", look_sheet(session.position, pile)),
            "new game": session.new_game,
            "open": lambda game: session.open(Address(GAMES[game])),
            "play": lambda move: session.play([read_move(move)]),
            "redo": session.redo,
            "restart": session.restart,
            "say table": lambda: say(table_words(session.position)),
            "show": self._show,
            "seek": lambda cursor: session.seek(int(cursor)),
            "take up": lambda attempt: session.have_back(int(attempt)),
            "undo": session.undo,
        }
        self._forms: dict[str, Callable[[Mapping[str, str]], None]] = {"deal": self._deal}

    def press(self, name: str, *arguments: str) -> None:
        self._dialog.close()
        self._buttons[name](*arguments)

    def submit(self, name: str, fields: Mapping[str, str]) -> None:
        try:
            self._forms[name](fields)
        except ParseError as error:
            self._dialog.warn(sentence(str(error)))
        else:
            self._dialog.close()

    def change(self, setting: str, value: str) -> None:
        self._session.settings.choose(cast("Name", setting), value)

    def _show(self, name: str) -> None:
        self._dialog.show(name, SHEETS[name](self._session))

    def _end_match(self) -> None:
        self._session.end_match()
        self._show("match")

    def _deal(self, fields: Mapping[str, str]) -> None:
        options = dict(fields)
        typed = options.pop("number").strip()
        number = read_deal_number(typed) if typed else None
        variant = self._session.variant.game.variant(options)
        self._session.settings.remember(variant)
        self._session.deal(variant, number)
