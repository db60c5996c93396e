"""A month of daily deals as a calendar, under the streak. Its days are radio buttons."""

from collections.abc import Mapping
from datetime import date, timedelta

from patience.app.dialogs import Calendar
from patience.app.intents import PickDay
from patience.deals.dailies import dailies_on, days_of, earliest_day
from patience.present.markup import Markup, tag
from patience.present.wiring import named, sends
from patience.storage.dailies import DailyWin

_WEEKDAYS = "MTWTFSS"
_MARKS = {"kept": "On the day", "late": "Caught up", "all": "All won"}


def month_view(calendar: Calendar, today: date, *, won_today: bool) -> Markup:
    picked = calendar.day
    days = days_of(picked)
    before, after = days[0] - timedelta(1), days[-1] + timedelta(1)
    head = tag(
        "div",
        _turn("earlier", "Previous month", before if before >= earliest_day(today) else None),
        tag("h3", f"{picked:%B} {picked.year}", id="month-name"),
        _turn("later", "Next month", min(days_of(after)[-1], today) if after <= today else None),
        class_="month-head",
    )
    grid = tag(
        "div",
        (tag("span", initial, aria_hidden="true") for initial in _WEEKDAYS),
        (tag("span") for _ in range(days[0].weekday())),
        (_day(calendar.wins[day], day, picked, today) for day in days),
        role="radiogroup",
        aria_labelledby="month-name",
        class_="days",
        data_change=named(PickDay),
    )
    key = tag("p", (tag("span", words, class_=mark) for mark, words in _MARKS.items()), aria_hidden="true")
    streak = _streak(calendar.streak, calendar.best_streak, won_today=won_today)
    return tag("div", streak, head, _medal(calendar, today), grid, key, class_="month")


def _medal(calendar: Calendar, today: date) -> Markup | None:
    """A win for every day of the month earns one. It is gold if each came on its day."""
    days = [wins for day, wins in calendar.wins.items() if day >= earliest_day(today)]
    if not all(days):
        won = sum(map(bool, days))
        return tag("div", f"{won} of {len(days)} days towards this month’s medal", class_="medal")
    if all(any(not win.late for win in wins.values()) for wins in days):
        return tag("div", "Gold medal: a win on every day", class_="medal gold")
    return tag("div", "Silver medal: every day won or caught up", class_="medal silver")


def _streak(days: int, best: int, *, won_today: bool) -> Markup:
    title = f"{days}-day streak" if days else "No streak"
    if not won_today:
        remark = f"Win one today to {'keep it' if days else 'start'}"
    else:
        remark = f"Your best is {best}" if best > days else "Your best yet" if days > 1 else "Back tomorrow?"
    return tag("div", tag("b", title), " ", tag("small", remark), class_="streak")


def _turn(way: str, label: str, day: date | None) -> Markup:
    """At either end it is not `disabled`, which would drop the keyboard's focus."""
    return tag(
        "button",
        type="button",
        id=f"month-{way}",
        aria_label=label,
        aria_disabled=None if day else "true",
        **sends(PickDay(day)) if day else {},
    )


def _day(wins: Mapping[str, DailyWin], day: date, picked: date, today: date) -> Markup:
    offered = len(dailies_on(day))
    words, marks = [f"{day:%A} {day.day} {day:%B}"], []
    if wins:
        late = all(win.late for win in wins.values())
        words += [f"{len(wins)} of {offered} won", *["caught up"] * late]
        marks = ["late" if late else "kept", *["all"] * (len(wins) >= offered)]
    choice = tag(
        "input",
        type="radio",
        id=f"day-{day.day}",
        name="day",
        value=str(day),
        checked=day == picked,
        disabled=day > today,
        aria_label=", ".join(words),
        aria_current="date" if day == today else None,
    )
    return tag("label", choice, tag("span", str(day.day), class_=" ".join(marks) or None))
