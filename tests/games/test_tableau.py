"""Building, runs and spaces: what each game plays, and that its written rules say the same."""

import pytest
from support import SUITS, VARIANTS, arranged, legal, piles, refused

import patience

ALTERNATE, SUIT, ANY = "down in alternate colours", "down in suit", "down in any suit"
EITHER = "up or down in suit"

# The rule, the cards that go on 8D, whether a king goes on an ace, whether runs move, what a space takes.
TABLEAUS = {
    "klondike": (ALTERNATE, "7C 7S", False, True, "only a king"),
    "klondike-by-threes": (ALTERNATE, "7C 7S", False, True, "only a king"),
    "thumb-and-pouch": ("down in any suit but the same one", "7C 7H 7S", False, True, "any card"),
    "whitehead": ("down in the same colour", "7D 7H", False, True, "any card"),
    "agnes": (ALTERNATE, "7C 7S", True, True, None),
    "easthaven": (ALTERNATE, "7C 7S", False, True, "only a king"),
    "freecell": (ALTERNATE, "7C 7S", False, False, "any card"),
    "eight-off": (SUIT, "7D", False, False, "only a king"),
    "canfield": (ALTERNATE, "7C 7S", True, True, "any card"),
    "chameleon": (ANY, "7C 7D 7H 7S", True, True, None),
    "beleaguered-castle": (ANY, "7C 7D 7H 7S", False, False, "any card"),
    "citadel": (ANY, "7C 7D 7H 7S", False, False, "any card"),
    "streets-and-alleys": (ANY, "7C 7D 7H 7S", False, False, "any card"),
    "chessboard": (EITHER, "7D 9D", True, False, "any card"),
    "forty-thieves": (SUIT, "7D", False, False, "any card"),
    "courtyard": (SUIT, "7D", False, True, "any card"),
    "emperor": (ALTERNATE, "7C 7S", False, True, "any card"),
    "congress": (ANY, "7C 7D 7H 7S", False, False, None),
    "deuces": (SUIT, "7D", True, False, None),
    "diplomat": (ANY, "7C 7D 7H 7S", False, False, "any card"),
    "crescent": (EITHER, "7D 9D", True, False, None),
}


def written(variant):
    return " ".join(rule.describe(variant) for rule in variant.rules)


@pytest.mark.parametrize("game", TABLEAUS)
def test_building(game):
    rule, fitting, *_ = TABLEAUS[game]
    for card in ["6C", "6D", "8H", *(rank + suit for rank in "79" for suit in SUITS)]:
        position = arranged(f"game: {game}; t1: 8D; t2: {card}")
        if card in fitting:
            assert piles(position.play("t2-t1"))["t1"] == f"8D {card}"
        else:
            assert refused(position, "t2-t1").startswith(f"Build {rule}:")
    assert f"Build {rule}:" in written(position.variant)


@pytest.mark.parametrize("game", TABLEAUS)
def test_a_king_goes_on_an_ace_only_where_the_rules_say_so(game):
    _, fitting, wraps, *_ = TABLEAUS[game]
    position = arranged(f"game: {game}; t1: AD; t2: K{fitting[1]}")
    text = written(position.variant).lower()
    assert ("t2-t1" in legal(position)) == wraps
    assert ("king goes on an ace" in text or "king and ace are neighbours" in text) == wraps


@pytest.mark.parametrize("game", TABLEAUS)
def test_runs_move_only_where_the_rules_say_so(game):
    _, fitting, _, runs, _ = TABLEAUS[game]
    position = arranged(f"game: {game}; t1: 8D; t2: {fitting[:2]} 6D")
    assert ("t2-t1*2" in legal(position)) == runs
    assert ("Cards move one at a time." in written(position.variant)) != runs
    if not runs:
        assert refused(position, "t2-t1*2") == "Cards move one at a time."


@pytest.mark.parametrize("game", [game for game, row in TABLEAUS.items() if row[-1]])
def test_what_a_space_takes(game):
    takes = TABLEAUS[game][-1]
    no_stock = "; s:" if game == "courtyard" else ""
    position = arranged(f"game: {game}; t1:; t2: KD; t3: 5D{no_stock}")
    assert "t2-t1" in legal(position)
    assert f", and takes {takes}" in written(position.variant)
    if takes == "any card":
        assert "t3-t1" in legal(position)
    else:
        assert refused(position, "t3-t1") == "A space takes only a king."


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_rule_is_put_into_sentences(variant):
    texts = [text for rule in variant.rules if (text := rule.describe(variant))]
    assert len(texts) >= 4
    assert all(text[0] == text[0].upper() and text.endswith(".") and "  " not in text for text in texts)


