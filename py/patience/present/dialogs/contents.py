"""What the open dialog shows."""

from collections.abc import Callable
from typing import Any

from patience.app import dialogs
from patience.app.address import position_address
from patience.app.house_form import HouseRules
from patience.app.link_views import HandOver, RivalsGame, SendGame
from patience.app.practice_views import PastView, PracticeView
from patience.app.review_view import ReviewView
from patience.app.state import State
from patience.language import (
    msg,
    term,
)
from patience.present.controls import DialogContent
from patience.present.geometry import Geometry

from .caution import caution_dialog
from .challenge import challenge_dialog, rivals_game_dialog
from .coach import coach_dialog
from .daily import daily_dialog, share_text
from .data import data_dialog
from .deal import deal_dialog
from .house import house_dialog
from .imports import import_dialog, progress_dialog
from .keys import keys_dialog
from .links import continue_dialog, send_dialog
from .look import look_dialog
from .match import match_dialog
from .paste import paste_dialog
from .picker import picker_dialog
from .practice import past_dialog, practice_dialog
from .review import review_dialog
from .room import free_dialog
from .rules import rules_dialog
from .settings import settings_dialog
from .statistics import statistics_dialog
from .text import Copyable, copyable_link, text_dialog
from .unfinished import unfinished_dialog

_PLAIN: dict[str, Callable[[State], DialogContent]] = {
    "challenge": challenge_dialog,
    "coach": coach_dialog,
    "keys": keys_dialog,
}
_OF_THE_TABLE: dict[str, Callable[[State, Geometry], DialogContent]] = {
    "rules": rules_dialog,
    "settings": settings_dialog,
}
_FROM_RECORDS: dict[type[dialogs.Dialog], Callable[[State, Any], DialogContent]] = {
    PastView: past_dialog,
    PracticeView: practice_dialog,
    dialogs.AllResults: statistics_dialog,
    dialogs.Calendar: daily_dialog,
    dialogs.Caution: caution_dialog,
    dialogs.DealLists: unfinished_dialog,
    dialogs.FreeRoom: lambda _, dialog: free_dialog(dialog.part),
    dialogs.ImportPreview: lambda _, dialog: import_dialog(dialog),
    dialogs.ImportProgress: lambda _, dialog: progress_dialog(dialog),
    dialogs.PasteBox: paste_dialog,
    dialogs.Picker: picker_dialog,
    dialogs.ScoreSheet: match_dialog,
    dialogs.Sheet: deal_dialog,
    dialogs.YourData: data_dialog,
}
LIVE = (
    "daily",
    "data",
    "deal",
    "house",
    "importing",
    "match",
    "past",
    "paste",
    "practice",
    "review",
    "rules",
    "settings",
    "unfinished",
)
"""These follow the state while they are open. The rest keep what has been typed or chosen in them."""


def dialog_content(state: State, site: str, geometry: Geometry) -> DialogContent:
    """`site` is the page's own address, for links, and `geometry` is its table's."""
    assert state.dialog
    match dialog := state.dialog:
        case dialogs.PileView(pile):
            return look_dialog(state.position, pile)
        case HouseRules():
            return house_dialog(state, dialog, site)
        case SendGame():
            return send_dialog(dialog, site)
        case HandOver():
            return continue_dialog(dialog, site)
        case RivalsGame():
            return rivals_game_dialog(dialog, geometry)
        case ReviewView():
            return review_dialog(state, dialog, geometry)
        case dialogs.SharedDay():
            result = Copyable(term("label", "Result"), msg("Copy result"), share_text(dialog, site))
            return text_dialog(msg("Share your result"), result)
        case dialogs.Plain("share position"):
            link = copyable_link(site + position_address(state.position))
            text = Copyable(term("label", "Text"), msg("Copy text"), str(state.position))
            return text_dialog(msg("This position"), link, text)
        case dialogs.Plain(name):
            return _PLAIN[name](state) if name in _PLAIN else _OF_THE_TABLE[name](state, geometry)
    return _FROM_RECORDS[type(dialog)](state, dialog)
