"""The winnable deals that ship with the app. `bank.txt` has their numbers, by game, options and grade."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import deal

from .grades import GRADES, Grade, grades_of

BANK = Path(__file__).with_name("bank.txt")
_UNGRADED = "any"

ByGrade: TypeAlias = dict[Grade | None, list[int]]


def winnable_deals(game: str | Game, grade: Grade | None = None, **options: str | int) -> list[int]:
    """The numbers of the bank's deals of one grade, or of all. Raises ValueError for an unknown name."""
    if grade not in (None, *GRADES):
        raise ValueError(f'unknown grade "{grade}"; the grades are {", ".join(GRADES)}')
    by_grade = banked(deal(game, 1, **options).variant)
    return sorted(number for each, numbers in by_grade.items() if grade in (None, each) for number in numbers)


@cache
def banked(variant: Variant) -> ByGrade:
    return read_grades(BANK.read_text(encoding="ascii"), variant)


def read_grades(text: str, variant: Variant) -> ByGrade:
    section = next((each for each in text.split("\n\n") if each.startswith(f"{variant}\n")), "")
    rows = {name: numbers for name, *numbers in map(str.split, section.splitlines()[1:])}
    return {grade: list(map(int, rows.get(grade or _UNGRADED, ()))) for grade in grades_of(variant)}


def bank_text(bank: Mapping[Variant, ByGrade]) -> str:
    def section(variant: Variant) -> str:
        rows = ([grade or _UNGRADED, *map(str, sorted(numbers))] for grade, numbers in bank[variant].items())
        return "".join(f"{line}\n" for line in [variant, *map(" ".join, rows)])

    return "\n".join(map(section, bank))
