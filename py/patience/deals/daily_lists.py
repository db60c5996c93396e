"""The games that have a deal every day. `daily_lists.txt` names them and lists their deals, for good.

A list is a heading, the game with its options, and then a number for each day with its grade's initial.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES

from .grades import GRADES, Grade
from .proved import Proved

LISTS = Path(__file__).with_name("daily_lists.txt")
LISTED_DAYS = 784
"""After this many days each list starts again."""
FORTNIGHT = 14
"""The deals on a line."""


class DailyList(NamedTuple):
    heading: str
    entries: list[str]

    @property
    def variant(self) -> Variant:
        return read_variant(self.heading, GAMES)

    def deal(self, place: int) -> Proved:
        """Without its line, which the worker finds again."""
        entry = self.entries[place % len(self.entries)]
        grade = next(grade for grade in GRADES if grade[0] == entry[-1])
        return Proved.of(self.variant, int(entry[:-1]), grade)

    def add(self, number: int, grade: Grade) -> None:
        self.entries.append(f"{number}{grade[0]}")


@cache
def daily_lists() -> dict[str, DailyList]:
    """By the game's id."""
    return read_lists(LISTS.read_text(encoding="ascii"))


def read_lists(text: str) -> dict[str, DailyList]:
    sections = (section.partition("\n") for section in text.split("\n\n"))
    return {heading.split()[0]: DailyList(heading, entries.split()) for heading, _, entries in sections}


def lists_text(lists: Mapping[str, DailyList]) -> str:
    def section(heading: str, entries: list[str]) -> str:
        rows = (" ".join(entries[start : start + FORTNIGHT]) for start in range(0, len(entries), FORTNIGHT))
        return "".join(f"{line}\n" for line in [heading, *rows])

    return "\n".join(section(*each) for each in lists.values())
