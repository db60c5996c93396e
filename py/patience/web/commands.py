"""What the buttons, forms and keys do.

Markup names these in `data-command`, `data-submit` and `data-change`.
"""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import cast

from patience.engine.errors import ParseError
from patience.engine.moves import read_move
from patience.engine.words import sentence
from patience.games import GAMES
from patience.present.controls import Sheet
from patience.present.daily import share_text
from patience.present.sheets.coach import coach_sheet, review_sheet
from patience.present.sheets.data import data_sheet
from patience.present.sheets.deal import deal_sheet
from patience.present.sheets.keys import keys_sheet
from patience.present.sheets.look import look_sheet
from patience.present.sheets.match import match_sheet
from patience.present.sheets.paste import paste_sheet
from patience.present.sheets.picker import picker_sheet
from patience.present.sheets.rules import rules_sheet
from patience.present.sheets.settings import settings_sheet
from patience.present.sheets.statistics import statistics_sheet
from patience.present.sheets.text import text_sheet
from patience.present.speech import table_words
from patience.session.address import Address, position_address, read_deal_number, read_pasted
from patience.session.hand import Hand
from patience.session.session import Session
from patience.session.settings import Name

from .coaching import Coaching
from .dialog import Dialog
from .sharing import copy, site_address
from .upkeep import Upkeep


class Commands:
    def __init__(
        self,
        session: Session,
        hand: Hand,
        coaching: Coaching,
        upkeep: Upkeep,
        dialog: Dialog,
        say: Callable[[str], None],
    ) -> None:
        self._session, self._dialog = session, dialog
        self._coach, self._playback = coaching.coach, coaching.playback
        lobby, playback = session.lobby, self._playback
        self._sheets: dict[str, Callable[[Session], Sheet]] = {
            "coach": partial(coach_sheet, coach=self._coach),
            "data": partial(data_sheet, installation=upkeep.installation),
            "deal": deal_sheet,
            "games": picker_sheet,
            "keys": keys_sheet,
            "match": match_sheet,
            "paste": paste_sheet,
            "review": partial(review_sheet, coach=self._coach),
            "rules": rules_sheet,
            "settings": settings_sheet,
            "statistics": statistics_sheet,
        }
        self._buttons: dict[str, Callable[..., object]] = {
            # Play
            "draw": hand.draw,
            "play": lambda move: session.play([read_move(move)]),
            "undo": session.undo,
            "redo": session.redo,
            "restart": session.restart,
            "rewind": lambda cursor: session.rewind(int(cursor)),
            # Deals
            "new game": lobby.new_game,
            "deal any": lobby.deal_any,
            "daily": lobby.play_daily,
            "open": lambda game: lobby.open(Address(GAMES[game])),
            "take up": lambda attempt: lobby.have_back(int(attempt)),
            "lift pass limit": lobby.lift_pass_limit,
            "begin match": lobby.begin_match,
            "continue match": lobby.continue_match,
            "end match": self._end_match,
            # The coach
            "hint": self._coach.ask_hint,
            "way back": partial(self._coach.want, "way back"),
            "show me": playback.start,
            "pause": playback.toggle,
            "step": playback.step,
            "speed": playback.change_speed,
            "take over": playback.stop,
            # Looking and listening
            "show": self._show,
            "close": dialog.close,
            "look": lambda pile: dialog.show("look", look_sheet(session.position, pile)),
            "say table": lambda: say(table_words(session.position)),
            # Data
            "share daily": self._share_daily,
            "share position": self._share_position,
            "export": upkeep.export,
            "import": upkeep.confirm_import,
            "download unreadable": upkeep.download_unreadable,
            "update": upkeep.update,
        }
        self._forms: dict[str, Callable[[Mapping[str, str]], None]] = {
            "deal": self._deal,
            "paste": self._paste,
        }

    def press(self, name: str, *arguments: str) -> None:
        if name == "copy":
            copy(arguments[0], self._dialog.warn)
            return
        self._dialog.close()
        self._buttons[name](*arguments)

    def follow(self) -> None:
        """Pauses Show me behind a dialog, and keeps a review up to date while the coach works on it."""
        if self._dialog.name:
            self._playback.paused = True
        self._coach.reviewing = self._dialog.name == "review"
        if self._coach.reviewing:
            self._session.accept_help()
            self._dialog.update("review", self._sheets["review"](self._session))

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
        self._dialog.show(name, self._sheets[name](self._session))

    def _share_daily(self, day: str) -> None:
        text = share_text(self._session, date.fromisoformat(day), site_address())
        self._dialog.show("text", text_sheet("Share your result", {"Result": text}))

    def _share_position(self) -> None:
        position = self._session.position
        texts = {"Text": str(position), "Link": site_address() + position_address(position)}
        self._dialog.show("text", text_sheet("This position", texts))

    def _paste(self, fields: Mapping[str, str]) -> None:
        address = read_pasted(fields["text"])
        self._session.lobby.open(address)
        if address.opening:
            self._session.restart()  # It may have been pasted, and played on, before.
        if "ask" in fields:
            self._coach.want("hint")

    def _end_match(self) -> None:
        self._session.lobby.end_match()
        self._show("match")

    def _deal(self, fields: Mapping[str, str]) -> None:
        options = dict(fields)
        typed = options.pop("number").strip()
        number = read_deal_number(typed) if typed else None
        variant = self._session.variant.game.variant(options)
        self._session.settings.remember(variant)
        self._session.lobby.deal(variant, number)
