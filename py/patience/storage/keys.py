"""Every key that Patience stores, with its reader. See docs/storage.md."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from typing import Any, NamedTuple

from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES, SCORINGS
from patience.language import msg

from .dailies import read_daily_win, read_month, read_page
from .favourites import read_recent
from .fields import Damaged, Fields
from .matches import read_match
from .past_games import read_past
from .practice import read_mistake, read_tries
from .results import read_result, read_results
from .saved_games import read_last
from .saves import read_save
from .scores import read_best, read_stakes
from .settings import SETTINGS, read_dealing, read_options, read_setting
from .store import Reader
from .supply import read_supply


class Kind(NamedTuple):
    """The keys that start with one word."""

    subject: Callable[..., object]
    """Reads the rest of a key, given as its parts."""
    read: Callable[[Any, Fields], object]


@cache
def _variant(name: str) -> Variant:
    variant = read_variant(name, GAMES)
    if str(variant) != name:
        raise Damaged(msg("the game is not named in the usual way"))
    return variant


def _numbered(subject: Callable[[str], object]) -> Callable[[str, str], object]:
    def read(name: str, number: str) -> object:
        if str(abs(int(number))) != number:
            raise Damaged(msg("the number is not written in the usual way"))
        return subject(name), int(number)

    return read


def _mistake(game: str, attempt_id: str, turn: str) -> object:
    return _numbered(lambda _: _numbered(_game)(game, attempt_id))("", turn)


def _scored(variant: str, scoring: str) -> object:
    return _variant(variant), SCORINGS[scoring]


def _whole(name: str) -> Callable[[object, Fields], int]:
    return lambda _, fields: fields.whole(name)


_game = GAMES.__getitem__
_setting = {str(name): name for name in SETTINGS}.__getitem__

KINDS = {
    "deal": Kind(_numbered(_game), read_save),
    "result": Kind(_numbered(_variant), read_result),
    "results": Kind(_numbered(_variant), read_results),
    "current": Kind(_game, _whole("id")),
    "last": Kind(lambda: None, read_last),
    "match": Kind(_game, read_match),
    "best": Kind(_variant, _whole("score")),
    "score": Kind(_scored, read_best),
    "total": Kind(_numbered(SCORINGS.__getitem__), read_stakes),
    "daily": Kind(date.fromisoformat, read_daily_win),
    "dailies": Kind(read_month, read_page),
    "streak": Kind(date.fromisoformat, lambda _, fields: fields.whole("days", 1, 40_000)),
    "supply": Kind(_variant, read_supply),
    "setting": Kind(_setting, read_setting),
    "options": Kind(_game, read_options),
    "dealing": Kind(_game, read_dealing),
    "favourite": Kind(_game, lambda _, fields: fields.flag("chosen")),
    "own": Kind(_game, lambda _, fields: fields.flag("chosen")),
    "recent": Kind(lambda: None, read_recent),
    "past": Kind(_numbered(_game), read_past),
    "mistake": Kind(_mistake, read_mistake),
    "puzzles": Kind(_game, read_tries),
    "met": Kind(str, lambda *_: True),
    "device": Kind(str, lambda *_: True),
    "importing": Kind(lambda: None, lambda _, fields: fields.text("backup")),
}


def reader_for(key: str) -> Reader | None:
    """None if this version stores no such key."""
    name, *parts = key.split(":")
    try:
        return partial(KINDS[name].read, KINDS[name].subject(*parts))
    except (KeyError, TypeError, ValueError):
        return None
