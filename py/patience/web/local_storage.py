"""The browser's localStorage, which may be full, or blocked so that even naming it throws."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from patience.storage.store import StorageError

from .dom import text_or_none


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _storage() as storage:
            return text_or_none(storage.getItem(key))

    def set(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)

    def names(self) -> list[str]:
        with _storage() as storage:
            return list(js.Object.keys(storage))


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        yield js.localStorage
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from error
