"""A game's options: which ones a new deal gets, and going on with unlimited passes."""

import pytest
from actions import (
    accept,
    deal,
    dialog,
    exported,
    happened,
    imported,
    move,
    outcomes,
    press,
    said,
    unfinished,
)
from support import app_at, arranged, perform

from patience import GAMES
from patience.app.events import LimitLifted
from patience.app.intents import Draw, LiftPassLimit, NewGame, Paste, Refresh, Visit
from patience.present.words.figures import options_in_force

ONE_PASS = GAMES["klondike"].variant()


@pytest.mark.parametrize("intent", [Visit("#klondike/7"), Paste("#klondike/7")], ids=["link", "paste"])
def test_a_link_does_not_change_the_options_of_later_deals(visit, intent):
    app = visit("#klondike/1")
    deal(app, passes="unlimited")
    app.dispatch(intent)
    assert app.state.variant is ONE_PASS
    app.dispatch(NewGame())
    assert app.state.variant.options == {"passes": "unlimited"}


@pytest.fixture
def spent(visit):
    return perform(visit("#klondike/42"), "draw " * 24)


def test_lifting_the_pass_limit_counts_one_deal_and_no_loss(spent):
    assert happened(spent, LiftPassLimit()) == [LimitLifted()]
    assert (outcomes(spent), unfinished(spent)) == (["playing"], [42])
    assert spent.state.records.results.of(ONE_PASS) == []


def test_a_backup_from_before_the_limit_was_lifted_brings_back_neither_deal_nor_loss(spent, elsewhere):
    older = exported(spent)
    newer = exported(accept(spent, "Unlimited passes"))
    for app in (imported(spent, older), imported(imported(elsewhere("#klondike/1"), newer), older)):
        assert unfinished(app) == [42]
        assert app.state.records.results.of(ONE_PASS) == []


def test_a_second_tab_follows_the_deal_once_the_limit_is_lifted(spent, visit):
    other = visit("#klondike/42")
    spent.dispatch(LiftPassLimit())
    other.dispatch(Refresh())
    assert (other.state.attempt.id, other.state.position) == (spent.state.attempt.id, spent.state.position)
    assert unfinished(move(other)) == [42]
    assert (outcomes(spent), spent.state.records.results.of(ONE_PASS)) == (["playing"], [])


def test_the_link_that_a_deal_began_with_finds_it_once_the_limit_is_lifted(spent, visit):
    spent.dispatch(LiftPassLimit())
    again = visit("#klondike/42")
    assert (again.state.position, said(again).text) == (spent.state.position, "Passes are now unlimited.")


def test_a_first_visit_offers_unlimited_passes_on_the_same_deal(visit):
    app = visit("")
    dealt = app.state.attempt
    assert options_in_force(app.state.variant, None) == ["One pass"]
    press(app, dialog(app, "coach"), "Unlimited passes")
    assert options_in_force(app.state.variant, None) == ["Unlimited passes"]
    assert (app.state.attempt.number, app.state.position.piles) == (dealt.number, dealt.position.piles)
    assert (app.state.attempt.outcome, unfinished(app)) == ("unplayed", [])


def test_the_limit_is_lifted_in_the_middle_of_the_stock_without_a_move_or_a_loss(visit):
    app = perform(visit("#klondike/42"), "draw " * 5)
    piles, log = app.state.position.piles, app.state.history.log
    accept(app, "Unlimited passes").dispatch(LiftPassLimit())
    assert (app.state.position.piles, app.state.history.log) == (piles, log)
    assert (outcomes(app), unfinished(app)) == (["playing"], [42])
    assert app.state.records.results.of(ONE_PASS) == []


def test_a_player_who_chose_one_pass_is_not_asked_again_once_playing(visit):
    app = visit("#klondike/1")
    deal(app, 42, passes="1")
    assert said(perform(app, "draw")) is None


def test_a_spent_stock_is_mentioned_once_and_then_only_when_tapped():
    app = perform(app_at(arranged("game: klondike; s: 5H; w: ... 6H; t1: 7S; t2: 6C")), "draw")
    assert "spent" in said(app).text
    assert said(perform(app, "w-t2")) is None
    app.dispatch(Draw())
    assert "spent" in said(app).text


def test_the_table_names_every_option_and_a_chosen_scoring():
    for game in GAMES.values():
        names = {tuple(options_in_force(variant, None)) for variant in game.variants()}
        assert len(names) == len(game.variants())
    spider, vegas = GAMES["spider"], GAMES["klondike"].scorings[1]
    assert options_in_force(spider.variant({"suits": 2}), spider.scorings[0]) == ["Two suits"]
    assert options_in_force(ONE_PASS, vegas) == ["One pass", "Vegas"]
