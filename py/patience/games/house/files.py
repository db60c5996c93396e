"""Reads and writes rules files."""

import json
import re
import tomllib
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from patience.engine.errors import ParseError
from patience.engine.notation.lines import decoded
from patience.language import msg

from .keys import Settings, checked

MOST_BYTES = 16 * 1024
_MOST_BRACKETS = 100
"""Deep nesting is refused unread, since it would end Pyodide with no exception."""
_STRAIGHTENED = str.maketrans("“”„\xa0", '""" ')
_FLAG = re.compile(r"(?<==)\s*(true|false)\b", re.IGNORECASE)


class NotToml(ParseError):
    """Its cause quotes the parser, which has only English. So the page gives `in_full` instead."""

    def __init__(self, complaint: str, text: str) -> None:
        super().__init__(f'this is not a rules file, whose lines look like name = "My game": {complaint}')
        place = re.search(r"at line (\d+)", complaint)
        self.in_full = msg(
            'Line {line} cannot be read. The lines of a rules file look like name = "My game".',
            line=place[1] if place else str(len(text.splitlines())),
        )


def read_rules(content: str | bytes) -> Settings:
    """Raises ParseError."""
    if len(content if isinstance(content, bytes) else content.encode(errors="replace")) > MOST_BYTES:
        raise ParseError(
            msg("this is too long for a rules file: the limit is {size} kB", size=MOST_BYTES // 1024)
        )
    text = "\n".join(decoded(content).splitlines())
    if (
        max(text.count("[") + text.count("{"), *(line.count(".") for line in text.split("\n")))
        > _MOST_BRACKETS
    ):
        raise ParseError(msg("this is not a rules file: it is nested too deeply"))
    try:
        return checked(_entries(_toml(text)))
    except tomllib.TOMLDecodeError as error:
        raise NotToml(str(error), text) from None


def _toml(text: str) -> dict[str, Any]:
    """TOML as it stands, or else as a person or a word processor has written it."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_FLAG.sub(lambda flag: flag[0].lower(), text.translate(_STRAIGHTENED)))


def _entries(table: dict[str, Any], within: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, dict) and not within and name.lower() not in ("name", "like"):
            yield from _entries(value, f"{name}.")
        else:
            yield within + name, value


def rules_text(settings: Settings) -> str:
    blocks = []
    for table, keys in groupby(settings, lambda key: key.rpartition(".")[0]):
        lines = [
            f"{key.rpartition('.')[2]} = {json.dumps(settings[key], ensure_ascii=False)}" for key in keys
        ]
        blocks.append("\n".join([f"[{table}]"] * bool(table) + lines))
    return "\n\n".join(blocks) + "\n"
