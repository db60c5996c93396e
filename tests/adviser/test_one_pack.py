"""The planner for one-pack building games with a stock."""

import pytest
from support import arranged, played

import patience
from patience.adviser import play_out
from patience.search.work import finished


def advice(position, earlier=()):
    return [str(move) for move in patience.advise(position, earlier).moves]


def after_advice(position):
    for move in patience.advise(position).moves:
        position = position.play(move)
    return position


def test_a_safe_card_goes_home_before_anything_else():
    position = arranged("game: klondike; t1: 9S; t2: [2D] 8H; t3: 2S AC; t4: 5C; t5: 5S; t6: JC; t7: JS")
    assert after_advice(position) == played(position, "t3-f1")


def test_the_deeper_pile_gets_the_only_seat():
    position = arranged(
        "game: klondike; t1: 9S; t2: [2D] 8H; t3: [3D] [4D] [6D] [7D] 8D; t4: 5C; t5: 5S; t6: JC; t7: JS"
    )
    assert advice(position) == ["t3-t1"]


def test_with_unlimited_passes_the_stock_is_seen_before_a_choice_is_made():
    piles = "t1: 9S; t2: [2D] 8H; t3: 3C; t4: 5C; t5: 5S; t6: JC; t7: JS"
    assert advice(arranged(f"game: klondike-by-threes passes=unlimited; {piles}")) == ["draw"]
    assert advice(arranged(f"game: klondike; {piles}")) == ["t2-t1"]


@pytest.mark.parametrize(("game", "least"), [("thumb-and-pouch", 3), ("agnes", 2)])
def test_following_the_advice_wins_kind_games(game, least):
    lines = [finished(play_out(patience.deal(game, number))) for number in range(1, 7)]
    assert sum(line is not None for line in lines) >= least
