"""A month of daily deals as a calendar, under the streak. Its days are radio buttons."""

from datetime import date, timedelta

from patience.deals.dailies import dailies_on, days_of, earliest_day
from patience.present.markup import Markup, tag
from patience.storage.dailies import Dailies

_WEEKDAYS = "MTWTFSS"
_MARKS = {"kept": "On the day", "late": "Caught up", "all": "All won"}


def month_view(dailies: Dailies, picked: date, today: date) -> Markup:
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
        (_day(dailies, day, picked, today) for day in days),
        role="radiogroup",
        aria_labelledby="month-name",
        class_="days",
        data_change="pick day",
    )
    key = tag("p", (tag("span", words, class_=mark) for mark, words in _MARKS.items()), aria_hidden="true")
    return tag("div", _streak(dailies, today), head, grid, key, class_="month")


def _streak(dailies: Dailies, today: date) -> Markup:
    days, best = dailies.streak(today), dailies.best_streak()
    title = f"{days}-day streak" if days else "No streak"
    if today not in dailies:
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
        data_intent="turn month" if day else None,
        data_argument=str(day) if day else None,
    )


def _day(dailies: Dailies, day: date, picked: date, today: date) -> Markup:
    wins, offered = dailies.wins_on(day), len(dailies_on(day))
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
