"""Taps, drops and runs carried through cells and spaces."""

from itertools import permutations

import pytest
from actions import said
from support import VARIANTS, WINS, app_at, arranged, piles, positions, walk

import patience
from patience.app.intents import Drop, Lift, Select, Tap, Undo
from patience.engine.moves import DRAW, read_move
from patience.language import spelled
from patience.play.hand import Hand
from patience.play.history import History
from patience.play.plays import Place, plays, top_of


def table(text):
    return app_at(arranged(text))


def tapped(text, pile):
    app = table(text)
    app.dispatch(Tap(top_of(app.state.position, pile)))
    return app.state.history.now.text, [target.pile for target in app.state.hand.targets]


def dropped(text, source, cards, target):
    app = table(text)
    app.dispatch(Lift(Place(source, len(app.state.position[source]) - cards)))
    app.dispatch(Drop(Place(target)))
    return app


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_legal_card_move_can_be_dragged_and_every_plan_is_legal(variant):
    for position in walk(variant.deal(3), 1, 60)[::6]:
        offered = set()
        for pile in variant.names:
            for height in range(len(position[pile])):
                for target, moves in plays(position, Place(pile, height)).items():
                    assert Hand(position).lift(Place(pile, height)).drop(target).moves == moves
                    assert History.starting(position).play(moves).position != position
                    offered.update(moves if len(moves) == 1 else ())
        assert offered == {move for move in position.moves() if move.verb in ("transfer", "pair")}


@pytest.mark.parametrize(
    ("text", "pile", "move"),
    [
        ("game: klondike; t1: AH; t2: 2S", "t1", "t1-f3"),
        ("game: freecell; t1: 3C 8H; t2: 9S; t3:", "t1", "t1-t2"),
        ("game: freecell; t1: 3C 8H; t3:; t4:", "t1", "t1-t3"),
        ("game: freecell; t1: 3C 8H; t8: ... KC", "t1", "t1-c1"),
        ("game: forty-thieves; t1: AH", "t1", "t1-f3"),
        ("game: congress; s: ... AH", "s", "draw"),
        ("game: congress; s: ... 5H; w: 4C; t1:", "s", "s-t1"),
    ],
)
def test_a_tap_plays_to_the_most_sensible_place(text, pile, move):
    assert tapped(text, pile) == (move, [])


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("game: klondike; t1: 8H; t2: 9S; t3: 9C", ["t2", "t3"]),
        ("game: colorado; t1: 7C; f1: AC..6C; f5: KC QC JC TC 9C 8C", ["f1", "f5"]),
        ("game: chessboard; t1: 3C 7H; t10: ... KC", ["f3"]),
    ],
)
def test_a_real_choice_is_left_to_the_player(text, targets):
    assert tapped(text, "t1") == ("", targets)


def test_a_second_tap_takes_one_of_the_lit_places():
    app = table("game: klondike; t1: 8H; t2: 9S; t3: 9C")
    app.dispatch(Tap(Place("t1", 0)))
    app.dispatch(Tap(Place("t3", 0)))
    assert piles(app.state.position)["t3"] == "9C 8H"


def test_a_tap_on_a_pile_that_refuses_the_held_card_gives_the_rule_and_plays_no_other():
    app = table("game: klondike; t1: 8H; t2: 9S; t3: 9C; t4: AD")
    app.dispatch(Tap(Place("t1", 0)))
    app.dispatch(Tap(Place("t4", 0)))
    assert not app.state.history.can_undo
    assert app.state.news.place == Place("t1", 0)
    app.dispatch(Tap(Place("t4", 0)))
    assert app.state.history.now.text == "t4-f2"


def test_a_tap_further_along_the_held_cards_pile_only_takes_a_new_hold():
    app = table("game: klondike; t1: 9D 8S; t2: 9H; t3: TS")
    app.dispatch(Select(Place("t1", 1)))
    app.dispatch(Tap(Place("t1", 0)))
    assert not app.state.history.can_undo
    assert app.state.hand.held == Place("t1", 0)


def test_a_card_with_nowhere_to_go_says_so():
    app = table("game: klondike; t1: 5H")
    app.dispatch(Tap(Place("t1", 0)))
    assert app.state.news.reason == "The 5 of hearts has nowhere to go."


RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]


@pytest.mark.parametrize(
    ("cells", "spaces"), [(0, 0), (1, 0), (4, 0), (0, 1), (0, 3), (2, 1), (1, 2), (4, 1)]
)
def test_freecell_carries_as_many_cards_as_there_is_room_for(cells, spaces):
    most = (cells + 1) * 2**spaces
    full = [f"c{cell}: {card}" for cell, card in enumerate(["2C", "3C", "4C", "5C"][cells:], 1)]
    empty = [f"t{3 + space}:" for space in range(spaces)]

    def carry(cards):
        return dropped(
            "; ".join(["game: freecell", f"t1: {' '.join(RUN[:cards])}", "t2: KS", *full, *empty]),
            "t1",
            cards,
            "t2",
        )

    app = carry(most)
    assert piles(app.state.position)["t2"].split() == ["KS", *RUN[:most]]
    assert all(move.cards == 1 for move in app.state.history.now.moves)
    app.dispatch(Undo())
    assert not app.state.history.can_undo
    assert f"not {spelled(most + 1)}" in carry(most + 1).state.news.reason


