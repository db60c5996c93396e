"""The save format of an attempt: public notation, replayed and compared on loading."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple, get_args

from patience.deals.proved import Proved
from patience.engine.dealing import LAST_DEAL
from patience.engine.position import Position
from patience.games import parse

from .attempt import Attempt, Outcome
from .fields import Fields
from .history import History

LAST_ID = 2**42 - 1

_opening_text = lru_cache(maxsize=1)(Position.__str__)


class Loaded(NamedTuple):
    attempt: Attempt
    whole: bool
    """False if the moves no longer lead to the stored position, and so were dropped."""


def dump(attempt: Attempt) -> dict[str, object]:
    history = attempt.history
    return {
        "id": attempt.id,
        "number": attempt.number,
        "opening": _opening_text(history.opening),
        "moves": history.log,
        "cursor": history.cursor,
        "position": str(history.position),
        "milliseconds": round(attempt.seconds * 1000),
        "outcome": attempt.outcome,
        "helped": attempt.helped,
        "proved": attempt.proved and str(attempt.proved),
        "daily": attempt.daily and attempt.daily.isoformat(),
    }


def glance(fields: Fields) -> Attempt:
    """The attempt without its undo history, which is much quicker to read."""
    return _attempt(fields, History.starting(parse(fields.text("position"))))


def load(fields: Fields) -> Loaded:
    replayed = _replayed(fields)
    if replayed and "position" in fields and str(replayed.position) == fields.text("position"):
        return Loaded(_attempt(fields, replayed), whole=True)
    return Loaded(glance(fields), whole=False)


def _replayed(fields: Fields) -> History | None:
    try:
        history = History.from_log(parse(fields.text("opening")), fields.text("moves"))
        return history.seek(fields.whole("cursor", most=history.cursor))
    except ValueError:
        return None


def _attempt(fields: Fields, history: History) -> Attempt:
    return Attempt(
        id=fields.whole("id", most=LAST_ID),
        number=fields.whole("number", 1, LAST_DEAL) if "number" in fields else None,
        history=history,
        seconds=fields.whole("milliseconds") / 1000,
        outcome=fields.choice("outcome", get_args(Outcome)),
        helped=fields.flag("helped"),
        proved=Proved.read(history.opening.variant, fields.text("proved")) if "proved" in fields else None,
        daily=date.fromisoformat(fields.text("daily")) if "daily" in fields else None,
    )
