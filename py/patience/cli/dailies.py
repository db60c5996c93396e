"""Fill the lists of daily deals. No deal in them is ever changed, so it can be stopped and run again."""

import re
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from patience.adviser.view import view_of
from patience.deals.daily_lists import FORTNIGHT, LISTED_DAYS, LISTS, DailyList, lists_text, read_lists
from patience.deals.finder import Finder
from patience.deals.grades import Grade
from patience.deals.trial import Trial
from patience.engine.errors import ParseError
from patience.engine.variant import Variant
from patience.search.work import finished

_FIRST_NUMBER = 600_001
"""Well clear of the bank's numbers, and of the featured deal's."""
_GENTLE: tuple[Grade, ...] = ("easy", "medium")
_LIST = re.compile(r"\w.*(\s[1-9][0-9]{0,8}[em])*")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--file", type=Path, default=LISTS, help="the lists, each headed by a game and its options")
    add("--days", type=int, default=LISTED_DAYS, metavar="N", help="the length of a full list")


def run(arguments: Namespace) -> None:
    file, days = arguments.file, arguments.days
    text = file.read_text(encoding="ascii", errors="replace").strip()
    if not all(map(_LIST.fullmatch, text.split("\n\n"))):
        raise ParseError(f"{file} does not hold lists of daily deals")
    lists = read_lists(text)
    while len((shortest := min(lists.values(), key=lambda each: len(each.entries))).entries) < days:
        _extend(shortest, min(FORTNIGHT, days - len(shortest.entries)))
        draft = file.with_suffix(".tmp")
        draft.write_text(lists_text(lists), encoding="ascii")
        draft.replace(file)
        print(f"{shortest.heading}: {len(shortest.entries)} of {days}", flush=True)


def _extend(listed: DailyList, days: int) -> None:
    variant = listed.variant
    numbers = count(listed.deal(-1).number + 1 if listed.entries else _FIRST_NUMBER)
    graded = _tested if view_of(variant.deal(1)).unseen else _ranked
    for number, grade in islice(graded(variant, numbers), days):
        listed.add(number, grade)


def _tested(variant: Variant, numbers: Iterator[int]) -> Iterator[tuple[int, Grade]]:
    """Every deal that passes the test of either grade. None is merely the nearest."""
    for number in numbers:
        trial = Trial(variant, number)
        if grade := next((grade for grade in _GENTLE if finished(trial.deserves(grade))), None):
            yield number, grade


def _ranked(variant: Variant, numbers: Iterator[int]) -> Iterator[tuple[int, Grade]]:
    """Where nothing is hidden, a grade is a rank: these are the easier two thirds of a batch."""
    finder, share = Finder(variant, numbers, time.process_time), FORTNIGHT // len(_GENTLE)
    found = {grade: finished(finder.find(grade, 0, share, share)) for grade in _GENTLE}
    yield from sorted((trial.number, grade) for grade, trials in found.items() for trial in trials)
