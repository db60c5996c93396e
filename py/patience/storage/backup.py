"""The backup file: every stored value under its key, in one JSON object."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from patience.engine.errors import words_of
from patience.language import Message, Template, msg
from patience.play.attempt import MOST_ABANDONED

from .fields import FORMAT, Damaged, Fields, TooNew, read_json
from .keys import reader_for
from .records import Records
from .saves import Save, is_absurd
from .scanner import Scanner
from .steps import Steps, part
from .store import IMPORTING, QUOTA, MemoryStorage, Store

MOST_BYTES = 32_000_000
"""Full storage, if every character took the six that JSON may need."""
_DAMAGED_ENTRY = msg("its entry {key} is damaged: {cause}")


class BadBackup(ValueError):
    """The message says why a file cannot be imported."""


class Backup(NamedTuple):
    records: Records
    unreadable: list[str]
    """The keys that the exporting device could not read."""
    cut: set[str]
    """The saves whose moves were dropped, being damaged or absurdly many."""


def export(store: Store) -> str:
    """What this version cannot read goes in as raw text, so that the file leaves nothing behind."""
    unreadable = store.unreadable()
    readable = (key for key in store.names() if key not in unreadable and key != IMPORTING)
    lines = ",\n".join(f"{json.dumps(key)}:{_ascii(store.raw(key) or '')}" for key in readable)
    head = f'"app": "patience", "format": {FORMAT}'
    return f'{{{head}, "values": {{\n{lines}\n}}, "unreadable": {json.dumps(unreadable, indent=0)}}}\n'


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        # Translators: Why a file was not imported. It is the file.
        raise BadBackup(msg("it is larger than {size} MB, which no backup is", size=MOST_BYTES // 10**6))


def read_backup(content: bytes) -> Steps[Backup]:
    """A file's values, once all have been checked. Raises BadBackup."""
    check_size(len(content))
    try:
        head, sections = yield from part(_split(content), 0, 0.2)
    except ValueError:
        raise BadBackup(msg("it is not a Patience backup, or it has been cut short")) from None
    if head.get("app") != "patience":
        raise BadBackup(msg("it is not a Patience backup"))
    with _blaming(msg("it is damaged: {cause}")):
        Fields.versioned(head)
        if "values" not in sections:
            raise Damaged(msg('"values" is missing'))
    backup = Backup(Records(Store(MemoryStorage(), reader_for)), list(sections.get("unreadable", ())), set())
    for done, (key, text) in enumerate(sections["values"].items()):
        share = 0.2 + 0.8 * done / len(sections["values"])
        with _blaming(_DAMAGED_ENTRY.fill(key=json.dumps(key[:60]))):
            yield from part(_take_in(backup, key, text), share, share)
        yield share
    return backup


def _split(content: bytes) -> Steps[tuple[dict[str, object], dict[str, dict[str, str]]]]:
    """The file's `app` and `format`, and the text of each entry in its two sections."""
    scanner = Scanner(content.decode(json.detect_encoding(content)))
    head: dict[str, object] = {}
    sections: dict[str, dict[str, str]] = {}
    for name in scanner.names():
        if name in ("values", "unreadable"):
            entries = sections[name] = {}
            for key in scanner.names():
                entries[key] = scanner.value()
                yield scanner.share
        elif name in ("app", "format"):
            head[name] = read_json(scanner.value()[:100])
        else:
            scanner.value()
        yield scanner.share
    scanner.finish()
    return head, sections


def _take_in(backup: Backup, key: str, text: str) -> Steps[None]:
    store = backup.records.store
    if not (reader := reader_for(key)):
        raise Damaged(msg("no such thing is stored"))
    if len(text) > QUOTA and not key.startswith("deal:"):
        raise Damaged(msg("it is larger than a browser can store"))
    data = read_json(text)
    value = reader(Fields.versioned(data))
    assert isinstance(data, dict)
    if isinstance(value, Save):
        lines = [log for log in value.summary.abandoned[:MOST_ABANDONED] if not is_absurd(log)]
        if len(lines) < len(value.summary.abandoned):
            data["abandoned"] = lines
        if not (yield from value.replaying()):
            data |= {"opening": data["position"], "moves": "", "cursor": 0, "abandoned": []}
            backup.cut.add(key)
        value = reader(Fields(data))
    store.hold(key, json.dumps(data, separators=(",", ":")), value)


@contextmanager
def _blaming(damaged: Template) -> Iterator[None]:
    try:
        yield
    except TooNew:
        raise BadBackup(msg("it comes from a newer version of Patience, so update this one first")) from None
    except ValueError as error:
        # Python's own errors, such as that of a bad date, have only English.
        cause = words if isinstance(words := words_of(error), Message) else msg("it cannot be read")
        raise BadBackup(damaged.fill(cause=cause)) from None


def _ascii(text: str) -> str:
    return text if text.isascii() else json.dumps(json.loads(text))
