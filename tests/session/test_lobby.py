"""Going from one deal to another never costs a game that the player did not give up."""

import pytest
from support import first_win, perform

from patience.app.address import address_of, position_address
from patience.present.dialogs.match import match_dialog
from patience.present.frame.endings import onward
from patience.present.frame.notices import spent_stock

WIN = first_win("klondike")
ADDRESS = f"#klondike/{WIN['deal']}"


def outcomes(session):
    return [result.outcome for result in session.records.ledger.results(session.variant)]


def give_up_several(session):
    for number in range(100, 107):
        session.lobby.deal(session.variant, number)
        session.play(session.position.moves()[:1])


@pytest.fixture
def klondike_day(visit, time):
    """A session on a day whose daily deal is of Klondike, with that deal on the table."""
    session = visit(ADDRESS)
    session.lobby.play_daily()
    while session.variant.game.id != "klondike":
        time.date += 86_400
        session.lobby.play_daily()
    return session


def test_back_to_a_win_shows_that_win_and_gives_nothing_up(visit):
    session = visit(ADDRESS)
    give_up_several(session)
    session.lobby.visit(ADDRESS)
    won = perform(session, WIN["line"]).attempt
    session.lobby.new_game()
    perform(session, "draw").lobby.visit(ADDRESS, won.id)
    assert session.position.won
    assert outcomes(session)[-2:] == ["won", "playing"]


def test_new_game_gives_up_this_tabs_deal_and_not_the_others(visit):
    one, other = visit("#klondike/1"), perform(visit("#klondike/2"), "draw")
    perform(one, "draw")
    other.lobby.new_game()
    assert other.news.attempt.number == 2
    assert outcomes(one) == ["playing", "lost"]


def test_a_page_that_was_frozen_catches_up_before_it_writes(visit):
    frozen = perform(visit(ADDRESS), "draw")
    frozen.watch(watched=False)
    reached = perform(visit(ADDRESS), "draw draw").position
    frozen.watch(watched=True)
    frozen.watch(watched=False)
    assert visit(ADDRESS).position == frozen.position == reached


def test_the_daily_deal_outlasts_other_deals_of_its_game(klondike_day):
    reached = perform(klondike_day, "draw").position
    give_up_several(klondike_day)
    klondike_day.lobby.play_daily()
    assert klondike_day.position == reached


def test_the_daily_deal_keeps_its_rules_and_leads_back_to_the_deal_in_progress(klondike_day):
    klondike_day.lobby.visit(ADDRESS)
    perform(klondike_day, "draw").lobby.play_daily()
    assert spent_stock(perform(klondike_day, "draw " * 24)).offers == ()
    assert onward(klondike_day).command == "open"


def test_a_link_to_todays_deal_opens_it_as_the_daily_deal(klondike_day, storage, time, visit):
    today, link = klondike_day.lobby.today, address_of(klondike_day.attempt)
    storage.clear()
    friend = perform(visit(ADDRESS), "draw")
    friend.lobby.visit(link)
    assert (friend.attempt.daily, outcomes(friend)) == (today, ["playing"])
    storage.clear()
    time.date += 86_400
    later = visit(link).attempt
    assert (later.number, later.daily) == (friend.attempt.number, None)


def test_a_match_deal_that_is_off_the_table_can_be_resumed_or_scored(visit):
    session = visit("#agnes/1")
    session.lobby.begin_match()
    session.lobby.visit(position_address(session.variant.deal(2)))
    assert "Resume" in match_dialog(session).body
    session.lobby.continue_match()
    assert [each.score for each in session.match.rounds] == [1, None]


def test_the_clock_runs_again_when_a_won_deal_is_played_again(visit, time):
    session = perform(visit(ADDRESS), WIN["line"])
    session.restart()
    time.elapsed += 5
    assert session.seconds == 5