def test_the_space_moved_into_adds_nothing():
    text = "game: freecell; t1: KC QH JS TH; t2:; c1: 2C; c2: 3C; c3: 4C"
    assert piles(dropped(text, "t1", 2, "t2").state.position)["t2"] == "JS TH"
    assert "one empty cell and no usable spaces" in dropped(text, "t1", 3, "t2").state.news.reason


def test_spaces_add_nothing_in_eight_off():
    cells = "; ".join(f"c{cell}: {cell + 1}C" for cell in range(1, 8))
    text = f"game: eight-off; t1: 9H 8H 7H; t2: TH; t3:; t4:; {cells}"
    assert "you can move two cards, not three" in dropped(text, "t1", 3, "t2").state.news.reason


@pytest.mark.parametrize(
    "text",
    [
        "game: whitehead; t1: 9H 8H 7D 6D; t2: TD; t3:",
        "game: emperor; t1: TS 9H 8S 7H 6S; t2: TC; t3:; t4:",
        "game: chessboard; t1: 9H 8H 7H 6H; t2: TH; t3:; t4:",
    ],
)
def test_spaces_carry_what_may_not_move_as_one(text):
    app = dropped(text, "t1", 4, "t2")
    assert len(app.state.position["t2"]) == 5
    assert not app.state.position["t3"]


def test_a_picked_pair_is_summed_whether_or_not_it_goes():
    app = table("game: even-up; t1: 3C 4D 6H")
    for height in (0, 1):
        app.dispatch(Tap(Place("t1", height)))
    assert "even number" in app.state.news.reason
    for height in (2, 1):
        app.dispatch(Tap(Place("t1", height)))
    assert said(app).text == "4 + 6 = 10. A pair!"
    assert piles(app.state.position)["t1"] == "3C"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        pytest.param("t2: 9H; t3: 9S", "t5-t3", id="its own suit"),
        pytest.param("t2: TS 9S; t6: 9S", "t5-t2", id="the longer run"),
        pytest.param("t2: 9S; t7: 9S; t8: 9S", "t5-t7", id="the next along"),
        pytest.param("t2: 9H; t3: 9H; t6:", "t5-t2", id="any card before a space"),
    ],
)
def test_a_tap_in_spider_always_chooses(text, move):
    assert tapped(f"game: spider suits=2; t5: 3H 8S; t1: 2H; t4: 2S; {text}; t10: ... KS", "t5") == (move, [])


def first(game, wanted):
    """The first position and move of a game's known wins that suit a test."""
    wins = (win for win in WINS if win["game"] == game)
    steps = (step for win in wins for step in zip(positions(win), win["line"].split(), strict=False))
    return next((position, read_move(move)) for position, move in steps if wanted(move))


def test_a_pair_is_tapped_in_either_order():
    position, move = first("pyramid", lambda move: move.startswith("t") and "+" in move)
    for one, other in permutations(top_of(position, pile) for pile in (move.source, move.target)):
        assert Hand(position).tap(one).tap(other).moves == (move,)


def test_a_tap_on_an_open_stock_draws_unless_the_card_in_hand_pairs_with_it():
    position, move = first("pyramid", lambda move: move.startswith("s+t"))
    stock, hand = top_of(position, "s"), Hand(position)
    assert (hand.tap(stock).moves, hand.is_brisk(stock)) == ((DRAW,), True)
    hand = hand.tap(top_of(position, move.target))
    assert (hand.tap(stock).moves, hand.is_brisk(stock)) == ((move,), True)


def test_a_king_is_discarded_with_one_tap():
    position, move = first("pyramid", lambda move: move.startswith("t") and move.endswith("f1"))
    assert Hand(position).tap(top_of(position, move.source)).moves == (move,)


@pytest.mark.parametrize(("game", "brisk"), [("golf", True), ("tripeaks", True), ("klondike", False)])
def test_a_second_tap_on_a_pile_counts_only_in_games_of_quick_runs(game, brisk):
    assert Hand(patience.deal(game, 1)).is_brisk(Place("t1", 0)) == brisk


@pytest.mark.parametrize(
    ("game", "place", "reason"),
    [
        ("golf", Place("t1", 0), "is not free until"),
        ("golf", Place("t1", 4), " needs a"),
        ("golf", Place("f1", 0), "the card to play onto"),
        ("pyramid", Place("t1", 0), "is not free until"),
        ("tripeaks", Place("t1", 0), "A face-down card"),
    ],
)
def test_a_card_that_cannot_be_cleared_says_why(game, place, reason):
    assert reason in Hand(patience.deal(game, 1)).tap(place).reason


def test_no_single_card_is_promised_a_foundation_that_takes_whole_suits():
    assert "whole suit" in Hand(patience.deal("spider", 1)).send_home(Place("t1")).reason
