"""The backup file: every stored value under its key, in one JSON object."""

import json
from typing import NamedTuple

from .fields import FORMAT, Damaged, Fields, TooNew, read_json
from .keys import KINDS, reader_for
from .merge import Merge, Reason
from .records import Records
from .store import PREFIX, MemoryStorage, Store

MOST_BYTES = 10_000_000
_JOURNAL = "importing"
"""Holds a file while it is being merged, so that after a crash the merge can be finished."""


class BadBackup(ValueError):
    """The message says why a file cannot be imported."""


class Backup(NamedTuple):
    records: Records
    unreadable: list[str]
    """The keys that the exporting device could not read."""
    text: str


def export(store: Store) -> str:
    """What this version cannot read goes in as raw text, so that the file leaves nothing behind."""
    unreadable = store.unreadable()
    values = {key: json.loads(store.raw(key) or "") for key in store.names() if key not in unreadable}
    values.pop(_JOURNAL, None)
    return json.dumps(
        {"app": "patience", "format": FORMAT, "values": values, "unreadable": unreadable}, indent=1
    )


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadBackup(f"it is larger than {MOST_BYTES // 10**6} MB, which no backup is")


def read_backup(content: bytes) -> Backup:
    """A file's values, once all have been checked. Raises BadBackup."""
    check_size(len(content))
    try:
        data = read_json(content.decode(json.detect_encoding(content)))
    except ValueError:
        raise BadBackup("it is not a Patience backup, or it has been cut short") from None
    if not isinstance(data, dict) or data.get("app") != "patience":
        raise BadBackup("it is not a Patience backup")
    storage, blamed = MemoryStorage(), "it"
    try:
        file = Fields.versioned(data)
        unreadable = file.section("unreadable").names() if "unreadable" in file else []
        for key in file.section("values").names():
            blamed = f"its entry {json.dumps(key[:60])}"
            if not (reader := reader_for(key)):
                raise Damaged("no such thing is stored")
            reader(Fields.versioned(data["values"][key]))
            storage[PREFIX + key] = json.dumps(data["values"][key], separators=(",", ":"))
    except TooNew:
        raise BadBackup("it comes from a newer version of Patience, so update this one first") from None
    except ValueError as error:
        raise BadBackup(f"{blamed} is damaged: {error}") from None
    text = json.dumps(data | {"unreadable": {}}, separators=(",", ":"))
    return Backup(Records(Store(storage, reader_for)), unreadable, text)


def trial_merge(store: Store, backup: Backup) -> Merge:
    """What an import would do. Nothing is stored."""
    merge = Merge(Records(store.draft()), backup.records)
    merge.left += [(Reason.UNREADABLE, key) for key in backup.unreadable]
    keys: dict[str, list[str]] = {name: [] for name in KINDS}
    for key in backup.records.store.names():
        if not key.startswith("result") and store.is_too_new(key):
            merge.left.append((Reason.NEWER_HERE, key))
        else:
            keys[key.partition(":")[0]].append(key)
    for name, kind in KINDS.items():
        if kind.merge:
            kind.merge(merge, keys[name])
    return merge


def import_backup(store: Store, backup: Backup) -> Merge | None:
    """Merges the whole file, or returns None and changes nothing because there is no room."""
    if not store.commit():
        return None
    merge, journal = trial_merge(store, backup), store.draft()
    size = len(journal.write(_JOURNAL, {"backup": backup.text})) + merge.ours.store.growth()
    # The room is tried first, with one write: a crash must not leave half of a merge that cannot be finished.
    probe = store.draft()
    probe.write(_JOURNAL, {"backup": " " * size})
    stored = probe.commit() and journal.commit() and merge.ours.store.commit()
    store.remove(_JOURNAL)
    store.commit()
    return merge if stored else None


def finish_import(store: Store) -> None:
    """Completes an import that a crash cut short. If there is no room for that, it is tried again later."""
    if (text := store.read(_JOURNAL)) is not None:
        try:
            draft = trial_merge(store, read_backup(text.encode(errors="replace"))).ours.store
        except BadBackup:
            draft = store.draft()
        draft.remove(_JOURNAL)
        draft.commit()
