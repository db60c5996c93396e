"""Deal numbers are permanent: a change that fails these tests breaks people's links."""

import hashlib
import re

import pytest
from support import VARIANTS, piles

import patience

KLONDIKE_42 = """\
game: klondike passes=3
redeals: 2
s: [QC] [AH] [8C] [3D] [4H] [KC] [6S] [5D] [6D] [3H] [6H] [4S] \
[7C] [2D] [2S] [TH] [7D] [2C] [9D] [8H] [9H] [TC] [QD] [KH]
w:
f1:
f2:
f3:
f4:
t1: 5S
t2: [JS] TS
t3: [KS] [4D] QH
t4: [KD] [2H] [5H] QS
t5: [AS] [7S] [7H] [3C] 5C
t6: [AD] [6C] [JC] [3S] [AC] 9S
t7: [4C] [8S] [JD] [9C] [JH] [TD] 8D"""

DIGESTS = {
    "klondike": "d44116baa210",
    "klondike-by-threes": "da2cb144436d",
    "thumb-and-pouch": "931c706774bf",
    "whitehead": "8a1342e4bdb0",
    "agnes": "a6920914fcd2",
    "easthaven": "40a89b8df424",
    "freecell": "df2df2497afe",
    "eight-off": "d11d43403612",
    "canfield": "f2eefe054087",
    "chameleon": "dc2580e3b635",
    "beleaguered-castle": "45dd1d0d2f00",
    "citadel": "c041eb548371",
    "streets-and-alleys": "7c13d5393e05",
    "chessboard": "304426da6dc7",
    "forty-thieves": "3de2fef37ff5",
    "courtyard": "203f39506ae4",
    "emperor": "cb47e91fe021",
    "congress": "db9cffe12f47",
    "deuces": "269f36337fe2",
    "diplomat": "ba3d84aa84e4",
    "frog": "61e7da102ecd",
    "fanny": "a552c8edb11e",
    "colorado": "a15b1d5b9cc7",
    "crescent": "81f73ac958b2",
    "double-or-quits": "63f87739eb69",
    "even-up": "112f601d0aea",
    "yukon": "e5cbb87d998f",
    "spider": "fa29d7e42828",
    "pyramid": "f9bb31c3adff",
    "tripeaks": "59f54183e704",
    "golf": "af0a670a72bb",
    "russian": "23221e7e03d8",
    "double-klondike": "0feda4c80a25",
    "gypsy": "ee101a04df72",
    "king-albert": "ec6fe357f1ec",
    "spiderette": "96f666601a2a",
    "scorpion": "9c76a834f991",
    "simple-simon": "27a129ff5acd",
    "bakers-game": "e10880767f3a",
    "seahaven-towers": "939b8de1af68",
    "black-hole": "7b4ccb494990",
    "aces-up": "f6b417f67683",
    "la-belle-lucie": "4f6e8dd33d9a",
    "forty-and-eight": "2418b57772eb",
    "montana": "1cd026b9a63d",
}


def dealt(game, number, kind, **options):
    """The piles of one kind, each as a list of cards."""
    position = patience.deal(game, number, **options)
    return [pile.split() for name, pile in piles(position).items() if name[0] == kind]


@pytest.mark.parametrize(
    ("number", "row"), [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (11982, "AH AS 4H AC 2D 6S TS JS")]
)
def test_freecell_has_microsofts_deals(number, row):
    assert [pile[0] for pile in dealt("freecell", number, "t")] == row.split()


def test_klondike_42():
    assert str(patience.deal("klondike", 42, passes="3")) == KLONDIKE_42


@pytest.mark.parametrize("game", DIGESTS)
def test_deals_never_change(game):
    text = "\n".join(str(patience.deal(game, number)) for number in [*range(1, 21), 1_000_000, 2**31 - 1])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == DIGESTS[game]


