"""The shipped deals are all winnable, and are dealt as promised."""

import hashlib
import os
from datetime import date, timedelta
from functools import reduce
from itertools import chain

import pytest
from support import VARIANTS, LimitedStorage

import patience
from patience.app.controller import Controller
from patience.app.dialogs import SharedDay
from patience.app.intents import BeginMatch, Choose, NewGame, PlayDaily, PlayMove, Visit
from patience.deals.bank import banked
from patience.deals.daily import DAYS, FIRST_DAY, daily_deal
from patience.deals.grades import GRADES, grades_of
from patience.deals.proved import Proved
from patience.deals.trial import won_again
from patience.present.dialogs.daily import share_text
from patience.search.work import finished
from patience.storage.dailies import DailyWin

CALENDAR = [FIRST_DAY + timedelta(day) for day in range(DAYS)]


def wins(deal):
    return reduce(patience.Position.play, deal.line(), deal.opening).won


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_bank_has_twenty_different_deals_of_each_grade(variant):
    numbers = patience.winnable_deals(variant.game.id, **variant.options)
    assert len(set(numbers)) == len(numbers) >= 60
    assert min(map(len, banked(variant).values())) >= 20


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_banked_deals_are_won_again(variant):
    """One deal, of each grade in turn. All of them take many minutes."""
    by_grade = [
        [Proved.of(variant, number, grade) for number in numbers]
        for grade, numbers in banked(variant).items()
    ]
    sample = by_grade[VARIANTS.index(variant) % len(by_grade)][:1]
    for deal in chain(*by_grade) if os.environ.get("PATIENCE_WHOLE_BANK") else sample:
        assert wins(finished(won_again(deal))), deal


def test_the_api_lists_the_bank_by_grade_and_options():
    easy, medium, hard = (patience.winnable_deals("klondike", grade, passes="3") for grade in GRADES)
    assert sorted(easy + medium + hard) == patience.winnable_deals("klondike", None, passes=3)
    assert easy != patience.winnable_deals("klondike", "easy")
    for game, grade, options in [("nope", None, {}), ("golf", "cruel", {}), ("golf", None, {"passes": 3})]:
        with pytest.raises(ValueError, match=r"nope|cruel|passes"):
            patience.winnable_deals(game, grade, **options)


def test_only_a_game_in_which_no_choice_matters_has_no_grades():
    assert [str(variant) for variant in VARIANTS if grades_of(variant) != GRADES] == ["even-up"]
    assert patience.winnable_deals("even-up", "easy") == []


def test_every_daily_deal_replays_to_a_win_and_none_repeats_within_two_years():
    deals = [daily_deal(day) for day in CALENDAR]
    assert all(map(wins, deals))
    assert len({deal[:2] for deal in deals}) == DAYS > 731
    assert len({deal.variant.game for deal in deals[100:126]}) == 26


def test_the_daily_deals_never_change():
    listing = " ".join(f"{day} {daily_deal(day).variant} {daily_deal(day).number}" for day in CALENDAR)
    assert hashlib.sha256(listing.encode()).hexdigest()[:16] == "3749e7bf1e452370"


def test_a_streak_survives_until_a_day_is_missed():
    today, dailies = date(2027, 3, 1), Controller(LimitedStorage()).state.records.dailies
    dailies.offer({today - timedelta(days): {"featured": DailyWin(1, 1, False)} for days in (1, 2, 4)})
    assert [dailies.streak(today), dailies.streak(today + timedelta(1))] == [2, 0]
    dailies.offer({today: {"featured": DailyWin(1, 1, False)}})
    assert dailies.streak(today) == 3


def test_the_daily_deal_is_resumed_won_and_shared():
    storage = LimitedStorage()
    app = Controller(storage, now=lambda: 1_800_000_000)
    app.dispatch(Choose("auto_play", "off"))
    app.dispatch(PlayDaily(app.state.today))
    first, *rest = app.state.attempt.proved.line()
    app.dispatch(PlayMove(str(first)))
    app.dispatch(NewGame())
    app.dispatch(PlayDaily(app.state.today))
    for move in rest:
        app.dispatch(PlayMove(str(move)))
    text = share_text(SharedDay.of(app.state, app.state.today), "https://example.org/")
    assert "without help" in text
    assert "Streak: 1 day" in text
    assert text.endswith(f"/#{app.state.variant}/{daily_deal(app.state.today).number}")


def test_a_link_a_match_and_the_any_deal_setting_pass_the_bank_by():
    app = Controller(LimitedStorage())
    assert app.state.attempt.proved
    app.dispatch(BeginMatch())
    assert not app.state.attempt.proved
    app.dispatch(Visit("#freecell/11982"))
    assert (app.state.attempt.number, app.state.attempt.proved) == (11982, None)
    app.dispatch(Choose("deals", "any"))
    app.dispatch(NewGame())
    assert not app.state.attempt.proved
