"""The backup file: every stored value under its key, in one JSON object."""

import json
from typing import Any, TypeAlias

from patience.session.fields import FORMAT, Damaged, Fields, TooNew
from patience.session.store import DAMAGED, Store

from .schema import audit, check_for

MOST_BYTES = 10_000_000

Values: TypeAlias = dict[str, dict[str, Any]]


class BadBackup(ValueError):
    """The message says why a file cannot be imported."""


def export(store: Store) -> str:
    """What this version cannot read goes in as raw text, so that the file leaves nothing behind."""
    audit(store)
    values, unreadable = {}, {}
    for key in store.names():
        text, check = store.raw(key) or "", None if key.startswith(DAMAGED) else check_for(key)
        if check and store.can_write(key):
            values[key] = json.loads(text)
        else:
            unreadable[key] = text
    return json.dumps(
        {"app": "patience", "format": FORMAT, "values": values, "unreadable": unreadable}, indent=1
    )


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadBackup(f"it is larger than {MOST_BYTES // 10**6} MB, which no backup is")


def read_backup(content: bytes) -> Values:
    """Every value of a file, once all have been checked. Raises BadBackup."""
    check_size(len(content))
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        raise BadBackup("it is not a Patience backup, or it has been cut short") from None
    if not isinstance(data, dict) or data.get("app") != "patience":
        raise BadBackup("it is not a Patience backup")
    key = "values"
    try:
        values = Fields.versioned(data).section(key)
        for key in values.names():
            check = check_for(key)
            if check is None:
                raise Damaged("no such thing is stored")
            check(Fields.versioned(data["values"][key]))
    except TooNew:
        raise BadBackup("it comes from a newer version of Patience, so update this one first") from None
    except ValueError as error:
        raise BadBackup(f"its entry {json.dumps(key[:60])} is damaged: {error}") from None
    checked: Values = data["values"]
    return checked
