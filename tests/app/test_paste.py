"""The paste dialog shows what it read, and Play opens just that."""

import pytest
from actions import dialog, said
from support import DATA

import patience
from patience.app.intents import ChangePaste, Paste, PlayMove, Show

BOARD = "Foundations: H-K C-K D-J S-J\n: QD KS\n: QS KD"
KLONDIKE = patience.deal("klondike", 42, passes="3")


def sample(name):
    return (DATA / "pasted" / f"{name}.txt").read_text(encoding="utf-8")


@pytest.fixture
def box(visit):
    def box(text, **edits):
        app = visit("#golf/1")
        app.dispatch(Show("paste"))
        for name, value in {"text": text, **edits}.items():
            app.dispatch(ChangePaste(name, value))
        return app

    return box


def play(app):
    app.dispatch(Paste(app.state.dialog.text))
    return app.state.position


def test_the_board_and_what_was_assumed_are_shown_before_anything_is_played(box):
    app = box(f"<b>Help</b>\n{BOARD}")
    assert app.state.variant.game.id == "golf"
    for shown in ("read as FreeCell", "&lt;b&gt;Help", "Q♦", 'value="eight-off"'):
        assert shown in dialog(app)
    assert 'value="spider"' not in dialog(app)
    assert play(app) == patience.parse(BOARD)


def test_the_game_its_options_and_the_redeals_can_be_changed(box):
    text = f"{patience.deal('klondike', 42)}\nI play draw 3, with no redeals left"
    assert "Klondike (draw one, one pass)" in dialog(box(text))
    position = play(box(text, game="klondike-by-threes", redeals="0"))
    assert (str(position.variant), position.redeals, position.piles) == (
        "klondike-by-threes",
        0,
        KLONDIKE.piles,
    )


def test_the_texts_redeals_give_way_to_other_options_and_come_back_with_its_own(box):
    text = str(KLONDIKE).replace("redeals: 2", "redeals: 1")
    app = box(text, passes="unlimited")
    assert app.state.dialog.preview.address.opening == patience.deal("klondike", 42, passes="unlimited")
    app.dispatch(ChangePaste("passes", "3"))
    assert play(app) == patience.parse(text)


def test_new_text_drops_the_choices_made_for_the_old(box):
    app = box(BOARD, game="eight-off")
    app.dispatch(ChangePaste("text", str(KLONDIKE)))
    assert play(app) == KLONDIKE


@pytest.mark.parametrize("order", ["piles", "rows"])
def test_piles_or_rows_must_be_chosen_from_both_pictures(box, order):
    text = sample("piles-on-one-line")
    app = box(text)
    assert dialog(app).count("<svg") == 2
    assert play(app).variant.game.id == "golf"
    app.dispatch(ChangePaste("order", order))
    assert play(app) == patience.parse(f"order: {order}\n{text}")


def test_a_board_with_another_games_shape_is_shown_as_that_game(box):
    app = box(sample("pyramid-rows"))
    assert "read as Pyramid" in dialog(app)
    assert play(app) == patience.deal("pyramid", 12)


def test_a_link_shows_its_deal(box):
    assert "Klondike · Deal 42 · Three passes" in dialog(box("https://example.org/#klondike/42?passes=3"))


def test_a_fault_is_shown_before_play(box):
    assert "5S is missing" in dialog(box(str(KLONDIKE).replace("5S", "")))


def test_a_paste_leaves_the_deal_waiting_and_may_ask_the_coach(visit):
    app = visit("#freecell/1")
    app.dispatch(PlayMove("t1-c1"))
    app.dispatch(Paste(BOARD))
    assert said(app).text == "Deal 1 is waiting."
    app = visit("#klondike/1")
    app.dispatch(Paste(BOARD.replace("QD KS", "KS QD"), ask_coach=True))
    assert app.state.coach.wish == "hint"
