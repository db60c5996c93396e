"""Undo, redo, restart, and resuming from storage."""

import random

import pytest
from support import VARIANTS, first_win, perform, piles

from patience.app.address import deal_address


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_undo_redo_and_a_reload_restore_every_position(visit, variant):
    session, chance = visit(deal_address(variant, 7)), random.Random(str(variant))
    path = [session.position]
    for _ in range(60):
        if chance.random() < 0.2 and len(path) > 1:
            session.undo()
            path.pop()
        elif moves := path[-1].moves():
            move = chance.choice(moves)
            session.play([move])
            path.append(path[-1].play(move))
        assert session.position == path[-1]
    session = visit()
    for position in reversed(path):
        assert session.position == position
        session.undo()
    for position in path:
        assert session.position == position
        session.redo()


def test_undo_puts_a_draw_of_three_back_in_order(visit):
    session = visit("#klondike-by-threes/1")
    opening, drawn = session.position, perform(session, "draw").position
    assert piles(drawn)["w"].split() == [card.strip("[]") for card in piles(opening)["s"].split()[:-4:-1]]
    session.undo()
    assert session.position == opening
    assert perform(session, "draw").position == drawn


def test_restart_keeps_the_moves_for_redo_even_after_a_reload(visit):
    session = perform(visit("#klondike/15"), "t3-t1 t7-f1")
    reached = session.position
    session.restart()
    assert session.position == session.variant.deal(15)
    session = visit()
    session.seek(2)
    assert session.position == reached


def test_an_illegal_move_changes_nothing_and_says_why(visit):
    session = perform(visit("#klondike/42"), "t1-t2")
    assert session.position == session.variant.deal(42)
    assert "alternate colours" in session.news.reason


def test_a_won_deal_is_shown_again_by_a_reload_but_dealt_afresh_by_a_link(visit):
    win = first_win("even-up")
    session = perform(visit(f"#even-up/{win['deal']}"), win["line"])
    assert visit(f"#even-up/{win['deal']}", session.attempt.id).position.won
    assert not visit(f"#even-up/{win['deal']}").history.can_undo
