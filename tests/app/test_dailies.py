"""The daily deals: the calendar, catching up, the streak and its storage."""

import json
import os
import re
import time as system_time
from datetime import date, datetime, timedelta
from functools import cache

import pytest
from actions import SITE, dialog, exported, imported, move, offered, press, preview, words
from support import DATA, LimitedStorage, perform

from patience.app.address import deal_address
from patience.app.dialogs import SharedDay
from patience.app.events import FileRefused
from patience.app.intents import PickDay, PlayDaily, PreviewImport, Refresh, Show
from patience.deals.dailies import FEATURED, Daily, days_of
from patience.deals.trial import won_again
from patience.present.dialogs.daily import share_text
from patience.present.frame.endings import ending
from patience.present.frame.header import daily_mark
from patience.search.work import finished

DAY = date(2027, 1, 2)


@pytest.fixture
def at(time):
    """Sets the clock to so many days after DAY."""

    def at(days, hour=12, minute=0):
        time.date = (datetime(DAY.year, DAY.month, DAY.day, hour, minute) + timedelta(days)).timestamp()

    at(0)
    return at


@pytest.fixture
def app(visit, at):
    return visit()


@cache
def line_of(daily):
    deal = daily.deal
    return " ".join(map(str, (deal if deal.packed else finished(won_again(deal))).line()))


def deal(app, days=0, series="tripeaks"):
    app.dispatch(PlayDaily(*(daily := Daily(DAY + timedelta(days), series))))
    return daily


def win(app, days=0, series="tripeaks"):
    return perform(app, line_of(deal(app, days, series)))


def streak(app):
    return app.state.records.dailies.streak(app.state.today)


def marked_days(app, name="daily"):
    """What a screen reader says of each day that has a win."""
    return re.findall(r'aria-label="\w+ (\d+ \w+, [^"]*)"', dialog(app, name))


def test_today_offers_five_games_beside_the_featured_one(app):
    dealt = []
    for intent in [each for each in offered(dialog(app, "daily")) if isinstance(each, PlayDaily)]:
        app.dispatch(intent)
        assert (app.state.attempt.daily, app.state.dialog) == (DAY, None)
        dealt.append(str(app.state.variant))
    assert dealt[:5] == ["klondike passes=unlimited", "spider suits=2", "freecell", "pyramid", "tripeaks"]
    featured = app.state.attempt
    app.dispatch(PlayDaily(app.state.today))
    assert (len(dealt), app.state.attempt.id) == (6, featured.id)


@pytest.mark.parametrize("series", ["pyramid", FEATURED])
def test_any_daily_won_on_its_day_keeps_the_streak_and_clears_the_mark(app, at, series):
    win(app)
    at(1)
    app.dispatch(Refresh())
    assert (streak(app), bool(daily_mark(app.state))) == (1, True)
    assert "6 to play · 1-day streak" in words(dialog(app, "deal"))
    win(app, 1, series)
    assert (streak(app), bool(daily_mark(app.state))) == (2, False)
    assert "1 of 6 won · 2-day streak" in words(dialog(app, "deal"))
    at(3)
    assert streak(app) == 0
    assert "1-day streak Your best is 2" in words(dialog(win(app, 3), "daily"))


@pytest.mark.parametrize("series", ["tripeaks", FEATURED])
def test_catching_up_fills_the_calendar_and_mends_no_streak(app, series):
    win(app, -1, series)
    assert (streak(app), bool(daily_mark(app.state))) == (0, True)
    press(app, ending(app.state), "More dailies")
    assert words(dialog(app)).startswith("Friday 1 January")
    assert marked_days(win(app)) == ["1 January, 1 of 6 won, caught up", "2 January, 1 of 6 won"]
    assert streak(app) == 1


def test_tomorrows_deal_is_not_dealt(app):
    before = app.state.attempt.id
    deal(app, 1)
    assert app.state.attempt.id == before
    app.dispatch(PickDay(date(2027, 3, 9)))
    markup = dialog(app)
    assert words(markup).startswith("Today")
    assert re.findall(r'value="(\S+)"(?: checked="")? aria-label', markup) == ["2027-01-01", "2027-01-02"]


def test_the_calendar_turns_between_the_first_month_and_this_one(app):
    def turns():
        return [str(each.day) for each in offered(dialog(app)) if isinstance(each, PickDay)]

    app.dispatch(Show("daily"))
    assert turns() == ["2026-12-31"]
    app.dispatch(PickDay(date(2026, 12, 31)))
    assert turns() == ["2027-01-02"]
    app.dispatch(PickDay(date(2026, 12, 1)))
    assert PlayDaily(date(2026, 12, 1), "spider") in offered(dialog(app))
    assert re.search(r"Sun</span>(<span></span>)<label>", dialog(app)), "1 December 2026 is a Tuesday"


def test_months_have_their_lengths():
    months = [(2027, 2), (2028, 2), (2100, 2), (2027, 4), (2027, 12)]
    assert [len(days_of(date(*month, 9))) for month in months] == [28, 29, 28, 30, 31]


def test_an_open_calendar_follows_today_past_midnight(app, at):
    app.dispatch(Show("daily"))
    app.dispatch(PickDay(DAY))
    at(1, 0, 1)
    app.dispatch(Refresh())
    assert PlayDaily(date(2027, 1, 3), "spider") in offered(dialog(app))


