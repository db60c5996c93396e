"""What takes up storage, and the ways to free it."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from patience.play.attempt import Attempt

from .packing import GameResult
from .records import Records
from .saved_games import key_of
from .store import PREFIX, StorageError, entry_size

Part: TypeAlias = Literal["finished", "unfinished", "results", "dailies", "totals", "unreadable"]

_PARTS: dict[str, Part] = {
    "result": "results",
    "results": "results",
    "daily": "dailies",
    "dailies": "dailies",
    "streak": "dailies",
    "total": "totals",
    "past": "finished",
    "mistake": "finished",
}


class Usage(NamedTuple):
    """In characters, keys included."""

    parts: Counter[Part]
    ours: int
    others: int
    """What is kept by other sites that share this storage."""
    blocked: bool


def usage(records: Records, on_table: Attempt) -> Usage:
    store, unreadable = records.store, records.store.unreadable()
    parts: Counter[Part] = Counter()
    ours = 0
    for key in store.names():
        size = store.size(key, unreadable[key] if key in unreadable else store.raw(key))
        ours += size
        if part := "unreadable" if key in unreadable else _part_of(records, key, on_table):
            parts[part] += size
    with suppress(StorageError):
        foreign = (key for key in store.storage.names() if not key.startswith(PREFIX))
        return Usage(parts, ours, sum(entry_size(key, store.storage.get(key)) for key in foreign), False)
    return Usage(parts, ours, 0, True)


def free(records: Records, part: Part, on_table: Attempt) -> None:
    """Removes a part, or the older half of results or daily wins. That needs no room of its own."""
    store = records.store
    if part in _OWN_WAYS:
        _OWN_WAYS[part](records)
        return
    next_end = cache(records.next_end)
    for key in store.names():
        if store.read(key) is None or _part_of(records, key, on_table) != part:
            continue
        if part == "unfinished" and (attempt := store.read(key).summary).number:
            records.results.record(attempt.variant, GameResult.of(attempt.given_up(), next_end(attempt.game)))
        store.discard(key)


def _part_of(records: Records, key: str, on_table: Attempt) -> Part | None:
    kind = key.partition(":")[0]
    if kind != "deal":
        return _PARTS.get(kind)
    attempt = records.store.read(key).summary
    if key == key_of(on_table.game, on_table.id) or records.is_open_round(attempt):
        return None
    return "unfinished" if attempt.outcome == "playing" else "finished"


def _older_results(records: Records) -> None:
    saved = (save.summary for save in records.saved_games.everything())
    records.results.discard_older_half({attempt.id for attempt in saved if attempt.outcome == "playing"})


def _older_dailies(records: Records) -> None:
    keys = [key for key in records.store.names("dail") if records.store.read(key) is not None]
    month_of = {key: key.partition(":")[2][:7] for key in keys}
    months = sorted(set(month_of.values()))
    older = set(months[: (len(months) + 1) // 2])
    for key in keys:
        if month_of[key] in older:
            records.store.discard(key)


_OWN_WAYS: dict[Part, Callable[[Records], None]] = {
    "results": _older_results,
    "dailies": _older_dailies,
    "unreadable": lambda records: records.store.discard_unreadable(),
}
