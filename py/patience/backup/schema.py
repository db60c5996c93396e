"""Every key that Patience stores, and how to check its value. docs/storage.md describes them."""

from collections.abc import Callable
from datetime import date
from functools import partial

from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES
from patience.session import saves
from patience.session.dailies import read_daily_win
from patience.session.dealer import read_supply
from patience.session.fields import Damaged, Fields
from patience.session.match import read_match
from patience.session.results import checked
from patience.session.settings import SETTINGS, read_options
from patience.session.shelf import check_key, read_last
from patience.session.store import DAMAGED, Store

Check = Callable[[Fields], object]


def check_for(key: str) -> Check | None:
    """The reader for a key's value, or None if this version stores no such key."""
    kind, _, rest = key.partition(":")
    subject = rest.partition(":")[0]
    try:
        return _CHECKS[kind](key, subject)
    except (KeyError, ValueError):
        return None


def variant_of(key: str) -> Variant:
    return _variant(key.split(":")[1])


def audit(store: Store) -> None:
    """Reads every value, so that damage is reported now and not on some later day."""
    for key in store.names():
        if not key.startswith(DAMAGED) and (check := check_for(key)):
            store.read(key, check)


def _variant(name: str) -> Variant:
    variant = read_variant(name, GAMES)
    if str(variant) != name:
        raise Damaged("the game is not named in the usual way")
    return variant


def _for_game(read: Callable[[Game, Fields], object]) -> Callable[[str, str], Check]:
    return lambda _, subject: partial(read, GAMES[subject])


def _for_variant(read: Callable[[Variant, Fields], object]) -> Callable[[str, str], Check]:
    return lambda _, subject: partial(read, _variant(subject))


def _setting(_: str, name: str) -> Check:
    choices = {str(known): setting.choices for known, setting in SETTINGS.items()}[name]
    return lambda fields: fields.choice("value", choices)


def _daily(_: str, day: str) -> Check:
    date.fromisoformat(day)
    return read_daily_win


_results = _for_variant(lambda _, fields: checked(fields.text("packed")))

_CHECKS: dict[str, Callable[[str, str], Check]] = {
    "deal": lambda key, _: lambda fields: check_key(key, saves.glance(fields)),
    "current": _for_game(lambda _, fields: fields.whole("id")),
    "last": lambda *_: read_last,
    "result": _results,
    "results": _results,
    "match": _for_game(read_match),
    "best": _for_variant(lambda _, fields: fields.whole("score")),
    "daily": _daily,
    "supply": _for_variant(read_supply),
    "setting": _setting,
    "options": _for_game(read_options),
    "met": lambda *_: lambda _: None,
}
