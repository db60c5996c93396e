"""The shipped deals are all winnable, and are dealt as promised."""

import hashlib
from collections import Counter
from datetime import date, timedelta
from functools import reduce

import pytest
from support import VARIANTS, LimitedStorage, perform

import patience
from patience.app.controller import Controller
from patience.app.events import Unproved
from patience.coach.analyst import Analyst
from patience.deals.bank import GRADES, banked, grade_of
from patience.deals.daily import DAYS, FIRST_DAY, daily_deal, streak
from patience.present.dialogs.daily import share_text

CALENDAR = [FIRST_DAY + timedelta(day) for day in range(DAYS)]


def wins(deal):
    return reduce(patience.Position.play, deal.line(), deal.opening).won


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_banked_deal_replays_to_a_win(variant):
    deals = banked(variant)
    assert len({deal.number for deal in deals}) >= 30
    assert all(map(wins, deals))
    assert min(Counter(map(grade_of, deals))[grade] for grade in GRADES) >= 10


def test_every_daily_deal_replays_to_a_win_and_none_repeats_within_two_years():
    deals = [daily_deal(day) for day in CALENDAR]
    assert all(map(wins, deals))
    assert len({deal[:2] for deal in deals}) == DAYS > 731
    assert len({deal.variant.game for deal in deals[100:126]}) == 26


def test_the_daily_deals_never_change():
    listing = " ".join(f"{day} {daily_deal(day).variant} {daily_deal(day).number}" for day in CALENDAR)
    assert hashlib.sha256(listing.encode()).hexdigest()[:16] == "3749e7bf1e452370"


def test_a_streak_survives_until_a_day_is_missed():
    today = date(2027, 3, 1)
    won = {today - timedelta(days) for days in (1, 2, 4)}
    assert [streak(won, today), streak(won | {today}, today), streak(won, today + timedelta(1))] == [2, 3, 0]


def test_the_daily_deal_is_resumed_won_and_shared():
    storage = LimitedStorage()
    app = Controller(storage, now=lambda: 1_800_000_000)
    app.dispatch("choose", "auto_play", "off")
    app.dispatch("daily")
    first, *rest = app.state.attempt.proved.line()
    app.dispatch("play", str(first))
    app.dispatch("new game")
    app.dispatch("daily")
    for move in rest:
        app.dispatch("play", str(move))
    text = share_text(app.state, app.state.today, "https://example.org/")
    assert "without help" in text
    assert "Streak: 1 day" in text
    assert text.endswith(f"/#{app.state.variant}/{daily_deal(app.state.today).number}")


def test_deals_of_a_grade_do_not_repeat_and_are_searched_for_when_they_run_out():
    app = Controller(LimitedStorage(), "#even-up/1")
    app.dispatch("choose", "grade", "hard")
    dealt = []
    while not app.state.awaited:
        dealt.append(app.state.attempt.proved)
        app.dispatch("new game")
    analyst = Analyst()
    while app.state.awaited:
        for question in app.dispatch("consult"):
            analyst.ask(question)
        if answer := analyst.think():
            app.dispatch("hear", answer)
    dealt = [*dealt[1:], app.state.attempt.proved]
    assert len({deal.number for deal in dealt}) == 11
    assert {grade_of(deal) for deal in dealt} == {"hard"}
    assert wins(dealt[-1])


def test_a_player_who_begins_the_stand_in_deal_is_told_that_it_is_not_proved():
    app = Controller(LimitedStorage(), "#even-up")
    while not app.state.awaited:
        app.dispatch("new game")
    app.dispatch("visit", "#even-up/1")
    app.dispatch("new game")
    perform(app, "draw")
    assert (app.state.news, app.state.awaited) == (Unproved(), None)


def test_a_link_a_match_and_the_any_deal_setting_pass_the_bank_by():
    app = Controller(LimitedStorage())
    assert app.state.attempt.proved
    app.dispatch("begin match")
    assert not app.state.attempt.proved
    app.dispatch("visit", "#freecell/11982")
    assert (app.state.attempt.number, app.state.attempt.proved) == (11982, None)
    app.dispatch("choose", "deals", "any")
    app.dispatch("new game")
    assert not app.state.attempt.proved
