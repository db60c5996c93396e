"""Which days' deals have been won.

Each day has a key of its own, so two tabs or two devices simply add up.
"""

from datetime import date
from typing import NamedTuple

from patience.play.attempt import Attempt

from .fields import Fields
from .store import Store


class DailyWin(NamedTuple):
    seconds: int
    moves: int
    helped: bool


class Dailies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, attempt: Attempt) -> None:
        """Keeps the first win of a day's deal."""
        if (
            attempt.daily
            and attempt.outcome == "won"
            and not attempt.watched
            and not self.win_on(attempt.daily)
        ):
            win = DailyWin(int(attempt.seconds), attempt.history.now.total, attempt.helped)
            self._store.write(f"daily:{attempt.daily}", win._asdict())

    def win_on(self, day: date) -> DailyWin | None:
        win: DailyWin | None = self._store.read(f"daily:{day}")
        return win

    def __contains__(self, day: object) -> bool:
        return isinstance(day, date) and self.win_on(day) is not None


def read_daily_win(_: date, fields: Fields) -> DailyWin:
    return DailyWin(fields.whole("seconds"), fields.whole("moves"), fields.flag("helped"))
