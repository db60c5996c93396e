"""The review: where a game was lost, whether by a mistake or by bad luck, and playing on from there."""

import re

import pytest
from actions import dialog, press, words
from support import LimitedStorage, app_at, arranged, one_slip_from_lost, perform

from patience.app.controller import Controller
from patience.app.intents import Hear, Rewind, Scrub, Show
from patience.coach.messages import Comparison
from patience.coach.review import Blame
from patience.engine.moves import DRAW

WINNABLE, SLIP = one_slip_from_lost()
HOMES = "f2: AD..KD; f3: AH..KH; f4: AS..KS"


def reviewed(table):
    table.app.dispatch(Show("review"))
    table.settle()
    return words(dialog(table.app))


def arrows(app):
    return re.findall(r'class="arrow (\w+)"', dialog(app))


def test_a_card_left_unplayed_is_a_mistake(bench):
    table = bench(perform(app_at(WINNABLE), f"{SLIP} draw"))
    said = reviewed(table)
    assert "Move 1 was a mistake." in said
    assert "Move 1: draw Keeps the win: the 10 of clubs to the foundation" in said
    assert arrows(table.app) == ["lost", "winnable"]
    assert "data-card" not in dialog(table.app)


def test_looking_harder_tries_more_shuffles_when_too_few_were_tried_to_tell(bench):
    table = bench(perform(app_at(WINNABLE), f"{SLIP} draw"))
    table.app.dispatch(Show("review"))
    table.consult()
    while table.questions[-1].kind != "blame":
        table.app.dispatch(Hear(table.answer()))
        table.consult()
    table.app.dispatch(Hear(table.answer()._replace(trial=Comparison(3, 0, 3, 0))))
    table.settle()
    assert "too little to call" in words(dialog(table.app))
    press(table.app, dialog(table.app), "Look harder")
    table.settle()
    first, second = (question.seconds for question in table.questions if question.kind == "blame")
    assert second > first
    assert "Move 1 was a mistake." in words(dialog(table.app))
    assert "Look harder" not in dialog(table.app)


def test_with_every_card_in_view_no_loss_is_put_down_to_luck(bench):
    position = arranged(
        f"game: klondike; f1: AC..JC; {HOMES}; s: KC; w: QC; t1:; t2:; t3:; t4:; t5:; t6:; t7:"
    )
    assert "bad luck" not in reviewed(bench(perform(app_at(position), "draw")))


def test_the_timeline_can_be_scrubbed_and_played_on_from(bench):
    table = bench(perform(app_at(WINNABLE), "w-f1 draw draw draw"))
    assert "Move 3 " in reviewed(table)
    table.app.dispatch(Scrub(1))
    assert "Move 2: draw" in words(dialog(table.app))
    assert arrows(table.app) == ["played"]
    table.app.dispatch(Scrub(99))
    assert "After four moves." in words(dialog(table.app))
    press(table.app, dialog(table.app), "Losing move")
    press(table.app, dialog(table.app), "Play on from here")
    assert (table.state.history.cursor, table.state.dialog) == (2, None)


@pytest.mark.parametrize("judged_in_play", [True, False])
def test_the_losing_move_is_remembered_after_going_back_and_winning_with_a_reload_between(
    bench, judged_in_play
):
    storage = LimitedStorage()
    table = bench(perform(app_at(WINNABLE, storage), f"{SLIP} draw"))
    if judged_in_play:
        table.settle()
    table.app.dispatch(Rewind(0))
    perform(table.app, "w-f1")
    table = bench(Controller(storage, "", table.state.attempt.id))
    assert perform(table.app, "draw w-f1 " * 3).state.position.won
    assert "Move 1 was a mistake." in reviewed(table)
    press(table.app, dialog(table.app), "Last try")
    assert "Every move here kept the win." in words(dialog(table.app))
    press(table.app, dialog(table.app), "Earlier try")
    table.app.dispatch(Scrub(1))
    press(table.app, dialog(table.app), "Play on from here")
    assert table.state.position == WINNABLE.play(SLIP)
    assert table.state.attempt.outcome == "won"


def test_an_unfinished_game_is_reviewed_before_an_earlier_try(bench):
    table = bench(perform(app_at(WINNABLE), f"{SLIP} draw"))
    table.settle()
    table.app.dispatch(Rewind(0))
    perform(table.app, "w-f1")
    assert "It can still be won." in reviewed(table)
    press(table.app, dialog(table.app), "Earlier try")
    table.settle()
    assert "Move 1 was a mistake." in words(dialog(table.app))


def test_small_undos_do_not_crowd_out_the_line_that_lost(bench):
    table = bench(perform(app_at(WINNABLE), f"{SLIP} draw draw"))
    table.settle()
    lost = table.state.history.log
    for line in ("w-f1 draw", "draw", "w-f1 draw draw", "w-f1 draw w-f1", "w-f1"):
        table.app.dispatch(Rewind(0))
        perform(table.app, line)
    assert lost in table.state.attempt.abandoned
    assert len(table.state.attempt.abandoned) <= 3


@pytest.mark.parametrize(
    ("trial", "cause"),
    [
        (Comparison(20, 1, 12, 0), "mistake"),
        (Comparison(20, 6, 5, 2), "bad luck"),
        (Comparison(20, 0, 0, 9), "bad luck"),
        (Comparison(20, 2, 7, 0), "unclear"),
        (Comparison(3, 2, 0, 0), "unclear"),
        (Comparison(4, 0, 4, 0), "unclear"),
        (Comparison(40, 0, 0, 0), "unclear"),
    ],
)
def test_neither_luck_nor_a_mistake_is_claimed_without_grounds(trial, cause):
    assert Blame(DRAW, "shuffles", trial).cause == cause
