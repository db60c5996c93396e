"""Going from one deal to another never costs a game that the player did not give up."""

import pytest
from actions import move, outcomes, said
from support import first_win, perform

from patience.app.address import address_of
from patience.app.intents import Deal, NewGame, OpenGame, PlayDaily, Restart, VisibilityChanged, Visit
from patience.present.frame.endings import onward

WIN = first_win("klondike")
ADDRESS = f"#klondike/{WIN['deal']}"


def give_up_several(app):
    for number in range(100, 107):
        app.dispatch(Deal(str(number)))
        move(app)


@pytest.fixture
def klondike_day(visit, time):
    """A app on a day whose daily deal is of Klondike, with that deal on the table."""
    app = visit(ADDRESS)
    app.dispatch(PlayDaily(app.state.today))
    while app.state.variant.game.id != "klondike":
        time.date += 86_400
        app.dispatch(PlayDaily(app.state.today))
    return app


def test_back_to_a_win_shows_that_win_and_gives_nothing_up(visit):
    app = visit(ADDRESS)
    give_up_several(app)
    app.dispatch(Visit(ADDRESS))
    won = perform(app, WIN["line"]).state.attempt
    app.dispatch(NewGame())
    perform(app, "draw").dispatch(Visit(ADDRESS, won.id))
    assert app.state.position.won
    assert sorted(outcomes(app)) == [*["lost"] * 6, "playing", "playing", "won"]


def test_new_game_gives_up_this_tabs_deal_and_not_the_others(visit):
    one, other = visit("#klondike/1"), perform(visit("#klondike/2"), "draw")
    perform(one, "draw")
    other.dispatch(NewGame())
    assert other.state.news.attempt.number == 2
    assert outcomes(one) == ["lost", "playing"]


def test_a_page_that_was_frozen_catches_up_before_it_writes(visit):
    frozen = perform(visit(ADDRESS), "draw")
    frozen.dispatch(VisibilityChanged(False))
    reached = perform(visit(ADDRESS), "draw draw").state.position
    frozen.dispatch(VisibilityChanged(True))
    frozen.dispatch(VisibilityChanged(False))
    assert visit(ADDRESS).state.position == frozen.state.position == reached


def test_the_daily_deal_outlasts_other_deals_of_its_game(klondike_day):
    reached = perform(klondike_day, "draw").state.position
    give_up_several(klondike_day)
    klondike_day.dispatch(PlayDaily(klondike_day.state.today))
    assert klondike_day.state.position == reached


def test_the_daily_deal_keeps_its_rules_and_leads_back_to_the_deal_in_progress(klondike_day):
    klondike_day.dispatch(Visit(ADDRESS))
    perform(klondike_day, "draw").dispatch(PlayDaily(klondike_day.state.today))
    assert said(perform(klondike_day, "draw " * 24))[:2] == ("Your one pass is spent.", ())
    assert onward(klondike_day.state).intent == OpenGame(klondike_day.state.attempt.game)


def test_a_link_to_todays_deal_opens_it_as_the_daily_deal(klondike_day, storage, time, visit):
    today, link = klondike_day.state.today, address_of(klondike_day.state.attempt)
    storage.clear()
    friend = perform(visit(ADDRESS), "draw")
    friend.dispatch(Visit(link))
    assert (friend.state.attempt.daily, outcomes(friend)) == (today, ["playing"])
    storage.clear()
    time.date += 86_400
    later = visit(link).state.attempt
    assert (later.number, later.daily) == (friend.state.attempt.number, None)


def test_the_clock_runs_again_when_a_won_deal_is_played_again(visit, time):
    app = perform(visit(ADDRESS), WIN["line"])
    app.dispatch(Restart())
    time.elapsed += 5
    assert app.state.seconds == 5
