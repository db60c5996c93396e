"""Auto-play helps, and never spoils."""

import pytest
from endgames import endgame, truth
from support import VARIANTS, app_at, arranged, perform, piles, played

from patience.app.intents import Undo
from patience.engine.moves import DRAW, REDEAL
from patience.engine.scoring import Score, Standard
from patience.play.autoplay import auto_moves
from patience.play.history import Turn


def added(position):
    position = arranged(position) if isinstance(position, str) else position
    return " ".join(map(str, auto_moves(Turn(position, (DRAW,)))))


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_no_winnable_endgame_is_spoiled(variant):
    for seed in range(25):
        position = endgame(variant, seed)
        if (line := added(position)) and truth(played(position, line), 300) == "lost":
            assert truth(position) != "winnable", f"{line} spoils\n{position}"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("game: klondike; t1: 9C 2H AH", "t1-f3 t1-f3"),
        ("game: klondike; w: AH", "w-f3"),
        ("game: eight-off; f3: AH..8H; t1: 2C 9H; t8: ... KC", "t1-f3"),
        ("game: forty-thieves; t1: 9C AH", "t1-f3"),
        ("game: forty-thieves; f3: AH..4H; f7: AH..4H; t1: 9C 5H", "t1-f3"),
        ("game: forty-thieves; f3: AH..5H; f7: AH..4H; t1: 9C 5H", "t1-f7"),
        ("game: congress; t1: 9C AH; s: ... 9D", "t1-f3"),
    ],
)
def test_a_card_that_nothing_needs_goes_home(text, line):
    assert added(text) == line


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("game: klondike; f3: AH..4H; t1: 9C 5H", id="a black four may need it"),
        pytest.param("game: klondike-by-threes; w: AH", id="a draw-three waste"),
        pytest.param("game: forty-thieves; f3: AH..4H; f7: AH; t1: 9C 5H", id="its twin may need the place"),
        pytest.param("game: congress; t1: AH; s: ... 8D 9D", id="it sets off a fill"),
        pytest.param("game: congress; w: AH; s: ... 9D", id="it could be the fill"),
        pytest.param("game: chessboard; t1: 9C AH; t10: ... KC", id="it would set the base"),
        pytest.param(
            "game: frog; f1: AC; t1: 2H; t2:; t3:; t4:; t5:; s: ... 9D", id="any other two may need the place"
        ),
    ],
)
def test_a_card_that_might_be_needed_stays(text):
    assert added(text) == ""


def test_a_card_that_fits_foundations_going_both_ways_stays():
    line = added("game: colorado; t1: 7C; f1: AC..6C; f5: KC QC JC TC 9C 8C; s: ... 9D")
    assert "t1" not in [move.split("-")[0] for move in line.split()]


def test_a_card_taken_back_is_left_alone_and_undo_still_works():
    app = app_at(arranged("game: klondike; f3: AH 2H; t1: 3S; s: ... 9C 9D"), auto_play=True)
    perform(app, "f3-t1 draw draw")
    assert piles(app.state.position)["t1"] == "3S 2H"
    perform(app, "t1-f3").dispatch(Undo())
    assert piles(app.state.position)["t1"] == "3S 2H"


def test_a_decided_game_is_finished_in_the_same_turn():
    piles_left = "t1: KC QH; t2: KH QS; t3: KS QD JC; t4: QC KD; t5:; t6:; t7:; t8:"
    app = app_at(
        arranged(f"game: freecell; f1: AC..TC; f2: AD..JD; f3: AH..JH; f4: AS..JS; {piles_left}"),
        auto_play=True,
    )
    assert perform(app, "t4-c1").state.position.won
    app.dispatch(Undo())
    assert not app.state.history.can_undo


def test_an_endless_stock_is_gone_through_once_the_tableau_is_in_order():
    text = (
        "f1: AC..TC; f2: AD..KD; f3: AH..KH; f4: AS..KS; s: JC KC; w: QC; t1:; t2:; t3:; t4:; t5:; t6:; t7:"
    )
    endless = arranged(f"game: klondike passes=unlimited; {text}")
    assert played(endless, added(endless)).won
    assert added(f"game: klondike; {text}") == ""


WASTE_IN_THE_WAY = (
    "f1: AC..9C; f2: AD..TD; f3: AH..KH; f4: AS..KS; s: KD; w: QD TC QC JD KC; "
    "t1: JC; t2:; t3:; t4:; t5:; t6:; t7:"
)


def test_the_finish_builds_on_the_tableau_rather_than_pay_for_a_redeal():
    position = arranged(f"game: klondike passes=unlimited; {WASTE_IN_THE_WAY}")
    turn = Turn.opening(position)._replace(moves=(DRAW,), scores=(Score(300), Score()))
    assert REDEAL in auto_moves(turn)
    line = auto_moves(turn, Standard())
    assert REDEAL not in line
    assert turn.then(line).position.won


@pytest.mark.parametrize(("scoring", "won"), [("standard", False), ("none", True)])
def test_a_redeal_that_costs_is_left_to_the_player(scoring, won):
    homes = "f1: AC..8C; f2: AD..KD; f3: AH..KH; f4: AS..KS; t1: 9C; t2:; t3:; t4:; t5:; t6:; t7:"
    app = app_at(arranged(f"game: klondike passes=unlimited; {homes}; w: TC JC QC KC"), auto_play=True)
    app.state.settings.choose("scoring", scoring)
    assert perform(app, "t1-f1").state.position.won == won


@pytest.mark.parametrize("variant", [each for each in VARIANTS if each.game.scorings], ids=str)
def test_no_move_made_for_the_player_lowers_any_score(variant):
    for index, scoring in enumerate(variant.game.scorings):
        for seed in range(25):
            turn = Turn.opening(endgame(variant, seed))._replace(moves=(DRAW,))
            for move in auto_moves(turn, scoring):
                before, turn = turn.scores[index].points, turn.then([move])
                assert scoring.best(before, turn.scores[index].points) == turn.scores[index].points


def test_nothing_is_played_with_the_setting_off():
    app = perform(app_at(arranged("game: klondike; t1: AH")), "draw")
    assert app.state.history.now.text == "draw"
