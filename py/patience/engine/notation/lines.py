"""Turns a file or a paste into the lines that say something."""

import codecs
import re
from typing import NamedTuple

from ..errors import ParseError

MOST_BYTES = 64_000
"""The size limit of a position, which is seldom over 1 kB."""

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_FENCE = re.compile(r"(```+|~~~+) ?\w*")
_RULER = re.compile(r"[-=_*][-=_*\s]{2,}")


class Line(NamedTuple):
    number: int
    text: str
    label: str | None
    """What comes before the first colon, in lower case, or None if there is no colon."""
    value: str
    """The rest, with its spacing, since a board shows its gaps that way."""

    @property
    def typed_label(self) -> str:
        return self.text.partition(":")[0].strip()


def read_lines(content: str | bytes) -> list[Line]:
    """Leaves out blank lines, rulers, code fences and chat below them, which all count in the numbering."""
    if len(content) > MOST_BYTES or len(_encoded(content)) > MOST_BYTES:
        raise ParseError(f"this is too long for a position: the limit is {MOST_BYTES // 1000} kB")
    text = content if isinstance(content, str) else _decoded(content)
    numbered = list(enumerate(_INVISIBLE.sub("", text).splitlines(), 1))
    fences = [number for number, line in numbered if _FENCE.fullmatch(line.strip())]
    end = fences[1] if len(fences) == 2 else len(numbered)
    lines = (_line(number, line) for number, line in numbered if not _is_decoration(line.strip()))
    return [line for line in lines if line.number <= end or line.label is not None]


def _line(number: int, text: str) -> Line:
    text = text.replace("`", "")  # In a chat, a fence may share its line with the text.
    label, colon, value = text.partition(":")
    return Line(number, text, label.strip().lower(), value) if colon else Line(number, text, None, text)


def _is_decoration(text: str) -> bool:
    return not text.strip("`,; \t") or bool(_FENCE.fullmatch(text) or _RULER.fullmatch(text))


def _encoded(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


def _decoded(content: bytes) -> str:
    for encoding in _likely_encodings(content):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise ParseError("this is not text, or is damaged: save the position as UTF-8")


def _likely_encodings(content: bytes) -> list[str]:
    for encoding, marks in _BYTE_ORDER_MARKS.items():
        if content.startswith(marks):
            return [encoding]
    # Most of a position is ASCII, which UTF-16 pads with zeros on one side.
    before, after = content[::2].count(0), content[1::2].count(0)
    if max(before, after) > len(content) / 8:
        return ["utf-16-be" if before > after else "utf-16-le"]
    return ["utf-8", "cp1252"]
