"""Versioned values on top of localStorage. It never raises, and never erases what it cannot read."""

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol, TypeVar

from .fields import Fields, TooNew, encode

PREFIX = "patience:"
"""Every site of one GitHub Pages owner shares a localStorage."""
DAMAGED = "damaged:"

T = TypeVar("T")
Trouble = Literal["damaged", "too new", "history dropped"]


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Any of these may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()
        self.troubles: list[Trouble] = []
        """What the player has yet to be told."""

    @property
    def failing(self) -> bool:
        """Whether something that should be stored is held only in memory."""
        return not self._untouchable.issuperset(self._unsaved)

    def can_write(self, key: str) -> bool:
        return key not in self._untouchable

    def unreadable(self) -> dict[str, str]:
        """The raw text of whatever has been set aside, or left alone where it lay."""
        left = {key: self._stored(key) for key in sorted(self._untouchable)}
        return {
            key: text or ""
            for key, text in ({key: self.raw(key) for key in self.names(DAMAGED)} | left).items()
        }

    def names(self, start: str = "") -> list[str]:
        found = {key for key in self._unsaved if key.startswith(start)}
        with suppress(StorageError):
            found.update(
                key.removeprefix(PREFIX) for key in self._storage.names() if key.startswith(PREFIX + start)
            )
        return sorted(found)

    def raw(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def read(self, key: str, decode: Callable[[Fields], T]) -> T | None:
        """The value, or None if it is absent or unreadable. `decode` raises ValueError for damage."""
        text = self.raw(key)
        if text is None:
            return None
        try:
            return decode(Fields.decode(text))
        except TooNew:
            self.leave_alone(key, "too new")
        except ValueError:
            if self.set_aside(key, text):
                self.remove(key)
                self.report("damaged")
            else:
                self.leave_alone(key, "damaged")
        return None

    def write(self, key: str, data: dict[str, object]) -> bool:
        """Whether the value reached storage. If not, it is kept in memory and tried again later."""
        self._unsaved[key] = encode(data)
        for waiting in [waiting for waiting in self._unsaved if waiting not in self._untouchable]:
            with suppress(StorageError):
                self._storage.set(PREFIX + waiting, self._unsaved[waiting])
                del self._unsaved[waiting]
        return key not in self._unsaved

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self._untouchable:
            with suppress(StorageError):
                self._storage.remove(PREFIX + key)

    def set_aside(self, key: str, text: str) -> bool:
        """Keeps raw text where the player can download it."""
        try:
            self._storage.set(f"{PREFIX}{DAMAGED}{key}:{crc32(ascii(text).encode()):08x}", text)
        except StorageError:
            return False
        return True

    def report(self, trouble: Trouble) -> None:
        if trouble not in self.troubles:
            self.troubles.append(trouble)

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            return None

    def leave_alone(self, key: str, trouble: Trouble) -> None:
        """Never writes or removes this key again. What would be written is kept in memory."""
        if key not in self._untouchable:
            self._untouchable.add(key)
            self.report(trouble)
