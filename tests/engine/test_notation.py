import pytest
from support import arranged, piles, records

import patience

KLONDIKE = str(patience.deal("klondike", 42, passes="3"))


def fault(text):
    with pytest.raises(patience.ParseError) as caught:
        patience.parse(text)
    return caught.value


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("game: klondike passes=3\n", "", 1, "starts with its game"),
        ("klondike", "Gaps", 1, 'unknown game "Gaps"'),
        ("klondike", "Klondike by Twos", 1, 'unknown game "Klondike by Twos"'),
        ("passes=3", "Passes=Lots", 1, 'passes cannot be "Lots"'),
        ("passes=3", "Jokers=2", 1, 'no option "Jokers"'),
        ("passes=3", "passes=\x1b[2J", 1, r'cannot be "\x1b[2J"'),
        ("redeals: 2", "game: klondike", 2, '"game" was already given on line 1'),
        ("game:", "game: agnes\ngame:", 2, '"game" was already given on line 1'),
        ("game:", "Redeal: 0\ngame:", 1, 'no pile "Redeal"'),
        ("redeals: 2", "redeals: ٢", 2, 'not "٢"'),
        ("redeals: 2", "redeals: " + "9" * 5000, 2, f'not "{"9" * 40}…"'),
        ("t1: 5S", "t1: 11♥️", 9, '"11♥️" is not a card'),
        ("t1: 5S", "t1: 5\0S\ud800", 9, r'"5\x00S\ud800" is not a card'),
        ("t1: 5S", "t1: (5S)", 9, '"(5S)" is not a card'),
        ("[JS] TS", "[ JS ] TS", 10, '"[" is not a card'),
        ("passes=3", "passes=4", 1, 'passes cannot be "4" in Klondike: use 1, 3 or unlimited'),
        ("passes=3", "jokers=2", 1, 'no option "jokers"'),
        ("passes=3", "passes", 1, '"passes" is not an option'),
        ("passes=3", "passes=3 passes=1", 1, "given twice"),
        ("passes=3", "passes=unlimited", 2, "redeals are not counted"),
        ("redeals: 2", "redeals: 3", 2, 'from 0 to 2, not "3"'),
        ("redeals: 2", "redeals: -1", 2, 'not "-1"'),
        ("w:", "c1:", 4, 'Klondike has no pile "c1"'),
        ("f2:", "f1:", 6, "already given on line 5"),
        ("f3:", "hello there", 7, '"hello there" has no label'),
        ("t1: 5S", "t1: 5x", 9, '"5x" is not a card'),
        ("t1: 5S", "t1: [5S", 9, '"[5S" is not a card'),
        ("t1: 5S", "t1: TS", 10, "TS appears twice (in t1 and t2) but the pack has one; 5S is missing"),
        ("[KS] [4D]", "KS [4D]", 11, "[4D] is face down on top of the face-up KS"),
    ],
)
def test_a_fault_is_given_with_its_line_and_cause(old, new, line, cause):
    error = fault(KLONDIKE.replace(old, new))
    assert error.line == line
    assert cause in error.cause
    assert str(error) == f"line {line}: {error.cause}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: klondike; f1: AH", "AH cannot start the foundation f1"),
        ("game: klondike; f1: AC 3C", "3C cannot follow AC"),
        ("game: klondike; w: [5H]", "w is always face up"),
        ("game: freecell; t1: [5H] 6H", "t1 is always face up"),
        ("game: freecell; c1: 5H 6H", "c1 holds only one card"),
        ("game: canfield; f1: 5C; f2: 6D", "6D cannot start the foundation f2"),
        ("game: deuces; f1: 2C..AC 2C", "more than a full foundation"),
        ("game: double-or-quits; f1: KS", "KS cannot start"),
        ("game: even-up; t1: JC", "JC is not in the pack"),
        ("game: even-up; f1: AC 3D 2C 5H", "2C and 5H cannot be a pair in f1"),
        ("game: even-up; f1: AC 3D 2C", "2C has no partner in f1"),
        ("game: congress; t1: 5H 5H 5H", "5H appears three times"),
    ],
)
def test_an_impossible_position_is_refused(text, cause):
    with pytest.raises(patience.ParseError, match=rf"line \d+: .*{cause}"):
        arranged(text)


def test_missing_cards_are_named():
    assert str(fault(KLONDIKE.replace("[JS] TS", ""))) == "TS and JS are missing"
    assert str(fault("game: klondike")).endswith("4C and 39 more are missing")


def test_empty_text_is_refused():
    assert "starts with its game" in str(fault(""))


def test_blank_lines_count_towards_the_line_number():
    assert fault("\n\ngame: klondike\n\nt1: 1S").line == 5


def test_empty_piles_and_a_full_allowance_of_redeals_may_be_left_out():
    lines = [line for line in KLONDIKE.splitlines() if not line.endswith(":") and "redeals" not in line]
    assert str(patience.parse("\n".join(lines))) == KLONDIKE


def test_piles_may_come_in_any_order_with_any_spacing():
    game, *rest = KLONDIKE.replace(" ", "  ").splitlines()
    assert str(patience.parse("\r\n\r\n".join([game, *reversed(rest)]))) == KLONDIKE


def test_default_options_are_not_written():
    assert str(patience.deal("klondike", 1, passes="1")).startswith("game: klondike\ns:")


def test_redeals_are_written_down_to_none_but_not_when_unlimited():
    assert "\nredeals: 0\n" in str(arranged("game: deuces; redeals: 0"))
    assert "redeals" not in str(patience.deal("canfield", 1))


def test_reading_settles_what_happens_by_itself():
    table = piles(arranged("game: canfield; r1: [2C] [3C]; t1:"))
    assert (table["t1"], table["r1"]) == ("3C", "2C")


@pytest.mark.parametrize(("game", "stock"), [("klondike", "[2C] [3C]"), ("diplomat", "[2C] 3C")])
def test_reading_gives_the_stock_its_proper_facing(game, stock):
    assert piles(arranged(f"game: {game}; s: 2C [3C]"))["s"] == stock


def test_the_solved_positions_round_trip():
    texts = [record["position"] for record in records("verdicts.jsonl")]
    assert [str(patience.parse(text)) for text in texts] == texts