@pytest.mark.parametrize("game", ["chessboard", "crescent"])
def test_a_pile_built_either_way_changes_direction_and_wraps_upwards(game):
    position = arranged(f"game: {game}; t1: AD KD; t2: QD; t3: KH; t4: AH; t5: 6S 5S; t6: 4S")
    assert {"t4-t3", "t2-t1", "t1-t2", "t5-t6", "t6-t5"} <= legal(position)


def test_in_deuces_the_ace_is_high_so_it_does_not_go_on_a_two():
    assert "Build down in suit" in refused(arranged("game: deuces; t1: 2D; t2: AD"), "t2-t1")


@pytest.mark.parametrize("game", ["klondike", "klondike-by-threes", "thumb-and-pouch", "emperor runs=any"])
def test_part_of_a_run_may_move(game):
    position = arranged(f"game: {game}; t1: [2C] 9S 8H 7C; t2: 9C").play("t1-t2*2")
    assert (piles(position)["t1"], piles(position)["t2"]) == ("[2C] 9S", "9C 8H 7C")


def test_a_card_turns_up_when_it_is_uncovered():
    position = arranged("game: klondike; t1: [3C] [2C] 8H; t2: 9C")
    assert piles(position.play("t1-t2"))["t1"] == "[3C] 2C"


def test_a_pointless_move_is_legal():
    assert "t1-t2*2" in legal(arranged("game: klondike; t1: KH QS; t2:"))


def test_whitehead_moves_runs_by_suit_and_lands_them_by_colour():
    position = arranged("game: whitehead; t1: 8H 7H; t2: 9D; t3: 8S 7C; t4: 9S; t5:")
    assert {"t1-t2*2", "t1-t5*2"} <= legal(position)
    assert refused(position, "t3-t4*2") == "Cards move together only when they run down in suit."


def test_emperor_moves_the_top_card_or_all_the_face_up_ones():
    position = arranged("game: emperor; t1: [2C] 9S 8H 7C; t2: 9C; t3: TD; t4: 8D; t5:")
    assert {"t1-t4", "t1-t3*3", "t1-t5*3"} <= legal(position)
    assert "all of a pile's face-up cards" in refused(position, "t1-t2*2")


def test_easthaven_may_let_any_card_or_run_into_a_space():
    assert {"t2-t1", "t2-t1*2"} <= legal(arranged("game: easthaven spaces=any; t1:; t2: 5D 4S"))


def test_crescent_never_fills_a_space():
    assert refused(arranged("game: crescent; t1:"), "t2-t1") == "A space is never filled."


@pytest.mark.parametrize("game", ["freecell", "eight-off"])
def test_a_cell_takes_one_card_from_the_tableau_or_another_cell(game):
    position = arranged(f"game: {game}; c1: 5H; f1: AC 2C")
    assert {"t1-c2", "t1-c3", "c1-c2"} <= legal(position)
    assert refused(position, "t1-c1") == "A cell holds only one card."
    assert refused(position, "f1-c2") == "A card does not leave a foundation."


@pytest.mark.parametrize("game", ["colorado", "fanny", "frog"])
def test_in_games_of_placing_only_the_stock_feeds_the_piles(game):
    position = arranged(f"game: {game}; s: ... 2H; t1:; t2: 9S; t3: 8S; t4: AS")
    assert {"s-t1", "s-t2", "t4-f4"} <= legal(position)
    for move in ("t3-t2", "t3-t1"):
        assert refused(position, move) == "The tableau takes cards only from the stock."
    assert refused(position, "draw") == f"{patience.GAMES[game].name} has no draw."


def test_fannys_reserve_gives_cards_only_to_the_foundations():
    position = arranged("game: fanny; r1: [5C] [4C] AH; t1:")
    assert piles(position.play("r1-f1"))["r1"] == "[5C] 4C"
    assert "only from the stock" in refused(position, "r1-t1")
