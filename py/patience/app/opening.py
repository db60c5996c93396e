"""Which value each dialog's name opens."""

from . import dialogs
from .house_form import HouseRules
from .intents import DialogName
from .link_views import HandOver, SendGame, SendWin
from .practice_views import PastView, PracticeView
from .review_view import ReviewView
from .session import Session

_FROM_RECORDS: dict[DialogName, type[dialogs.Dialog]] = {
    "continue": HandOver,
    "daily": dialogs.Calendar,
    "data": dialogs.YourData,
    "deal": dialogs.Sheet,
    "games": dialogs.Picker,
    "house": HouseRules,
    "match": dialogs.ScoreSheet,
    "past": PastView,
    "paste": dialogs.PasteBox,
    "practice": PracticeView,
    "review": ReviewView,
    "send": SendGame,
    "share win": SendWin,
    "statistics": dialogs.AllResults,
    "unfinished": dialogs.DealLists,
}


def opened(session: Session, name: DialogName) -> dialogs.Dialog:
    if name == "data" and session.importing:
        return dialogs.ImportProgress(0)
    return _FROM_RECORDS[name].read(session) if name in _FROM_RECORDS else dialogs.Plain(name)