def test_two_dailies_of_one_game_on_one_day_are_told_apart(visit, time):
    day = next(each for each in days_of(DAY) if Daily(each).deal.variant.game.id == "freecell")
    time.date = datetime(day.year, day.month, day.day, 12).timestamp()
    app, days = visit(), (day - DAY).days
    deal(app, days, FEATURED)
    begun = move(app).state.attempt
    win(app, days, "freecell")
    assert list(app.state.records.dailies.wins_on(day)) == ["freecell"]
    assert "Continue" in words(dialog(app, "daily"))
    app.dispatch(PlayDaily(app.state.today))
    assert (app.state.attempt.id, app.state.position) == (begun.id, begun.position)


@pytest.mark.parametrize(
    ("dealt", "won", "days"),
    [((0, 23, 50), (1, 0, 20), 1), ((0, 23, 50), (1, 8, 0), 0), ((1, 0, 5), (1, 0, 20), 0)],
)
def test_a_deal_in_hand_at_midnight_may_be_finished(app, at, dealt, won, days):
    at(*dealt)
    daily = deal(app)
    at(*won)
    perform(app, line_of(daily))
    assert (streak(app), bool(daily_mark(app.state))) == (days, True)


@pytest.mark.skipif(not hasattr(system_time, "tzset"), reason="The time zone cannot be changed here.")
def test_flying_west_into_yesterday_costs_no_streak(visit, time):
    def fly(zone):
        os.environ["TZ"] = zone
        system_time.tzset()

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EAST-12")
        try:
            fly("EAST-12")
            time.date = datetime(2027, 1, 2, 9).timestamp()
            daily = deal(app := visit())
            fly("WEST+10")
            assert app.state.today == DAY - timedelta(1)
            assert streak(perform(app, line_of(daily))) == 1
            assert streak(win(app, -1)) == 2
        finally:
            patch.undo()
            system_time.tzset()


def test_a_clock_set_before_the_lists_begin_still_has_today(visit, time):
    time.date = datetime(2025, 6, 10, 12).timestamp()
    app = visit()
    win(app, (app.state.today - DAY).days)
    assert marked_days(app) == ["10 June, 1 of 6 won"]


def test_the_first_win_stands(app, time):
    first = win(app).state.records.dailies.wins_on(DAY)
    opening, *rest = line_of(deal(app)).split()
    perform(app, opening)
    time.elapsed += 90
    assert perform(app, " ".join(rest)).state.position.won
    assert app.state.records.dailies.wins_on(DAY) == first


def test_a_shared_link_is_the_daily_deal_on_its_day_only(app, elsewhere, at):
    text = share_text(SharedDay.of(win(win(app), 0, "pyramid").state, DAY), SITE)
    links = re.findall(r"#\S+", text)
    assert links == [deal_address(*Daily(DAY, series).deal[:2]) for series in ("pyramid", "tripeaks")]
    assert text.count("Streak: 1 day") == 1
    assert elsewhere(links[0]).state.attempt.daily == DAY
    at(1)
    assert elsewhere(links[0]).state.attempt.daily is None


def test_two_tabs_add_up(app, visit):
    other = visit()
    daily = deal(other, 0, "pyramid")
    win(app)
    other.dispatch(Refresh())
    assert not daily_mark(other.state)
    perform(other, line_of(daily))
    assert marked_days(visit()) == ["2 January, 2 of 6 won"]


@pytest.mark.parametrize("series", ["tripeaks", FEATURED])
def test_a_merge_is_the_union_and_a_win_on_the_day_outranks_a_late_one(app, elsewhere, at, series):
    win(app, 0, series)
    at(1)
    other = win(win(elsewhere(), 0, series), 1, "pyramid")
    ours, theirs = exported(app), exported(other)
    assert "1 daily win added" in preview(app, theirs)
    for device, file in ((app, theirs), (other, ours)):
        assert marked_days(imported(device, file)) == ["2 January, 1 of 6 won", "3 January, 1 of 6 won"]
        assert streak(device) == 2
        assert "daily win" not in preview(device, file)


def test_a_released_win_still_counts(visit, time):
    time.date = datetime(2027, 1, 16, 12).timestamp()
    app = visit(on=LimitedStorage(json.loads((DATA / "format-1" / "storage.json").read_text())))
    assert (streak(app), marked_days(app)) == (1, ["15 January, 1 of 6 won"])


WON = {"seconds": 1, "moves": 1, "helped": False}


@pytest.mark.parametrize(
    "days", [[], {"32": {}}, {"02": {}}, {"2": 1}, {"2": {"<b>": WON}}, {"2": {"spider": WON | {"late": 1}}}]
)
def test_a_damaged_month_is_set_aside_and_refused_in_a_file(app, storage, days):
    value = {"format": 1, "days": days}
    file = json.dumps({"app": "patience", "format": 1, "values": {"dailies:2027-01": value}})
    assert any(isinstance(event, FileRefused) for event in app.dispatch(PreviewImport(file.encode())))
    storage["patience:dailies:2027-01"] = json.dumps(value)
    assert marked_days(app) == []
    assert marked_days(win(app)) == ["2 January, 1 of 6 won"]
    assert list(app.state.records.store.unreadable().values()) == [json.dumps(value)]