@pytest.mark.parametrize("variant", [variant for variant in VARIANTS if variant.changed_options], ids=str)
def test_options_do_not_change_where_the_cards_fall(variant):
    def places(position):
        marks = "[][]" if variant.pack == variant.game.variant().pack else "[][CDHS]"
        return {name: re.sub(marks, "", pile) for name, pile in piles(position).items()}

    assert places(variant.deal(7)) == places(patience.deal(variant.game.id, 7))


@pytest.mark.parametrize(
    ("game", "kind", "sizes", "hidden"),
    [
        ("klondike", "t", [1, 2, 3, 4, 5, 6, 7], 21),
        ("whitehead", "t", [1, 2, 3, 4, 5, 6, 7], 0),
        ("whitehead", "s", [24], 24),
        ("agnes", "r", [1] * 7 + [0, 0], 0),
        ("easthaven", "t", [3] * 7, 14),
        ("canfield", "r", [13], 12),
        ("chameleon", "r", [12], 11),
        ("chameleon", "s", [36], 35),
        ("chessboard", "t", [6, 6] + [5] * 8, 0),
        ("beleaguered-castle", "f", [1] * 4, 0),
        ("streets-and-alleys", "t", [7] * 4 + [6] * 4, 0),
        ("eight-off", "c", [1] * 4 + [0] * 4, 0),
        ("even-up", "s", [39], 39),
        ("colorado", "t", [1] * 20, 0),
        ("crescent", "t", [6] * 16, 80),
        ("diplomat", "t", [4] * 8, 0),
        ("emperor", "t", [4] * 10, 30),
        ("forty-thieves", "s", [64], 64),
        ("fanny", "r", [12], 11),
        ("fanny", "t", [0] * 5, 0),
        ("frog", "r", [13], 12),
    ],
)
def test_opening_shape(game, kind, sizes, hidden):
    zone = dealt(game, 1, kind)
    assert [len(pile) for pile in zone] == sizes
    assert str(zone).count("'[") == hidden


def test_crescent_may_be_dealt_face_up():
    assert "[" not in str(patience.deal("crescent", 1, piles="open"))


@pytest.mark.parametrize(
    ("game", "starts"), [("crescent", "AC AD AH AS KC KD KH KS"), ("deuces", "2C 2D 2H 2S " * 2)]
)
def test_cards_are_taken_out_to_start_the_foundations(game, starts):
    assert dealt(game, 3, "f") == [[card] for card in starts.split()]


def shuffle(number):
    """One pack in the order that it is dealt, read off FreeCell's rows."""
    columns = dealt("freecell", number, "t")
    return [columns[turn % 8][turn // 8] for turn in range(52)]


@pytest.mark.parametrize("number", range(1, 6))
def test_in_citadel_a_card_sent_home_costs_its_row_a_turn_unless_it_is_an_ace(number):
    home = {card for pile in dealt("citadel", number, "f") for card in pile}
    turns = [card for card in shuffle(number) if card[0] != "A"]
    rows = [[card for card in turns[row::8] if card not in home] for row in range(8)]
    assert dealt("citadel", number, "t") == rows
    assert {"AC", "AD", "AH", "AS"} <= home


def test_double_or_quits_buries_the_kings_met_in_the_deal():
    buried = 0
    for number in range(1, 11):
        order = shuffle(number)
        laid = [card for card in order if card[0] != "K"][:8]
        kings = [f"[{card}]" for card in order[: order.index(laid[-1])] if card[0] == "K"]
        table = dealt("double-or-quits", number, "f") + dealt("double-or-quits", number, "t")
        assert table == [[card] for card in laid]
        assert dealt("double-or-quits", number, "s")[0][: len(kings)] == kings[::-1]
        buried += len(kings)
    assert buried


def test_frog_starts_with_an_ace_and_keeps_them_out_of_the_reserve():
    for number in range(1, 31):
        assert "A" not in str(dealt("frog", number, "r"))
        assert dealt("frog", number, "f")[0][0].startswith("A")


def test_fanny_leaves_aces_in_the_reserve():
    assert any("A" in str(dealt("fanny", number, "r")) for number in range(1, 11))
    assert dealt("fanny", 1, "f") == [[]] * 8
