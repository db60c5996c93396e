"""Turns a link's values into letters and digits that no chat app alters, and back."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from contextlib import contextmanager

from patience.engine.errors import ParseError
from patience.language import msg
from patience.storage.fields import Fields, read_json

_FORMAT = 1
MOST_LETTERS, _MOST_UNPACKED = 12_000, 64_000
_ADDED_BY_APPS = re.compile(r"[\s>=\-\xad\u200b-\u200f\u2060\ufeff]+")
"""What may come between two letters when a long link is wrapped or quoted."""


class BadLink(ParseError):
    """Its cause is a whole sentence."""


def sealed(values: list[object]) -> str:
    text = json.dumps([_FORMAT, *values], separators=(",", ":"))
    return b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unsealed(text: str, names: str) -> Fields:
    """The values under these names. They know their own end, so whatever follows it is ignored."""
    letters = re.split("[^A-Z2-7]", _ADDED_BY_APPS.sub("", text).upper(), maxsplit=1)[0]
    if len(letters) > MOST_LETTERS:
        raise BadLink(msg("That link is far too long to be one of ours."))
    packed = b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    with checking():
        inflater = zlib.decompressobj()
        content = inflater.decompress(packed, _MOST_UNPACKED)
        if len(content) == _MOST_UNPACKED:
            raise BadLink(msg("That link unpacks to far more than a game needs."))
        if not inflater.eof:
            raise BadLink(msg("That link is incomplete: its end is cut off."))
        values = read_json(content.decode())
        fields = named(values, f"format {names}")
        if fields.whole("format") > _FORMAT:
            raise BadLink(msg("That link comes from a newer version of Patience, so update this one first."))
    return fields


def named(values: object, names: str) -> Fields:
    """A link saves room by giving its values in order, with no names."""
    return Fields(dict(zip(names.split(), values, strict=False)) if isinstance(values, list) else None)


@contextmanager
def checking() -> Iterator[None]:
    try:
        yield
    except BadLink:
        raise
    except (ValueError, zlib.error):
        raise BadLink(msg("That link is damaged or has been altered. Ask for it again.")) from None
