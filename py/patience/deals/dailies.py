"""A day's deals: one from each daily list, and the featured game's, which goes round the catalogue."""

from datetime import date
from typing import NamedTuple

from patience.engine.variant import Variant

from .daily import FIRST_DAY, daily_deal
from .daily_lists import daily_lists
from .proved import Proved

FEATURED = "featured"


class Daily(NamedTuple):
    day: date
    series: str = FEATURED
    """That, or the id of a game with a list."""

    def __str__(self) -> str:
        return f"{self.day}:{self.series}"

    @classmethod
    def read(cls, text: str) -> "Daily":
        day, _, series = text.partition(":")
        return cls(date.fromisoformat(day), series)

    @property
    def deal(self) -> Proved:
        if self.series == FEATURED:
            return daily_deal(self.day)
        return daily_lists()[self.series].deal((self.day - FIRST_DAY).days)

    def is_of(self, variant: Variant, number: int | None) -> bool:
        return self.series in (FEATURED, variant.game.id) and self.deal[:2] == (variant, number)


def dailies_on(day: date) -> list[Daily]:
    return [Daily(day, series) for series in (*daily_lists(), FEATURED)]


def which_daily(day: date, variant: Variant, number: int | None) -> Daily | None:
    return next((daily for daily in dailies_on(day) if daily.is_of(variant, number)), None)


def earliest_day(today: date) -> date:
    """The first that can be caught up on. A clock that is set before the lists begin still has its month."""
    return min(FIRST_DAY, today.replace(day=1))


def days_of(month: date) -> list[date]:
    """Every day of the month that a date is in."""
    first = month.replace(day=1)
    length = 31 if first.month == 12 else (first.replace(month=first.month + 1) - first).days
    return [first.replace(day=day) for day in range(1, length + 1)]
