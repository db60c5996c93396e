"""Drawing, dealing out and redealing."""

import pytest
from support import arranged, legal, piles, played, refused, walk

import patience


def through_the_stock(position):
    while "draw" in legal(position):
        position = position.play("draw")
    return position


@pytest.mark.parametrize(
    ("game", "redeals", "words"),
    [
        ("klondike", 0, "only once"),
        ("klondike passes=3", 2, "twice"),
        ("klondike-by-threes", 2, "twice"),
        ("klondike-by-threes passes=1", 0, "only once"),
        ("thumb-and-pouch", 0, "only once"),
        ("thumb-and-pouch passes=3", 2, "twice"),
        ("whitehead", 0, "only once"),
        ("whitehead passes=3", 2, "twice"),
        ("chameleon", 0, "only once"),
        ("forty-thieves", 0, "only once"),
        ("congress", 0, "only once"),
        ("courtyard", 0, "only once"),
        ("diplomat", 0, "only once"),
        ("emperor", 0, "only once"),
        ("deuces", 1, "do this once"),
        ("double-or-quits", 2, "twice"),
    ],
)
def test_redeals_run_out_when_the_rules_say(game, redeals, words):
    position = through_the_stock(arranged(f"game: {game}"))
    for left in range(redeals, 0, -1):
        assert position.redeals == left
        position = through_the_stock(position.play("redeal"))
    assert ("No redeals are left" if redeals else "has no redeal") in refused(position, "redeal")
    assert any(words in rule.describe(position.variant) for rule in position.variant.rules)


@pytest.mark.parametrize(
    "game",
    ["canfield"]
    + [
        f"{game} passes=unlimited"
        for game in ("klondike", "klondike-by-threes", "thumb-and-pouch", "whitehead")
    ],
)
def test_an_unlimited_redeal_brings_back_the_very_same_position(game):
    position = arranged(f"game: {game}")
    assert through_the_stock(position).play("redeal") == position


def test_a_redeal_needs_an_empty_stock_and_a_waste():
    assert "only when the stock is empty" in refused(arranged("game: canfield; w: 5H"), "redeal")
    assert "no waste" in refused(arranged("game: canfield; s:"), "redeal")


def test_having_no_redeals_left_is_said_before_the_stock_is_gone_through():
    assert "No redeals are left" in refused(arranged("game: deuces; redeals: 0; w: 5H"), "redeal")


@pytest.mark.parametrize("game", ["klondike-by-threes", "canfield"])
def test_three_cards_are_drawn_one_after_another_or_as_many_as_remain(game):
    position = arranged(f"game: {game}; s: 5C 4C 3C 2C AC")
    assert piles(position.play("draw"))["w"] == "AC 2C 3C"
    assert piles(played(position, "draw draw"))["w"] == "AC 2C 3C 4C 5C"
    assert piles(played(position, "draw draw redeal"))["s"] == "[5C] [4C] [3C] [2C] [AC]"


def test_going_back_and_playing_again_gives_the_same_cards():
    start = patience.deal("klondike-by-threes", 9)
    first_time = [str(position) for position in walk(start, seed=3, steps=40)]
    assert [str(position) for position in walk(start, seed=3, steps=40)] == first_time
    assert str(patience.deal("klondike-by-threes", 9)) == first_time[0]


@pytest.mark.parametrize("game", ["diplomat", "emperor", "congress", "courtyard", "chameleon"])
def test_an_open_stock_and_the_waste_are_both_free(game):
    position = arranged(f"game: {game}; s: ... 5H AC AD").play("draw")
    assert {"s-f1", "w-f2"} <= legal(position)
    assert piles(position.play("s-f1"))["s"].endswith("] 5H")


@pytest.mark.parametrize("game", ["whitehead", "forty-thieves", "canfield"])
def test_a_closed_stock_gives_no_card(game):
    assert "face down" in refused(arranged(f"game: {game}; s: ... AC"), "s-f1")


def test_agnes_deals_to_empty_reserves_too_and_lays_out_the_last_two():
    position = arranged("game: agnes; f2: 5D; s: AC..KC AS 2S 3S; r1: 9H").play("draw")
    table = piles(position)
    assert (table["r1"], table["r2"], table["r7"], table["r8"]) == ("9H 3S", "2S", "TC", "")
    table = piles(position.play("draw"))
    assert (table["r7"], table["r8"], table["r9"], table["s"]) == ("TC 3C", "2C", "AC", "")


def test_the_last_two_cards_in_agnes_are_both_free():
    assert {"r8-f1", "r9-f3"} <= legal(arranged("game: agnes; f2: 5D; r8: 5C; r9: 5H; s:"))


def test_easthaven_deals_into_spaces_that_could_be_filled():
    position = arranged("game: easthaven; s: ... 5H; t1:; t2: 2C KS")
    assert piles(position.play("draw"))["t1"] == "5H"


def test_the_last_draw_in_easthaven_reaches_three_piles():
    table = piles(through_the_stock(patience.deal("easthaven", 1)))
    assert [len(table[f"t{pile}"].split()) for pile in range(1, 8)] == [8, 8, 8, 7, 7, 7, 7]


def test_even_up_draws_onto_the_end_of_the_row():
    assert piles(arranged("game: even-up; s: ... 4H; t1: 2C").play("draw"))["t1"] == "2C 4H"


def test_crescent_brings_bottom_cards_to_the_top_and_hides_none_again():
    position = arranged("game: crescent; t1: [2C] [9D] 5H; t2:; t3: 7S")
    table = piles(position.play("redeal"))
    assert (table["t1"], table["t2"], table["t3"]) == ("[9D] 5H 2C", "", "7S")
    spent = played(position, "redeal redeal redeal")
    assert refused(spent, "redeal") == "No redeals are left: the game allows three."
