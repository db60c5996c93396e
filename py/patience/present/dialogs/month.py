"""A month of daily deals as a calendar, under the streak. Its days are radio buttons."""

from collections.abc import Mapping
from datetime import date, timedelta

from patience.app.dialogs import Calendar
from patience.app.intents import PickDay
from patience.deals.dailies import dailies_on, days_of, earliest_day
from patience.language import (
    day,
    msg,
    plural,
    series,
    spoken,
    term,
)
from patience.present.markup import Markup, tag
from patience.present.wiring import named, sends
from patience.present.words.figures import long_day_name, streak_name
from patience.storage.dailies import DailyWin

_MARKS = {
    "kept": term("daily win", "On the day"),
    # Translators: The day's deal was won on a later day.
    "late": term("daily win", "Caught up"),
    "all": term("daily win", "All won"),
}


def month_view(calendar: Calendar, today: date, *, won_today: bool) -> Markup:
    picked = calendar.day
    days = days_of(picked)
    before, after = days[0] - timedelta(1), days[-1] + timedelta(1)
    blanks = (days[0].weekday() - spoken().first_weekday) % 7
    head = tag(
        "div",
        _turn("earlier", msg("Previous month"), before if before >= earliest_day(today) else None),
        tag("h3", day(picked, "month"), id="month-name"),
        _turn("later", msg("Next month"), min(days_of(after)[-1], today) if after <= today else None),
        class_="month-head",
    )
    grid = tag(
        "div",
        (
            tag("span", day(days[0] + timedelta(place - blanks), "column"), aria_hidden="true")
            for place in range(7)
        ),
        (tag("span") for _ in range(blanks)),
        (_day(calendar.wins[each], each, picked, today) for each in days),
        role="radiogroup",
        aria_labelledby="month-name",
        class_="days",
        data_change=named(PickDay),
    )
    key = tag("p", (tag("span", words, class_=mark) for mark, words in _MARKS.items()), aria_hidden="true")
    streak = _streak(calendar.streak, calendar.best_streak, won_today=won_today)
    return tag("div", streak, head, _medal(calendar, today), grid, key, class_="month")


def dailies_won(won: int, offered: int) -> str:
    return term("daily deals", "{won} of {offered} won", won=won, offered=offered)


def _medal(calendar: Calendar, today: date) -> Markup | None:
    """A win for every day of the month earns one. It is gold if each came on its day."""
    days = [wins for when, wins in calendar.wins.items() if when >= earliest_day(today)]
    if not all(days):
        won = sum(map(bool, days))
        words = plural(
            "{won} of {count} day towards this month’s medal",
            "{won} of {count} days towards this month’s medal",
            won=won,
            count=len(days),
        )
        return tag("div", words, class_="medal")
    if all(any(not win.late for win in wins.values()) for wins in days):
        return tag("div", msg("Gold medal: a win on every day"), class_="medal gold")
    return tag("div", msg("Silver medal: every day won or caught up"), class_="medal silver")


def _streak(days: int, best: int, *, won_today: bool) -> Markup:
    title = streak_name(days) if days else msg("No streak")
    if not won_today:
        remark = (
            term("streak", "Win one today to keep it") if days else term("streak", "Win one today to start")
        )
    elif best > days:
        remark = term("streak", "Your best is {best}", best=best)
    else:
        remark = term("streak", "Your best yet") if days > 1 else msg("Back tomorrow?")
    return tag("div", tag("b", title), " ", tag("small", remark), class_="streak")


def _turn(way: str, label: str, when: date | None) -> Markup:
    """At either end it is not `disabled`, which would drop the keyboard's focus."""
    return tag(
        "button",
        type="button",
        id=f"month-{way}",
        aria_label=label,
        aria_disabled=None if when else "true",
        **sends(PickDay(when)) if when else {},
    )


def _day(wins: Mapping[str, DailyWin], when: date, picked: date, today: date) -> Markup:
    offered = len(dailies_on(when))
    words: list[str] = [long_day_name(when)]
    marks = []
    if wins:
        late = all(win.late for win in wins.values())
        words += [dailies_won(len(wins), offered), *[term("daily win", "caught up")] * late]
        marks = ["late" if late else "kept", *["all"] * (len(wins) >= offered)]
    choice = tag(
        "input",
        type="radio",
        id=f"day-{when.day}",
        name="day",
        value=str(when),
        checked=when == picked,
        disabled=when > today,
        aria_label=series(words),
        aria_current="date" if when == today else None,
    )
    return tag("label", choice, tag("span", str(when.day), class_=" ".join(marks) or None))
