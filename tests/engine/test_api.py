import pytest
from support import arranged, refused

import patience


def test_both_errors_are_value_errors():
    assert issubclass(patience.ParseError, ValueError)
    assert issubclass(patience.IllegalMove, ValueError)


@pytest.mark.parametrize("number", [0, -1, 2**31, 1.0, "1", True, None])
def test_a_bad_deal_number_is_refused(number):
    with pytest.raises(ValueError, match="from 1 to 2147483647"):
        patience.deal("klondike", number)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("gaps", {}, 'unknown game "gaps"'),
        ("freecell", {"passes": "3"}, 'no option "passes"'),
        ("klondike", {"passes": "2"}, "use 1, 3 or unlimited"),
    ],
)
def test_an_unknown_game_or_option_is_refused(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        patience.deal(game, 1, **options)


def test_an_option_may_be_given_as_a_number():
    assert patience.deal("klondike", 1, passes=3) == patience.deal("klondike", 1, passes="3")


def test_the_same_cards_under_other_options_are_another_position():
    assert patience.deal("emperor", 1) != patience.deal("emperor", 1, runs="any")


@pytest.mark.parametrize("text", ["", "t1", "t1-", "t0-t1", "t1-t2*0", "t1-t2*x", "pair-0", "x1-t1", "deal"])
def test_a_malformed_move_is_quoted_and_caught_as_either_error(text):
    with pytest.raises(patience.IllegalMove) as caught:
        patience.deal("klondike", 1).play(text)
    assert isinstance(caught.value, patience.ParseError)
    assert f'"{text}" is not a move' in str(caught.value)


@pytest.mark.parametrize(
    ("text", "move", "reason"),
    [
        ("klondike", "t1-c1", "Klondike has no pile c1."),
        ("klondike", "t1-t1", "A card must move to another pile."),
        ("klondike", "w-t1", "The waste is empty."),
        ("klondike; t1:", "t1-t2", "That pile is empty."),
        ("klondike", "t1-t2*2", "That pile has only one card."),
        ("klondike; t1: [9S] 8H; t2: TH", "t1-t2*2", "A face-down card cannot be moved."),
        ("klondike", "s-f1", "The stock is face down: draw from it."),
        ("klondike", "t1-w", "Nothing is played onto the waste."),
        ("klondike", "t1-s", "Nothing is played onto the stock."),
        ("canfield", "t1-r1", "Nothing is played onto the reserve."),
        ("klondike; w: 9S 8H; t1: TH", "w-t1*2", "Only the top card of the waste can be played."),
        ("klondike; t1: AC 2C", "t1-f1*2", "A foundation takes one card at a time."),
        ("klondike; s:", "draw", "The stock is empty."),
        ("klondike", "redeal", "Klondike has no redeal with these options."),
        ("congress", "redeal", "Congress has no redeal."),
        ("klondike", "pair-1", "Klondike has no pairs to discard."),
        ("crescent", "draw", "Crescent has no draw."),
    ],
)
def test_a_refusal_says_why(text, move, reason):
    assert refused(arranged(f"game: {text}"), move) == reason
