"""Which daily deals have been won, and the streak.

`daily:DATE` is the featured deal won on its day. Every other win is on its month's page, `dailies:MONTH`.
`streak:DATE` counts the days from then that were kept on another device.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from patience.deals.dailies import FEATURED, days_of, which_daily
from patience.games import GAMES
from patience.language import msg
from patience.play.attempt import Attempt

from .fields import Damaged, Fields
from .saved_games import ID_SCATTER
from .store import Store

_GRACE = 3600
"""The seconds past midnight in which a deal that was dealt on its day may still be finished on it."""


class DailyWin(NamedTuple):
    seconds: int
    moves: int
    helped: bool
    late: bool = False
    """Won after its day, which fills the calendar but keeps no streak."""


Page = Mapping[date, Mapping[str, DailyWin]]
"""A month's wins, by day and series."""


class Dailies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, attempt: Attempt, now: float) -> None:
        if not attempt.daily or attempt.outcome != "won" or attempt.watched:
            return
        if daily := which_daily(attempt.daily, attempt.variant, attempt.number):
            late = _is_late(daily.day, attempt.id, now)
            win = DailyWin(int(attempt.seconds), attempt.history.now.total, attempt.helped, late)
            self.offer({daily.day: {daily.series: win}})

    def offer(self, wins: Page) -> int:
        """Keeps each deal's first win, unless that was late and this one is not. Counts those kept."""
        kept = 0
        pages: dict[str, dict[date, Mapping[str, DailyWin]]] = {}
        for day, of_day in wins.items():
            known = self.wins_on(day)
            for series, win in of_day.items():
                if series in known and (win.late or not known[series].late):
                    continue
                kept += 1
                if series == FEATURED and not win.late:
                    self._store.write(f"daily:{day}", _written(win))
                else:
                    page = pages.get(_page_key(day)) or dict(self._page(day))
                    page[day] = {**page.get(day, {}), series: win}
                    pages[_page_key(day)] = page
        for key, page in pages.items():
            days = {str(day.day): {name: _written(won) for name, won in page[day].items()} for day in page}
            self._store.write(key, {"days": days})
        return kept

    def wins_on(self, day: date) -> dict[str, DailyWin]:
        """By series."""
        featured = self._store.read(f"daily:{day}")
        return {**self._page(day).get(day, {}), **({FEATURED: featured} if featured else {})}

    def __contains__(self, day: object) -> bool:
        """Whether any of a day's deals was won on that day."""
        return isinstance(day, date) and any(not win.late for win in self.wins_on(day).values())

    def streak(self, today: date) -> int:
        """Today's being open does not end it, and a player who has travelled west may have won tomorrow."""
        return max(self._lengths_up_to(range(today.toordinal() - 1, today.toordinal() + 2)), default=0)

    def streak_up_to(self, day: date) -> int:
        return max(self._lengths_up_to([day.toordinal()]), default=0)

    def best_streak(self) -> int:
        return max(map(len, self._streaks()), default=0)

    def last_streak(self) -> tuple[date, int]:
        """Its first day and its length. It may have ended."""
        last = max(self._streaks(), key=lambda days: days.start, default=range(1, 1))
        return date.fromordinal(last.start), len(last)

    def take_streak(self, first: date, length: int) -> bool:
        """Notes days that were kept on another device, whose wins have not come. Says whether any is new."""
        start = first.toordinal()
        if not length or any(start in days and start + length <= days.stop for days in self._streaks()):
            return False
        self._store.write(f"streak:{first}", {"days": length})
        return True

    def _lengths_up_to(self, ends: Sequence[int]) -> Iterator[int]:
        return (end - days.start + 1 for days in self._streaks() for end in ends if end in days)

    def _streaks(self) -> list[range]:
        """Each unbroken run of days that were kept, as ordinals."""
        pieces = [(day.toordinal(), 1) for day in self._kept_days()]
        pieces += [
            (date.fromisoformat(key.partition(":")[2]).toordinal(), length)
            for key in self._store.names("streak:")
            if (length := self._store.read(key))
        ]
        runs: list[range] = []
        for start, length in sorted(pieces):
            joined = runs.pop() if runs and start <= runs[-1].stop else range(start, start)
            runs.append(range(joined.start, max(joined.stop, start + length)))
        return runs

    def _kept_days(self) -> set[date]:
        """As `in` would find them, but reading each page only once."""
        kept = set()
        for key in self._store.names("dail"):
            kind, _, subject = key.partition(":")
            if value := self._store.read(key):
                if kind == "daily":
                    kept.add(date.fromisoformat(subject))
                else:
                    kept |= {day for day, wins in value.items() if not all(w.late for w in wins.values())}
        return kept

    def _page(self, day: date) -> Page:
        return self._store.read(_page_key(day)) or {}


def _is_late(day: date, attempt_id: int, now: float) -> bool:
    dealt = max(attempt_id - ID_SCATTER, 0) / 1000
    return date.fromtimestamp(min(now, max(dealt, now - _GRACE))) > day


def _page_key(day: date) -> str:
    return f"dailies:{day.isoformat()[:7]}"


def _written(win: DailyWin) -> dict[str, object]:
    return {name: value for name, value in win._asdict().items() if name != "late" or value}


def read_month(text: str) -> date:
    """The first day of a month such as `2027-01`."""
    first = date.fromisoformat(f"{text}-01")
    if _page_key(first) != f"dailies:{text}":
        raise Damaged(msg("the month is not written in the usual way"))
    return first


def read_daily_win(_: object, fields: Fields) -> DailyWin:
    return DailyWin(fields.whole("seconds"), fields.whole("moves"), fields.flag("helped"))


def read_page(month: date, fields: Fields) -> Page:
    days, dates = fields.section("days"), {str(day.day): day for day in days_of(month)}
    if not set(days.names()) <= set(dates):
        raise Damaged(msg("its month has no such day"))
    return {dates[name]: _read_day(days.section(name)) for name in days.names()}


def _read_day(fields: Fields) -> dict[str, DailyWin]:
    wins = {}
    for series in fields.names():
        if series != FEATURED and series not in GAMES:
            raise Damaged(msg("it names an unknown game"))
        win = fields.section(series)
        wins[series] = read_daily_win(series, win)._replace(late="late" in win and win.flag("late"))
    return wins
