"""Reads stored JSON without trusting it."""

import json
import re
from collections.abc import Collection
from itertools import accumulate
from typing import TypeVar

from patience.language import msg

FORMAT = 2
"""The version of everything stored. docs/storage.md says what a change to it must bring."""
_STILL_FORMAT_1 = ("deal", "current", "last", "match", "daily", "dailies")
"""Format 1's readers can read these, so a tab of an older release that is still open goes on saving them."""

_DEEPEST = 20
_NOT_NESTING = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++')
_NOT_OF_KIND = {
    # Translators: Why a backup is damaged. {name} is a field of its JSON.
    str: msg('"{name}" is missing or is not text'),
    bool: msg('"{name}" is missing or is not true or false'),
    int: msg('"{name}" is missing or is not a whole number'),
    dict: msg('"{name}" is missing or is not an object'),
    list: msg('"{name}" is missing or is not a list'),
}

T = TypeVar("T")
Word = TypeVar("Word", bound=str)


class Damaged(ValueError):
    """A stored value cannot be read."""


class TooNew(ValueError):
    """A stored value was written by a later version."""


class Fields:
    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise Damaged(msg("it is not a JSON object"))
        self._data: dict[str, object] = data

    @classmethod
    def decode(cls, text: str) -> "Fields":
        try:
            data = read_json(text)
        except ValueError:
            raise Damaged(msg("it is not a JSON object")) from None
        return cls.versioned(data)

    @classmethod
    def versioned(cls, data: object) -> "Fields":
        fields = cls(data)
        if fields.whole("format", least=1) > FORMAT:
            raise TooNew("it comes from a newer version of Patience")
        return fields

    def __contains__(self, name: str) -> bool:
        return self._data.get(name) is not None

    def names(self) -> list[str]:
        return list(self._data)

    def raw(self, name: str) -> object:
        """For another reader to check."""
        return self._data.get(name)

    def text(self, name: str, longest: int = 2**53) -> str:
        if len(text := self._typed(name, str)) > longest:
            raise Damaged(msg('"{name}" is too long', name=name))
        return text

    def flag(self, name: str) -> bool:
        return self._typed(name, bool)

    def whole(self, name: str, least: int = 0, most: int = 2**53) -> int:
        value = self._typed(name, int)
        if not least <= value <= most:
            raise Damaged(msg('"{name}" is out of range', name=name))
        return value

    def choice(self, name: str, choices: Collection[Word]) -> Word:
        text = self.text(name)
        for choice in choices:
            if choice == text:
                return choice
        raise Damaged(msg('"{name}" has an unknown value', name=name))

    def section(self, name: str) -> "Fields":
        return Fields(self._typed(name, dict))

    def items(self, name: str, kind: type[T]) -> list[T]:
        values = self._typed(name, list)
        if any(type(value) is not kind for value in values):
            raise Damaged(msg('"{name}" has an entry of the wrong kind', name=name))
        return values

    def _typed(self, name: str, kind: type[T]) -> T:
        value = self._data.get(name)
        if type(value) is not kind:
            raise Damaged(_NOT_OF_KIND[kind].fill(name=name))
        assert isinstance(value, kind)
        return value


def read_json(text: str) -> object:
    """Raises ValueError. Deep nesting is refused unread, since it would end Pyodide with no exception."""
    if text.count("{") + text.count("[") > _DEEPEST:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _NOT_NESTING.sub("", text))
        if any(depth > _DEEPEST for depth in depths):
            raise Damaged(msg("it is nested too deeply"))
    return json.loads(text)


def encode(key: str, data: dict[str, object]) -> str:
    oldest = 1 if key.partition(":")[0] in _STILL_FORMAT_1 else FORMAT
    return json.dumps({"format": oldest, **data}, separators=(",", ":"))
