"""The featured daily deal. `daily.txt` has one line a day, and its games and numbers never change."""

from datetime import date
from functools import cache
from pathlib import Path

from patience.games import GAMES

from .proved import Proved

DAILY = Path(__file__).with_name("daily.txt")
FIRST_DAY = date(2026, 12, 1)
DAYS = 780
"""After this many days the list starts again."""


def daily_deal(day: date) -> Proved:
    line = _lines()[(day - FIRST_DAY).days % DAYS]
    game, _, rest = line.partition(" ")
    return Proved.read(GAMES[game].variant(), rest)


@cache
def _lines() -> list[str]:
    return DAILY.read_text(encoding="ascii").splitlines()
