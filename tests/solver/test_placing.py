"""The fast search for Frog and Fanny."""

from dataclasses import replace

import pytest
from endgames import judged_endgames
from support import VARIANTS, first_win, positions
from verdicts import verdict

import patience
from patience.engine.zones import Cells, Tableau
from patience.models import placing
from patience.solver.fast import search_placing

GAMES = ["frog", "fanny"]


def test_it_plays_just_the_games_with_nothing_to_do_but_lay_cards():
    assert [str(variant) for variant in VARIANTS if placing.covers(variant)] == GAMES


@pytest.mark.parametrize("rule", [Cells(1), Tableau(5)], ids=["cell", "building"])
def test_another_rule_rules_it_out(rule):
    game = patience.GAMES["frog"]
    assert not placing.covers(replace(game, rules=game.variant().rules.but(rule), options=()).variant())


@pytest.mark.parametrize("game", GAMES)
def test_it_wins_most_deals_soon(game):
    openings = [patience.deal(game, number) for number in range(101, 113)]
    assert [verdict(search_placing(each), each, 80) for each in openings].count("winnable") >= 9


@pytest.mark.parametrize("game", GAMES)
def test_it_takes_over_a_game_that_is_under_way(game):
    for position in positions(first_win(game))[80:125:20]:
        assert verdict(search_placing(position), position) == "winnable", position


@pytest.mark.parametrize("game", GAMES)
def test_it_gives_up_on_a_lost_ending(game):
    for position, expected in judged_endgames(patience.GAMES[game].variant()):
        if expected == "lost":
            assert verdict(search_placing(position), position, 20) == "lost"
