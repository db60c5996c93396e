"""Fill the bank of winnable deals. Deals already there are kept, so it can be stopped and run again."""

import time
from argparse import ArgumentParser, Namespace
from itertools import chain, count
from typing import NamedTuple

from patience.census import in_parallel
from patience.cli import values
from patience.deals.bank import BANK, ByGrade, bank_text, read_grades
from patience.deals.finder import Finder
from patience.deals.grades import GRADES, Grade
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES
from patience.search.work import finished

_FIRST_BANKED = 10_001
_PLENTY = 135
_ORDER = (None, "easy", "hard", "medium")
"""The two ends have first choice of the nearest deals."""


class Gap(NamedTuple):
    variant: Variant
    dropped: list[int]
    """These are tried first, as they are known to be winnable."""
    first: int
    wanted: dict[Grade | None, tuple[int, int]]
    """The least and the most to add to each grade."""
    seconds: float


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="*", metavar="GAME", help='a game, or one set of options: "klondike passes=3"')
    add("--deals", type=int, default=60, metavar="N", help="the least for each game and set of options")
    add("--seconds", type=values.seconds, default=4, metavar="S", help="of search for each grade")
    add("--grades", nargs="+", choices=GRADES, default=GRADES, help="the grades to fill")
    add("--afresh", action="store_true", help="replace the deals that those grades have")
    add("--jobs", type=values.count, metavar="N", help="processes; by default one for each core")


def run(arguments: Namespace) -> None:
    BANK.touch()
    text = BANK.read_text(encoding="ascii")
    bank = {variant: read_grades(text, variant) for game in GAMES.values() for variant in game.variants()}
    chosen = dict.fromkeys(variant for name in arguments.words or GAMES for variant in _named(name))
    gaps = [gap for variant in chosen if (gap := _gap(variant, bank[variant], arguments)).wanted]
    for gap, (found, remarks) in in_parallel(_find, gaps, arguments.jobs):
        by_grade = bank[gap.variant]
        for grade, numbers in found.items():
            by_grade[grade] = numbers if arguments.afresh else by_grade[grade] + numbers
        draft = BANK.with_suffix(".tmp")
        draft.write_text(bank_text(bank), encoding="ascii")
        draft.replace(BANK)
        print(f"{gap.variant}: added {', '.join(remarks)}", flush=True)


def _named(name: str) -> list[Variant]:
    return list(GAMES[name].variants()) if name in GAMES else [read_variant(name, GAMES)]


def _gap(variant: Variant, by_grade: ByGrade, arguments: Namespace) -> Gap:
    least, most = (-(-deals // len(by_grade)) for deals in (arguments.deals, max(arguments.deals, _PLENTY)))
    grades = [grade for grade in by_grade if grade in (None, *arguments.grades)]
    dropped = sorted(number for grade in grades for number in by_grade[grade] if arguments.afresh)
    kept = {grade: 0 if arguments.afresh else len(by_grade[grade]) for grade in grades}
    wanted = {grade: (least - size, most - size) for grade, size in kept.items() if size < least}
    first = max((number + 1 for numbers in by_grade.values() for number in numbers), default=_FIRST_BANKED)
    return Gap(variant, dropped, first, wanted, arguments.seconds)


def _find(gap: Gap) -> tuple[ByGrade, list[str]]:
    found: ByGrade = {}
    remarks, finder = [], Finder(gap.variant, chain(gap.dropped, count(gap.first)), time.process_time)
    for grade in sorted(gap.wanted, key=_ORDER.index):
        began, stand_ins = time.process_time(), finder.stand_ins
        trials = finished(finder.find(grade, gap.seconds, *gap.wanted[grade]))
        found[grade] = [trial.number for trial in trials]
        nearest = f"{finder.stand_ins - stand_ins} only the nearest, " * (finder.stand_ins > stand_ins)
        remarks.append(f"{len(trials)} {grade or 'ungraded'} ({nearest}{time.process_time() - began:.0f} s)")
    return found, remarks
