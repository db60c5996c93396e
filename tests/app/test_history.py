"""Undo, redo, restart, and resuming from storage."""

import random

import pytest
from support import VARIANTS, first_win, perform, piles

from patience.app.address import deal_address
from patience.app.intents import PlayMove, Redo, Restart, Rewind, Undo


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_undo_redo_and_a_reload_restore_every_position(visit, variant):
    app, chance = visit(deal_address(variant, 7)), random.Random(str(variant))
    path = [app.state.position]
    for _ in range(60):
        if chance.random() < 0.2 and len(path) > 1:
            app.dispatch(Undo())
            path.pop()
        elif moves := path[-1].moves():
            move = chance.choice(moves)
            app.dispatch(PlayMove(str(move)))
            path.append(path[-1].play(move))
        assert app.state.position == path[-1]
    app = visit()
    for position in reversed(path):
        assert app.state.position == position
        app.dispatch(Undo())
    for position in path:
        assert app.state.position == position
        app.dispatch(Redo())


def test_undo_puts_a_draw_of_three_back_in_order(visit):
    app = visit("#klondike-by-threes/1")
    opening, drawn = app.state.position, perform(app, "draw").state.position
    assert piles(drawn)["w"].split() == [card.strip("[]") for card in piles(opening)["s"].split()[:-4:-1]]
    app.dispatch(Undo())
    assert app.state.position == opening
    assert perform(app, "draw").state.position == drawn


def test_restart_keeps_the_moves_for_redo_even_after_a_reload(visit):
    app = perform(visit("#klondike/15"), "t3-t1 t7-f1")
    reached = app.state.position
    app.dispatch(Restart())
    assert app.state.position == app.state.variant.deal(15)
    app = visit()
    app.dispatch(Rewind(2))
    assert app.state.position == reached


def test_an_illegal_move_changes_nothing_and_says_why(visit):
    app = perform(visit("#klondike/42"), "t1-t2")
    assert app.state.position == app.state.variant.deal(42)
    assert "alternate colours" in app.state.news.reason


def test_a_won_deal_is_shown_again_by_a_reload_but_dealt_afresh_by_a_link(visit):
    win = first_win("even-up")
    app = perform(visit(f"#even-up/{win['deal']}"), win["line"])
    assert visit(f"#even-up/{win['deal']}", app.state.attempt.id).state.position.won
    assert not visit(f"#even-up/{win['deal']}").state.history.can_undo
