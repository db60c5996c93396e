"""Merging a backup into storage, a few keys at a time.

Each step reads what is stored at that moment and commits what it adds. So play and other tabs can go on
between steps, no second copy needs room, and a crash leaves sound data that the same file completes.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from .backup import Backup, BadBackup, read_backup
from .merge import RULES, Merge, Reason
from .packing import PAGE
from .records import Records
from .steps import Steps, at_once, part
from .store import IMPORTING, Storage, Store, entry_size


class NoRoom(Exception):
    """The file does not fit, and nothing has been changed."""


class RanOutOfRoom(Exception):
    """Something else took the room part of the way through."""


class _Trial:
    """Storage whose changes stay in memory. It measures the most room that they would take."""

    def __init__(self, beneath: Storage) -> None:
        self._beneath = beneath
        self._changes: dict[str, str | None] = {}
        self._growth = self.peak = 0

    def get(self, key: str) -> str | None:
        return self._changes[key] if key in self._changes else self._beneath.get(key)

    def set(self, key: str, text: str | None) -> None:
        self._growth += entry_size(key, text) - entry_size(key, self.get(key))
        self._changes[key], self.peak = text, max(self.peak, self._growth)

    def remove(self, key: str) -> None:
        self.set(key, None)

    def names(self) -> list[str]:
        present = dict.fromkeys(self._beneath.names(), "") | self._changes
        return [key for key, text in present.items() if text is not None]


def preview(store: Store, backup: Backup) -> Steps[Merge]:
    """What an import would do. Nothing is stored."""
    return _merge(store.draft(_Trial(store.storage)), backup, tight=False, strict=False)


def import_backup(store: Store, backup: Backup) -> Steps[Merge]:
    """Raises NoRoom, or RanOutOfRoom."""
    for tight in (False, True):
        if not store.commit():
            raise NoRoom
        trial = _Trial(store.storage)
        merging = _merge(store.draft(trial), backup, tight=tight)
        yield from part(merging, 0.3 * tight, 0.3 + 0.1 * tight)
        if store.commit() and _has_room(store, trial.peak):
            break
    else:
        raise NoRoom
    return (yield from part(_merge(store.draft(), backup, tight=tight), 0.4, 1))


def was_cut_short(store: Store) -> bool:
    """Whether an import was left unfinished. Format 1 stored the whole file meanwhile, and that is merged."""
    text = store.read(IMPORTING)
    if text is None:
        return False
    finished = False
    with suppress(BadBackup, RanOutOfRoom):
        if text.strip():
            at_once(_merge(store.draft(), at_once(read_backup(text.encode(errors="replace"))), tight=False))
            finished = True
    store.discard(IMPORTING)
    return not finished


def _has_room(store: Store, size: int) -> bool:
    """Only a write can tell."""
    if size <= 0:
        return True
    probe = store.draft()
    empty = probe.size(IMPORTING, probe.write(IMPORTING, {"backup": ""}))
    probe.write(IMPORTING, {"backup": " " * (size - empty)})
    if not probe.commit():
        return False
    probe.remove(IMPORTING)
    return probe.commit()


def _merge(store: Store, backup: Backup, *, tight: bool, strict: bool = True) -> Steps[Merge]:
    """Where room is `tight`, whatever is merely convenient gives way to the file."""
    merge = Merge(Records(store), backup.records, backup.cut)
    merge.left += [(Reason.UNREADABLE, key) for key in backup.unreadable]
    commit = partial(_commit, store, strict=strict)
    if tight:
        _drop_conveniences(merge.ours)
    elif store.raw(IMPORTING) is None:
        store.write(IMPORTING, {"backup": ""})
    commit()
    batches = yield from part(_batches(merge), 0, 0.05)
    for done, (kind, keys) in enumerate(batches):
        if kind != "results" and store.is_too_new(keys[0]):
            merge.left.append((Reason.NEWER_HERE, keys[0]))
        elif not (tight and kind == "met"):
            RULES[kind](merge, keys)
            commit()
        yield 0.05 + 0.9 * done / len(batches)
    for save in merge.ours.saved_games.everything():
        if merge.ours.follow_result(save):
            merge.won_there.append(save.summary)
        commit()
        yield 0.95
    store.remove(IMPORTING)
    commit()
    return merge


def _commit(store: Store, *, strict: bool) -> None:
    for key in store.pending:
        store.read(key)  # Decoded now, bit by bit, they will not hold up whatever first reads them all.
    if not store.commit() and strict:
        # Between two steps, the worker may have stored another deal that it found.
        Records(store).supplies.drop_spares()
        if not store.commit():
            raise RanOutOfRoom


def _batches(merge: Merge) -> Steps[list[tuple[str, list[str]]]]:
    """The keys of each step, in order: one key, or all that add to one page of results."""
    theirs = merge.theirs.store
    by_kind: dict[str, defaultdict[object, list[str]]] = {kind: defaultdict(list) for kind in RULES}
    for key in theirs.names():
        kind, _, subject = key.partition(":")
        if kind in ("result", "results"):
            variant, _, number = subject.partition(":")
            by_kind["results"][variant, int(number) // (PAGE if kind == "result" else 1)].append(key)
        elif kind in RULES:
            by_kind[kind][key].append(key)
        yield 0
    batches = {kind: list(groups.values()) for kind, groups in by_kind.items()}
    for kind in ("deal", "past", "mistake"):  # The latest first, since only so many are kept.
        batches[kind].sort(key=lambda keys: theirs.read(keys[0]).order, reverse=True)
    return [(kind, keys) for kind, groups in batches.items() for keys in groups]


def _drop_conveniences(records: Records) -> None:
    """So that a backup of full storage fits a browser in which no game has been played."""
    store = records.store
    records.supplies.drop_spares()
    for key in _conveniences(records):
        store.remove(key)


def _conveniences(records: Records) -> Iterator[str]:
    store = records.store
    if not store.names("result"):
        yield from (key for start in ("supply:", "met:", "device:") for key in store.names(start))
    yield "last"
    for key in (*store.names("current:"), *store.names("deal:")):
        kind, game, *_ = key.split(":")
        save = store.read(f"deal:{game}:{store.read(key)}" if kind == "current" else key)
        if save and save.summary.outcome == "unplayed":
            yield key
