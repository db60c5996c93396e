"""What sets Spider, Yukon, Golf, TriPeaks and Pyramid apart."""

import pytest
from support import RANKS, arranged, cards, first_win, legal, piles, played, positions, refused

import patience

SUIT = " ".join(f"{rank}S" for rank in RANKS[::-1])
SPACES = "; ".join(f"t{pile}:" for pile in range(3, 11))


@pytest.mark.parametrize(("suits", "stand_ins"), [("1", "SSSS"), ("2", "SHHS")])
def test_fewer_suits_stand_in_for_the_four(suits, stand_ins):
    table = str.maketrans("CDHS", stand_ins)
    four = cards(patience.deal("spider", 5, suits=4))
    assert cards(patience.deal("spider", 5, suits=suits)) == [card.translate(table) for card in four]


def test_spider_builds_in_any_suit_but_moves_only_one():
    position = arranged("game: spider suits=2; t1: 8S 7H; t2: 9H; t3: 8H 7H; t4: 8S")
    assert {"t1-t4", "t3-t2*2"} <= legal(position)
    assert refused(position, "t1-t2*2") == "Cards move together only when they run down in suit."


def test_a_whole_suit_leaves_as_it_lies_and_uncovers_a_card():
    position = arranged(f"game: spider; t1: [5S] {SUIT[:-3]}; t2: 9S AS")
    assert "whole suit" in refused(position, "t2-f1")
    after = piles(position.play("t2-t1"))
    assert (after["f1"], after["t1"]) == (SUIT, "5S")


def test_suits_finished_by_a_draw_leave_lowest_pile_first():
    hearts = SUIT.replace("S", "H")
    stock = "... 5S 5S 5H 5H 6S 6S 6H 6H AS AH"
    position = arranged(f"game: spider suits=2; t1: {hearts[:-3]}; t2: {SUIT[:-3]}; s: {stock}")
    after = piles(position.play("draw"))
    assert (after["f1"], after["f2"], after["t1"]) == (hearts, SUIT, "")


def test_a_space_bars_the_draw_unless_there_are_too_few_cards_to_fill_it():
    assert "space" in refused(arranged(f"game: spider; t1: {SUIT[3:-9]}; t2: 2S; {SPACES}"), "draw")
    assert "draw" in legal(arranged(f"game: spider; t1: {SUIT[6:-9]}; t2: 2S; {SPACES}"))


def test_yukon_moves_any_face_up_card_with_what_lies_on_it():
    position = arranged("game: yukon; t1: [3C] 7H 2S KD 4C; t2: 8S; t3:")
    assert {"t1-t2*4", "t1-t3*2"} <= legal(position)
    assert refused(position, "t1-t3*4") == "A space takes only a king."
    assert "face-down" in refused(position, "t1-t2*5")


@pytest.mark.parametrize(("wrap", "fitting"), [("no", {"t1-f1"}), ("yes", {"t1-f1", "t2-f1"})])
def test_in_golf_a_queen_goes_on_a_king_and_an_ace_only_if_it_wraps(wrap, fitting):
    position = arranged(f"game: golf wrap={wrap}; f1: 5D KC; t1: QH; t2: AS; t3: 3C; t4:; t5:; t6:; t7:")
    assert legal(position) == fitting | {"draw"}


def test_golf_is_won_with_cards_in_the_stock():
    position = arranged("game: golf; f1: KC; t1: QH; t2:; t3:; t4:; t5:; t6:; t7:").play("t1-f1")
    assert (position.won, position.score, position.moves()) == (True, 2, [])


def test_a_card_of_tripeaks_is_face_up_exactly_when_it_is_free():
    covers = {1: 4, 2: 6, 3: 8, 4: 10, 5: 11, 6: 13, 7: 14, 8: 16, 9: 17} | {n: n + 9 for n in range(10, 19)}
    for table in map(piles, positions(first_win("tripeaks"))):
        for pile, over in covers.items():
            if card := table[f"t{pile}"]:
                assert card.startswith("[") == bool(table[f"t{over}"] or table[f"t{over + 1}"])


def test_a_pyramid_pair_is_read_either_way_round_and_discarded_in_order():
    position = patience.deal("pyramid", 1)
    one, other = piles(position)["t24"], piles(position)["t27"]
    assert position.play("t27+t24") == position.play("T24+T27")
    assert piles(position.play("t27+t24"))["f1"] == f"{one} {other}"
    assert "add up to 13" in refused(position, "t22+t23")
    assert "king" in refused(position, "t22-f1")


def test_a_pyramid_card_does_not_pair_with_one_that_it_covers():
    gone = "; ".join(f"t{pile}:" for pile in range(3, 29))
    position = arranged(f"game: pyramid; t1: 6C; t2: 7H; {gone}; w: 6D 7S; s: ... KH")
    assert "cover" in refused(position, "t1+t2")
    assert "cover" in refused(position, "w+t1")
    assert legal(position) == {"s-f1", "draw"}


def test_pyramid_is_won_whatever_is_left_in_the_stock():
    gone = "; ".join(f"t{pile}:" for pile in range(2, 29))
    assert played(arranged(f"game: pyramid; t1: 6C; {gone}; w: 7S"), "w+t1").won


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: spider; f1: KS QS", "one suit from the king"),
        ("game: pyramid; f1: KS 5C 9D", "cannot be a pair"),
        ("game: tripeaks; t20: 5C 9D", "only one card"),
        ("game: golf; t1: [5C] 9D", "always face up"),
    ],
)
def test_a_position_that_cannot_be_is_refused(text, cause):
    with pytest.raises(patience.ParseError, match=cause):
        arranged(text)
