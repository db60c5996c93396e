"""The advice in games with two packs, and in those where nothing is hidden."""

from dataclasses import replace

import pytest
from support import VARIANTS, played

import patience
from patience.adviser import plain, play_out
from patience.adviser.advice import planner_for
from patience.engine.actions import DealOut
from patience.engine.cards import ACE, rank_of
from patience.engine.dealing import Across, Deal
from patience.engine.routes import Runs, TakeBack
from patience.engine.rule import Pack, Rules
from patience.engine.zones import TABLEAU, Foundations, Stock, Tableau
from patience.games.vocabulary import DOWN_IN_ALTERNATE_COLOURS
from patience.search.work import finished


@pytest.mark.parametrize("game", ["congress", "diplomat", "emperor"])
def test_following_the_advice_wins_a_two_pack_game(game):
    assert any(finished(play_out(patience.deal(game, number), 100)) for number in (1, 2, 3))


@pytest.mark.parametrize("game", ["freecell", "eight-off"])
def test_a_win_found_in_an_open_game_is_advised_whole(game):
    position = patience.deal(game, 2)
    assert played(position, " ".join(map(str, patience.advise(position).moves))).won


def test_an_open_game_that_cannot_be_won_gets_advice_that_comes_to_an_end():
    position = patience.deal("freecell", 11982)
    assert patience.advise(position, positions=1000).moves
    assert finished(play_out(position, 1000)) is None


@pytest.mark.parametrize("game", ["congress", "diplomat", "emperor"])
def test_an_ace_on_the_stock_is_not_buried_in_the_waste(game):
    deals = (patience.deal(game, number) for number in range(1, 200))
    position = next(deal for deal in deals if rank_of(deal["s"][-1]) == ACE)
    assert "draw" not in map(str, patience.advise(position).moves)


def test_only_a_game_in_which_no_choice_matters_is_left_to_the_plain_planner():
    assert [str(variant) for variant in VARIANTS if planner_for(variant) is plain.plan] == ["even-up"]


def test_gypsy_is_won_though_no_weights_were_fitted_for_it():
    rules = Rules(
        *(Pack(2), Deal(Across(TABLEAU, 24, hidden=True)), Foundations(8), TakeBack()),
        *(Tableau(8, build=DOWN_IN_ALTERNATE_COLOURS), Runs(), Stock(), DealOut(TABLEAU, 8)),
    )
    gypsy = replace(patience.GAMES["yukon"], id="gypsy", rules=rules).variant()
    assert any(finished(play_out(gypsy.deal(number))) for number in range(1, 13))
