from itertools import pairwise

import pytest
from support import RANKS, SUITS, arranged, legal, piles, played, refused

import patience

TAKING_BACK = ["klondike", "klondike-by-threes", "thumb-and-pouch", "whitehead", "agnes", "emperor"]
BASES = pytest.mark.parametrize("base", RANKS)


def ranks_from(base):
    return (RANKS * 2)[RANKS.index(base) :][:13]


def spoken(rank):
    return {"A": "an ace", "8": "an 8", "T": "a 10", "J": "a jack", "Q": "a queen", "K": "a king"}.get(
        rank, f"a {rank}"
    )


def test_foundations_belong_to_suits_and_go_up_from_the_ace():
    position = arranged("game: klondike; t1: AH; t2: 2H; t3: 3H")
    assert refused(position, "t1-f1") == "That foundation is for clubs."
    assert refused(position, "t2-f3") == "An empty foundation takes only an ace."
    assert refused(position.play("t1-f3"), "t3-f3").startswith("Build up in suit")
    assert piles(played(position, "t1-f3 t2-f3 t3-f3"))["f3"] == "AH 2H 3H"


def test_with_two_packs_each_foundation_of_a_suit_is_a_move_of_its_own():
    position = arranged("game: forty-thieves; t1: AD")
    assert {move for move in legal(position) if move.startswith("t1-f")} == {"t1-f2", "t1-f6"}


def test_an_ace_need_not_be_played():
    assert {"t1-f1", "draw"} <= legal(arranged("game: klondike; t1: AC"))


@BASES
@pytest.mark.parametrize("game", ["agnes", "canfield", "chameleon", "chessboard"])
def test_foundations_start_from_any_base_and_wrap_to_a_win(game, base):
    ranks = ranks_from(base)
    hearts = " ".join(f"{rank}H" for rank in reversed(ranks))
    others = "; ".join(f"f{SUITS.index(suit) + 1}: {base}{suit}..{ranks[-1]}{suit}" for suit in "CDS")
    position = arranged(f"game: {game}; {others}; t1: {hearts}")
    assert position.base == RANKS.index(base) + 1
    assert played(position, "t1-f3 " * 13).won


@BASES
@pytest.mark.parametrize("game", ["agnes", "canfield", "chameleon", "chessboard"])
def test_an_empty_foundation_asks_for_the_base(game, base):
    position = arranged(f"game: {game}; f4: {base}S; t1: {ranks_from(base)[1]}H")
    assert refused(position, "t1-f3") == f"An empty foundation takes only {spoken(base)}."


@BASES
def test_a_space_in_agnes_takes_the_rank_below_the_base(base):
    *_, lower, below = ranks_from(base)
    position = arranged(f"game: agnes; f1: {base}C; t1:; t2: {below}H {lower}S; r1: {below}D")
    assert {"t2-t1*2", "r1-t1"} <= legal(position)
    assert refused(position, "t2-t1") == f"A space takes only {spoken(below)}."


def test_in_chessboard_the_first_card_played_sets_the_base():
    position = arranged("game: chessboard; t1: 9H; t2: 4S; t3: 9D")
    assert position.base is None
    assert {"t1-f3", "t2-f4"} <= legal(position)
    assert "t3-f2" in legal(position.play("t1-f3"))
    assert "only a 9" in refused(position.play("t1-f3"), "t2-f4")


@pytest.mark.parametrize("game", TAKING_BACK)
def test_a_card_is_taken_back_but_not_into_a_space_nor_from_the_bottom(game):
    suit = "S" if game == "whitehead" else "H"
    position = arranged(f"game: {game}; f1: AC 2C; f2: AD; t1: 3{suit}; t2:")
    assert piles(position.play("f1-t1"))["t1"] == f"3{suit} 2C"
    assert refused(position.play("f1-t1"), "f2-t1") == "A foundation's bottom card never leaves."
    assert refused(position, "f1-t2") == "A space never takes a card from a foundation."


@pytest.mark.parametrize("game", patience.GAMES)
def test_the_written_rules_allow_taking_back_only_where_it_is_played(game):
    variant = patience.GAMES[game].variant()
    written = any("taken back" in rule.describe(variant) for rule in variant.rules)
    assert written == (variant.refuse_route("f", variant.tableau[0]) is None)
    assert written or game not in TAKING_BACK


@pytest.mark.parametrize("game", ["easthaven", "freecell", "canfield", "diplomat", "citadel", "congress"])
def test_elsewhere_a_card_stays_on_its_foundation(game):
    position = arranged(f"game: {game}; f1: AC 2C; t1: 3H")
    assert refused(position, "f1-t1") == "A card does not leave a foundation."


@pytest.mark.parametrize("game", ["colorado", "crescent"])
def test_the_second_four_foundations_go_down_from_the_king(game):
    position = arranged(f"game: {game}; f5: KC; t1: QC; t2: AD")
    assert piles(position.play("t1-f5"))["f5"] == "KC QC"
    assert refused(position, "t2-f6") == "An empty foundation takes only a king."


def test_crescent_passes_cards_between_the_foundations_of_a_suit():
    position = arranged("game: crescent; f1: AC..JC; f5: KC QC; f2: AD..QD; f6: KD; f3: AH 2H; t1: 3H")
    assert {"f1-f5", "f5-f1", "f2-f6"} <= legal(position)
    assert refused(position, "f6-f2") == "A foundation's bottom card never leaves."
    assert "except to the other foundation of its suit" in refused(position, "f3-t1")


def test_a_foundation_in_deuces_ends_with_the_ace():
    position = arranged("game: deuces; f1: 2C..KC; t1: 9H AC; t2: 2C").play("t1-f1")
    assert "Build up in suit" in refused(position, "t2-f1")


@pytest.mark.parametrize("game", ["fanny", "frog"])
def test_frog_and_fanny_ignore_suits(game):
    position = arranged(f"game: {game}; t1: 3S 2D AH")
    assert piles(played(position, "t1-f8 t1-f8 t1-f8"))["f8"] == "AH 2D 3S"


def test_double_or_quits_doubles_round_twelve_ranks():
    order = "A24836QJ95T7A"
    for under, over in pairwise(order):
        position = arranged(f"game: double-or-quits; f1: {under}C; t1: {over}H; t2: {under}D; t3: KS")
        assert "t1-f1" in legal(position)
        assert "Build by doubling" in refused(position, "t2-f1")
        assert "Build by doubling" in refused(position, "t3-f1")


def test_a_king_never_starts_the_foundation_in_double_or_quits():
    assert "Nothing can follow a king" in refused(arranged("game: double-or-quits; t1: KS"), "t1-f1")


def test_even_up_discards_neighbours_whose_sum_is_even():
    position = arranged("game: even-up; t1: 2C 3D 5H TS AC")
    assert legal(position) == {"pair-2", "draw"}
    assert "must add up to an even number" in refused(position, "pair-1")
    assert "two neighbours" in refused(position, "pair-5")
    assert refused(position, "t1-f1") == "Cards are discarded only in pairs."
    after = piles(played(position, "pair-2 pair-1"))
    assert (after["t1"], after["f1"]) == ("AC", "3D 5H 2C TS")
