"""The planners for sorting runs and groups, for chains and for pairs."""

import pytest
from support import arranged, played

import patience
from patience.adviser import play_out
from patience.adviser.view import view_of
from patience.search.work import finished


def advice(position, earlier=()):
    return " ".join(map(str, patience.advise(position, earlier).moves))


@pytest.mark.parametrize(
    ("game", "options", "deals", "wins"),
    [
        ("spider", {}, 3, 3),
        ("spider", {"suits": "2"}, 3, 1),
        ("yukon", {}, 4, 2),
        ("golf", {"wrap": "yes"}, 6, 2),
        ("tripeaks", {}, 6, 3),
        ("pyramid", {}, 6, 3),
    ],
)
def test_following_the_advice_wins_a_fair_share(game, options, deals, wins):
    lines = [finished(play_out(patience.deal(game, number + 1, **options), 1000)) for number in range(deals)]
    assert sum(line is not None for line in lines) >= wins


def test_the_full_effort_gives_legal_advice_that_does_not_depend_on_the_hidden_cards():
    position = patience.deal("spider", 1, suits="4")
    other = view_of(position).filled()
    advice = patience.advise(position)
    assert advice == patience.advise(other)
    assert advice.positions > patience.advise(position, positions=20).positions
    assert played(position, " ".join(map(str, advice.moves))) != position


def test_a_card_is_built_in_suit_where_there_is_a_choice():
    position = arranged("game: spider suits=2; t1: [2S] 5H; t2: 6S; t3: 6H")
    assert advice(position) == "t1-t3"


def test_a_space_is_filled_so_that_the_stock_can_be_dealt():
    position = arranged("game: spider suits=4; t1:; t2: 9H 8H")
    assert advice(position) == "t2-t1 draw"


def test_a_move_is_taken_back_if_nothing_else_turns_a_card_up():
    text = "game: yukon; f3: AH 2H; t1: [5S] 2C; t2: 4S 3H; t3: KC; t4: KD; t5: KH; t6: KS; t7: ... 9C"
    buried = " ".join(f"[{card}]" for card in str(arranged(text)).partition("t7:")[2].split()[:-1])
    start = arranged(text.replace("...", buried))
    assert advice(start.play("t2-f3"), [start]) == "f3-t2 t1-t2"


def test_a_chain_goes_the_way_that_takes_most():
    position = arranged("game: golf; f1: 7C; t1: 6D; t2: TS 9S 8S")
    assert advice(position) == "t2-f1 t2-f1 t2-f1 draw"


def test_a_pair_is_passed_over_if_it_would_strand_a_card():
    position = played(patience.deal("pyramid", 42, passes="unlimited"), "s-f1 t23+t28")
    assert patience.solve(position.play("s+t24"), positions=2000).verdict == "lost"
    assert advice(position) == "draw"
