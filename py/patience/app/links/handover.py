"""As much of a player's data as fits in a QR code. It opens as a small backup, for the import to merge."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal, NamedTuple, TypeAlias

from patience.play.attempt import Attempt
from patience.play.history import History
from patience.storage.backup import Backup, read_backup
from patience.storage.fields import FORMAT, Fields
from patience.storage.keys import reader_for
from patience.storage.records import Records
from patience.storage.saved_games import key_of
from patience.storage.saves import dump
from patience.storage.steps import at_once
from patience.storage.store import MemoryStorage, Store

from .envelope import checking, named, sealed, unsealed
from .lines import MOST_MOVES, Line, read_line, written

EASY_TO_SCAN = 1_300
"""Letters. With the site's address, that makes a code of about 100 squares a side."""
_HOPELESS = 20_000
"""Characters of stored text that cannot be packed so small, and are not tried."""
_RECENT_DAYS, _RECENT_RESULTS, _MOST_OTHER_DEALS = (31, 14, 7, 3), 6, 8

Part = Literal["undo", "dailies", "settings", "deals", "statistics", "practice"]
_KINDS: dict[Part, tuple[str, ...]] = {
    "settings": ("setting:", "options:", "dealing:", "favourite:", "own:"),
    "statistics": ("result:", "results:", "best:", "score:", "total:"),
    "dailies": ("daily:", "dailies:", "streak:"),
    "practice": ("puzzles:", "mistake:", "past:"),
}
_FROM_THE_LINE = ("number", "opening", "moves", "position")
_OF_A_DEAL = "id cursor milliseconds outcome helped watched proved daily ended scoring continues rival"

Values: TypeAlias = Mapping[str, object]
"""As they are stored, by their keys."""


class Handover(NamedTuple):
    letters: str
    left_out: list[Part]


class Arrival(NamedTuple):
    backup: Backup
    in_hand: Attempt


class _Load(NamedTuple):
    deals: list[object]
    values: Values

    def letters(self) -> str:
        return sealed([self.deals, self.values])

    def plus(self, other: "_Load") -> "_Load":
        return _Load([*self.deals, *other.deals], {**self.values, **other.values})

    def fits(self) -> bool:
        return len(self.letters()) <= EASY_TO_SCAN


def hand_over(records: Records, in_hand: Attempt, today: date) -> Handover:
    """The game in hand, the last days' wins and the streak always go. Each other part goes whole, or not."""
    left_out: list[Part] = []
    match = _stored(records.store, f"match:{in_hand.game.id}") if records.is_open_round(in_hand) else None
    needed = _Load([], {**(match or {}), **_recent_dailies(records, today, 2)})
    is_short = in_hand.history.turns[-1].total <= MOST_MOVES
    if not (is_short and (load := needed.plus(_Load([_deal(records, in_hand)], {}))).fits()):
        bare = replace(in_hand, history=History.starting(in_hand.position))
        load, left_out = needed.plus(_Load([_deal(records, bare)], {})), ["undo"]
    if (more := load.plus(_Load([], _recent_results(records)))).fits():
        load = more
    months = (load.plus(_Load([], _recent_dailies(records, today, days))) for days in _RECENT_DAYS)
    load = next(filter(_Load.fits, months), load)
    for part, extra in _parts(records, in_hand):
        if extra and (more := load.plus(extra)).fits():
            load = more
        else:
            left_out.append(part)
    return Handover(load.letters(), left_out)


def _parts(records: Records, in_hand: Attempt) -> Iterator[tuple[Part, _Load | None]]:
    """In the order in which they are offered room. None is far too large."""
    saves = (save for save in records.saved_games.everything() if save.summary.id != in_hand.id)
    others = [save for save in saves if save.summary.outcome == "playing"]
    matches = _stored(records.store, "match:")
    moves = in_hand.history.turns[-1].total + sum(len(save.log) // 4 for save in others)
    if matches is None or len(others) > _MOST_OTHER_DEALS or (others and moves > MOST_MOVES):
        yield "deals", None
    else:
        yield "deals", _Load([_deal(records, save.replayed() or save.summary) for save in others], matches)
    for part, kinds in _KINDS.items():
        values = _stored(records.store, *kinds)
        yield part, None if values is None else _Load([], values)


def _stored(store: Store, *starts: str) -> Values | None:
    values, size = {}, 0
    for key in (key for start in starts for key in store.names(start)):
        if (size := size + len(text := store.raw(key) or "")) > _HOPELESS:
            return None
        if store.read(key) is not None:
            values[key] = json.loads(text)
    return values


def _as_stored(keep: Callable[[Records], object]) -> Values:
    scratch = Records(Store(MemoryStorage(), reader_for))
    keep(scratch)
    return {key: json.loads(scratch.store.raw(key) or "") for key in scratch.store.names()}


def _recent_dailies(records: Records, today: date, days: int) -> Values:
    """Tomorrow counts, for a player who has travelled west."""

    def keep(scratch: Records) -> None:
        recent = (today + timedelta(1 - back) for back in range(days + 1))
        scratch.dailies.offer({day: records.dailies.wins_on(day) for day in recent})
        scratch.dailies.take_streak(*records.dailies.last_streak())

    return _as_stored(keep)


def _recent_results(records: Records) -> Values:
    """They tell the other device that a deal which it still holds has been finished here."""

    def keep(scratch: Records) -> None:
        over = (save for save in records.saved_games.everything() if save.summary.outcome in ("won", "lost"))
        for save in sorted(over, key=lambda save: save.order)[-_RECENT_RESULTS:]:
            if result := records.results.find(save.summary.variant, save.summary.id):
                scratch.results.record(save.summary.variant, result)

    return _as_stored(keep)


def _deal(records: Records, attempt: Attempt) -> list[object]:
    """A proved deal goes without its winning line, which the other device finds again."""
    save = records.saved_games.get(attempt.game, attempt.id)
    proved = attempt.proved and attempt.proved._replace(packed="")
    fields = dump(replace(attempt, proved=proved), save.ended if save else None)
    line = written(Line(attempt.history, attempt.number), with_turns=True)
    return [line, *map(fields.get, _OF_A_DEAL.split())]


def read_handover(letters: str) -> Arrival:
    """Raises BadLink."""
    fields = unsealed(letters, "deals values")
    with checking():
        section, moves_left, keys = fields.section("values"), MOST_MOVES, []
        values = {key: section.raw(key) for key in section.names() if not key.startswith("deal:")}
        for written_deal in fields.items("deals", list)[: _MOST_OTHER_DEALS + 1] or [[]]:
            deal = named(written_deal, f"line {_OF_A_DEAL}")
            line = read_line(deal.raw("line"), with_turns=True, most=moves_left)
            moves_left -= line.length
            keys.append(key_of(line.history.opening.variant.game, deal.whole("id")))
            values[keys[-1]] = _save(deal, line)
        file = json.dumps({"app": "patience", "format": FORMAT, "values": values})
        backup = at_once(read_backup(file.encode()))
        return Arrival(backup, backup.records.store.read(keys[0]).replayed())


def _save(deal: Fields, line: Line) -> dict[str, object]:
    whole = dump(Attempt(0, line.number, line.history.seek(deal.whole("cursor"))), None)
    given = {name: deal.raw(name) for name in _OF_A_DEAL.split()}
    return {"format": 1, **given, **{name: whole[name] for name in _FROM_THE_LINE}}
