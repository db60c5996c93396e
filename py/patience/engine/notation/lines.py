"""Turns a file or a paste into numbered lines."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from ..errors import ParseError

MOST_BYTES = 64_000
"""The size limit of a position, which is seldom over 1 kB."""

LABEL = re.compile(r"[sw]|[rcft][0-9]{1,2}|redeals?")

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_QUOTING = re.compile(r"^(\s*>)+ ?")
_FENCE = re.compile(r"(```+|~~~+) ?\w*")
_RULER = re.compile(r"[-=_*][-=_*\s]{2,}")
_BEFORE_LABEL = re.compile(rf"\s(?=(?:{LABEL.pattern}):)", re.IGNORECASE)
_UTF_16_LINE_END = re.compile(rb"[\n\r]\0[^\0]")


class Line(NamedTuple):
    number: int
    text: str
    label: str | None
    """What comes before the first colon, in lower case, or None if there is no colon."""
    value: str
    """The rest, with its spacing, since a board shows its gaps that way."""

    @classmethod
    def of(cls, number: int, text: str) -> "Line":
        label, colon, value = text.partition(":")
        return cls(number, text, label.strip().lower(), value) if colon else cls(number, text, None, text)

    @property
    def typed_label(self) -> str:
        return self.text.partition(":")[0].strip()

    @property
    def blank(self) -> bool:
        return not self.text.replace(",", "").replace(";", "").strip()


def read_lines(content: str | bytes) -> list[Line]:
    """Leaves out mail quoting, rulers, code fences and chat below them. A blank line may be a pile."""
    if len(content) > MOST_BYTES or len(_encoded(content)) > MOST_BYTES:
        raise ParseError(f"this is too long for a position: the limit is {MOST_BYTES // 1000} kB")
    text = _INVISIBLE.sub("", content if isinstance(content, str) else _decoded(content))
    numbered = [(number, _QUOTING.sub("", line)) for number, line in enumerate(text.splitlines(), 1)]
    fences = [number for number, line in numbered if _FENCE.fullmatch(line.strip())]
    end = fences[1] if len(fences) == 2 else len(numbered)
    return [
        Line.of(number, part)
        for number, line in numbered
        if not _is_decoration(line.strip()) and (number <= end or ":" in line)
        for part in _parted(line.replace("`", ""))  # In a chat, a fence may share its line with the text.
    ]


def _parted(line: str) -> list[str]:
    """A one-line field runs a position's lines together. Prose may mention a pile or two."""
    parts = _BEFORE_LABEL.split(line)
    return parts if len(parts) > 3 else [line]


def _is_decoration(text: str) -> bool:
    return bool(_FENCE.fullmatch(text) or _RULER.fullmatch(text))


def _encoded(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


def _decoded(content: bytes) -> str:
    # The library goes by the first characters and takes them for ASCII, which a title need not be.
    plain = _UTF_16_LINE_END.search(content)
    encoding = json.detect_encoding(content[plain.start() // 2 * 2 :] if plain else content)
    for likely in (encoding, "cp1252") if encoding.startswith("utf-8") else (encoding,):
        with suppress(UnicodeDecodeError):
            return content.decode(likely)
    raise ParseError("this is not text, or is damaged: save the position as UTF-8")
