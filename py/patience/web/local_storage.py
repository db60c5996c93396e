"""The browser's localStorage, which may be full, or blocked so that even naming it throws."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

from patience.storage.store import PREFIX, StorageError

from .dom import text_or_none

PICTURE = f"{PREFIX}picture"
"""The start-up picture. It is no data of the player's, so the store never sees it, and it yields its room."""


class LocalStorage:
    def get(self, key: str) -> str | None:
        try:  # Much the commonest call, and a context manager would double its cost.
            return text_or_none(_proxy().getItem(key))
        except (JsException, AttributeError) as error:
            raise StorageError(str(error)) from error

    def set(self, key: str, text: str) -> None:
        with _storage() as storage:
            try:
                storage.setItem(key, text)
            except JsException:
                storage.removeItem(PICTURE)
                storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)

    def names(self) -> list[str]:
        with _storage() as storage:
            return [key for key in js.Object.keys(storage).to_py() if key != PICTURE]


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        yield _proxy()
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from error


@cache
def _proxy() -> Any:
    """Pyodide inspects an object each time that it wraps one, which costs more than reading a key."""
    return js.localStorage
