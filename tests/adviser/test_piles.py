"""The advice in games with two packs, and in those where nothing is hidden."""

import pytest
from support import played

import patience
from patience.adviser import finished, play_out
from patience.engine.cards import ACE, rank_of


@pytest.mark.parametrize("game", ["congress", "diplomat", "emperor"])
def test_following_the_advice_wins_a_two_pack_game(game):
    assert any(finished(play_out(patience.deal(game, number))) for number in (1, 2, 3))


@pytest.mark.parametrize("game", ["freecell", "eight-off"])
def test_a_win_found_in_an_open_game_is_advised_whole(game):
    position = patience.deal(game, 2)
    assert played(position, " ".join(map(str, patience.advise(position).moves))).won


def test_an_open_game_that_cannot_be_won_gets_advice_that_comes_to_an_end():
    position = patience.deal("freecell", 11982)
    assert patience.advise(position).moves
    assert finished(play_out(position)) is None


@pytest.mark.parametrize("game", ["congress", "diplomat", "emperor"])
def test_an_ace_on_the_stock_is_not_buried_in_the_waste(game):
    deals = (patience.deal(game, number) for number in range(1, 200))
    position = next(deal for deal in deals if rank_of(deal["s"][-1]) == ACE)
    assert "draw" not in map(str, patience.advise(position).moves)
