"""Walks a large JSON object a member at a time, so that no step takes long."""

import json
import re
from collections.abc import Iterator

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_SPACE = re.compile(r"[ \t\r\n]*+")
_NAME = re.compile(_STRING)
_SCALAR = re.compile(rf"{_STRING}|[\w.+-]++")
_TO_BRACKET = re.compile(rf'(?:[^][{{}}"]++|{_STRING})*+([][{{}}])')
_MOST_BRACKETS, _DEEPEST = 10_000, 20


class Scanner:
    """Each method raises ValueError where the text is not JSON."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    @property
    def share(self) -> float:
        """How much of the text has been passed."""
        return self._at / len(self._text)

    def names(self) -> Iterator[str]:
        """Those of the object that comes next. After each, take its `value` or its own `names`."""
        self._expect("{")
        more = not self._take("}")
        while more:
            name = json.loads(self._match(_NAME)[0])
            self._expect(":")
            yield name
            if not (more := self._take(",")):
                self._expect("}")

    def value(self) -> str:
        """The text of the value that comes next, which has yet to be checked."""
        if not (self._take("{") or self._take("[")):
            return self._match(_SCALAR)[0]
        start, depth = self._at - 1, 1
        for _ in range(_MOST_BRACKETS):
            depth += 1 if self._match(_TO_BRACKET)[1] in "[{" else -1
            if not depth:
                return self._text[start : self._at]
            if depth > _DEEPEST:
                break
        raise ValueError("a value has too many parts")

    def finish(self) -> None:
        self._match(_SPACE)
        if self._at < len(self._text):
            raise ValueError("there is more after the end")

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        space = _SPACE.match(self._text, self._at)
        if not space or not (found := pattern.match(self._text, space.end())):
            raise ValueError("it is not JSON")
        self._at = found.end()
        return found

    def _take(self, mark: str) -> bool:
        self._match(_SPACE)
        found = self._text.startswith(mark, self._at)
        self._at += found
        return found

    def _expect(self, mark: str) -> None:
        if not self._take(mark):
            raise ValueError(f"{mark} is missing")
