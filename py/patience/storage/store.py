"""Versioned values on top of localStorage. It never raises, and never erases unasked what it cannot read.

Reading changes nothing. Writes wait in memory until `commit`, which stores all of them or none.
What is discarded goes either way.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Protocol

from .fields import Fields, TooNew, encode

PREFIX = "patience:"
"""Every site of one GitHub Pages owner shares a localStorage."""
DAMAGED = "damaged:"
IMPORTING = "importing"
"""Present while a file is being merged."""
QUOTA = 5 * 2**20
"""The characters that Chromium lets an origin store. No browser says what its own limit is."""

Reader = Callable[[Fields], object]
"""Raises ValueError for damage. What it returns is shared, and must not be changed."""


class Trouble(Enum):
    DAMAGED = auto()
    TOO_NEW = auto()
    HISTORY_DROPPED = auto()
    IMPORT_UNFINISHED = auto()


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Any of these may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class MemoryStorage(dict[str, str]):
    def set(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def names(self) -> list[str]:
        return list(self)


def entry_size(key: str, text: str | None) -> int:
    return 0 if text is None else len(key) + len(text)


class Store:
    def __init__(self, storage: Storage, reader_for: Callable[[str], Reader | None]) -> None:
        self.storage, self._reader_for = storage, reader_for
        self._pending: dict[str, str | None] = {}
        """What the next commit writes, in order. None removes a key."""
        self._discards: set[str] = set()
        """The pending changes that free room and depend on no other."""
        self._beneath: dict[str, str | None] = {}
        """What storage held under each pending key when a commit failed."""
        self._shadows: dict[str, str] = {}
        """What would have replaced the values of a newer version."""
        self._written: dict[str, str] = {}
        self._decoded: dict[str, tuple[str, object]] = {}
        self._troubles: list[Trouble] = []

    # Reading

    @property
    def failing(self) -> bool:
        """Whether something that should be stored is held only in memory."""
        return bool(self._beneath)

    @property
    def pending(self) -> list[str]:
        return list(self._pending)

    def names(self, start: str = "") -> list[str]:
        found = {key for key in (*self._pending, *self._shadows) if key.startswith(start)}
        with suppress(StorageError):
            ours = (key for key in self.storage.names() if key.startswith(PREFIX + start))
            found.update(key.removeprefix(PREFIX) for key in ours)
        return sorted(key for key in found if self._pending.get(key, "") is not None)

    def raw(self, key: str) -> str | None:
        return self._pending[key] if key in self._pending else self._shadows.get(key) or self._stored(key)

    def size(self, key: str, text: str | None) -> int:
        return entry_size(PREFIX + key, text)

    def read(self, key: str) -> Any:
        """The value, or None if it is absent or unreadable."""
        text = self.raw(key)
        value = None if text is None else self._decode(key, text)
        return None if isinstance(value, Trouble) else value

    def is_too_new(self, key: str) -> bool:
        text = self._stored(key)
        return text not in (None, self._written.get(key)) and self._decode(key, text or "") is Trouble.TOO_NEW

    def unreadable(self) -> dict[str, str]:
        """The raw text of whatever has been set aside, or cannot be read where it lies."""
        texts = ((key, self._stored(key) if key in self._shadows else self.raw(key)) for key in self.names())
        return {key: text or "" for key, text in texts if isinstance(self._decode(key, text or ""), Trouble)}

    # Writing

    def write(self, key: str, data: dict[str, object]) -> str:
        """Returns the text that will be stored."""
        text = encode(key, data)
        if self.check(key) is Trouble.TOO_NEW:
            self._shadows[key] = text
        else:
            self._pending.pop(key, None)
            self._discards.discard(key)
            self._pending[key] = self._written[key] = text
        return text

    def hold(self, key: str, text: str, value: object) -> None:
        """Stores text at once, with the value that its reader has already made of it."""
        self._put(key, text)
        self._decoded[key] = text, value

    def remove(self, key: str) -> None:
        """After the commit's writes, and only with them: for a value that they replace."""
        if self.check(key) is not Trouble.TOO_NEW:
            self._pending[key] = None

    def discard(self, key: str, keeping: dict[str, object] | None = None) -> None:
        """Removes a value, or all but a part of it, even if nothing else can be stored."""
        if self.check(key) is None:
            if keeping:
                self.write(key, keeping)
            else:
                self._pending[key] = None
            self._discards.add(key)

    def discard_unreadable(self) -> None:
        for key in self.unreadable():
            shadow = self._shadows.pop(key, None)
            self._pending[key] = shadow
            self._discards.add(key)
        # With no room to set a damaged value aside, it is still where it was.
        for key in self._pending:
            if (text := self._stored(key)) is not None and self._decode(key, text) is Trouble.DAMAGED:
                self._discards.add(key)

    def check(self, key: str) -> Trouble | None:
        """Sets a damaged value aside, and reports that or one from a newer version."""
        if key in self._shadows:
            return Trouble.TOO_NEW
        text = self.raw(key)
        if text is None or text == self._written.get(key):
            return None
        if not isinstance(trouble := self._decode(key, text), Trouble):
            return None
        if trouble is Trouble.DAMAGED:
            self.set_aside(key, trouble)
            self._pending[key] = None
        else:
            self._troubles.append(trouble)
        return trouble

    def audit(self) -> None:
        """Checks every value, so that damage is reported now and not on some later day."""
        for key in self.names():
            if self._reader_for(key):
                self.check(key)

    def set_aside(self, key: str, trouble: Trouble) -> None:
        """Copies a value's raw text to where the player can download it."""
        text = self.raw(key) or ""
        self._pending[f"{DAMAGED}{key}:{crc32(ascii(text).encode()):08x}"] = text
        self._troubles.append(trouble)

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = list(dict.fromkeys(self._troubles)), []
        return troubles

    def commit(self) -> bool:
        """Whether all that is pending reached storage. If not, the rest waits for the next try."""
        if self._try_all():
            return True
        if not self._discards:
            return False
        for key in sorted(self._discards, key=lambda key: self._pending[key] is not None):
            with suppress(StorageError):
                self._put(key, self._pending[key])
                del self._pending[key]
                self._discards.remove(key)
        return self._try_all()

    def _try_all(self) -> bool:
        changes = sorted(self._pending.items(), key=lambda change: change[1] is None)
        replaced: list[tuple[str, str | None]] = []
        try:
            for key, text in changes:
                old = self._stored(key) if len(changes) > 1 else None
                self._put(key, text)
                replaced.append((key, old))
        except StorageError:
            for key, old in reversed(replaced):
                with suppress(StorageError):
                    self._put(key, old)
            self._beneath = {key: self._stored(key) for key in self._pending}
            return False
        self._pending, self._beneath, self._discards = {}, {}, set()
        return True

    def yield_to_other_tabs(self) -> None:
        """Forgets an unsaved value once another tab has managed to save a later one."""
        for key in [key for key, old in self._beneath.items() if self._stored(key) != old]:
            del self._pending[key], self._beneath[key]
            self._discards.discard(key)

    def draft(self, storage: Storage | None = None) -> Store:
        """A copy to try changes on. They are simply dropped if they are not committed, or do not fit."""
        draft = Store(self.storage if storage is None else storage, self._reader_for)
        draft._pending, draft._decoded = dict(self._pending), self._decoded
        return draft

    def _decode(self, key: str, text: str) -> object:
        if key not in self._decoded or self._decoded[key][0] != text:
            try:
                reader = self._reader_for(key)
                value = reader(Fields.decode(text)) if reader else Trouble.DAMAGED
            except ValueError as error:
                value = Trouble.TOO_NEW if isinstance(error, TooNew) else Trouble.DAMAGED
            self._decoded[key] = text, value
        return self._decoded[key][1]

    def _stored(self, key: str) -> str | None:
        try:
            return self.storage.get(PREFIX + key)
        except StorageError:
            return None

    def _put(self, key: str, text: str | None) -> None:
        if text is None:
            self.storage.remove(PREFIX + key)
        else:
            self.storage.set(PREFIX + key, text)
