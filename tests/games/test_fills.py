"""Spaces that must be filled, or that fill themselves."""

import pytest
from support import arranged, legal, piles, refused

FORCED = pytest.mark.parametrize("game", ["congress", "courtyard", "deuces", "double-or-quits"])


def emptied(game, stock, waste):
    """The position after the only card of t1 has gone to a foundation."""
    home = "f1: 2C; t1: 3C" if game.startswith("deuces") else "f1: AC; t1: 2C"
    if game.startswith("double"):
        # Its piles hold one card each, so the spare cards need the stock or the waste.
        stock, waste = (f"... {stock}", waste) if stock else (stock, f"... {waste}")
    return arranged(f"game: {game}; {home}; s: {stock}; w: {waste}").play("t1-f1")


@FORCED
def test_the_two_fills_are_the_only_moves(game):
    position = emptied(game, "5H", "9S")
    assert legal(position) == {"s-t1", "w-t1"}
    for move in ("draw", "t2-t1"):
        assert refused(position, move) == "A space must be filled at once, from the waste or the stock."
    assert piles(position.play("s-t1"))["t1"] == "5H"
    assert piles(position.play("w-t1"))["t1"] == "9S"


@FORCED
@pytest.mark.parametrize("option", ["", " fill=waste"])
@pytest.mark.parametrize(("stock", "waste"), [("5H", ""), ("", "5H")])
def test_a_lone_source_fills_the_space_by_itself(game, option, stock, waste):
    assert piles(emptied(game + option, stock, waste))["t1"] == "5H"


@FORCED
def test_the_automatic_fill_prefers_the_waste(game):
    assert piles(emptied(f"{game} fill=waste", "5H", "9S"))["t1"] == "9S"


@pytest.mark.parametrize("game", ["congress", "deuces", "chameleon"])
def test_a_space_never_takes_a_tableau_card(game):
    position = arranged(f"game: {game}; s:; t1:")
    assert refused(position, "t2-t1") == "A space never takes a card from the tableau."


def test_courtyard_frees_its_spaces_once_stock_and_waste_are_gone():
    assert {"t2-t1", "t2-t1*2"} <= legal(arranged("game: courtyard; s:; t1:; t2: 6H 5H"))


def test_a_king_that_fills_a_space_in_double_or_quits_stays():
    position = emptied("double-or-quits", "5H", "KS").play("w-t1")
    assert not any("t1" in move for move in legal(position))
    assert refused(position, "s-t1") == "A pile holds only one card."


@pytest.mark.parametrize("game", ["canfield", "chameleon"])
def test_the_reserve_fills_a_space_and_shows_its_next_card(game):
    table = piles(arranged(f"game: {game}; f1: 5C; t1: 6C; r1: [2H] [3H] 4H").play("t1-f1"))
    assert (table["t1"], table["r1"]) == ("4H", "[2H] 3H")


def test_without_its_reserve_a_space_in_chameleon_may_stay_open():
    assert {"s-t1", "w-t1", "draw"} <= legal(arranged("game: chameleon; t1:; w: 5H"))


def test_a_space_in_diplomat_may_stay_open():
    assert {"s-t1", "w-t1", "t2-t1", "draw"} <= legal(arranged("game: diplomat; t1:; w: 5H"))


def test_a_space_in_colorado_need_not_be_filled():
    assert piles(arranged("game: colorado; t1:").play("s-t2"))["t1"] == ""
