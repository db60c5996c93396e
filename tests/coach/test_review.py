"""The review in the app: reading it, stepping through the better line, trying again, and playing on."""

import re

import pytest
from actions import accept, dialog, press, said, words
from support import LimitedStorage, app_at, arranged, casual_loss, one_slip_from_lost, perform

import patience
from patience.app.controller import Controller
from patience.app.intents import Choose, Consult, Hear, Rewind, Scrub, Show, Undo

WINNABLE, SLIP = one_slip_from_lost()
HOMES = "f2: AD..KD; f3: AH..KH; f4: AS..KS"


def reviewed(table):
    table.app.dispatch(Show("review"))
    table.settle()
    return words(dialog(table.app))


def choose(table, label):
    press(table.app, dialog(table.app), label)
    table.settle()
    return table.state.dialog and words(dialog(table.app))


def arrows(app):
    return re.findall(r'class="arrow (\w+)"', dialog(app))


@pytest.fixture
def slipped(bench):
    return bench(perform(app_at(WINNABLE), f"{SLIP} draw"))


def test_a_mistake_says_why_and_keeps_the_better_line_until_it_is_asked_for(slipped):
    text = reviewed(slipped)
    assert "Move 1 was a mistake. Your move: draw. That buries the 10 of clubs in the waste" in text
    assert "Next time: Before you draw" in text
    assert "Better:" not in text
    assert arrows(slipped.app) == ["lost"]
    assert '<g class="marked"><rect' in dialog(slipped.app)
    assert "data-card" not in dialog(slipped.app)
    assert "Better: the 10 of clubs to the foundation." in choose(slipped, "Better line")
    assert arrows(slipped.app) == ["lost", "better"]
    slipped.app.dispatch(Scrub(1))
    assert arrows(slipped.app) in (["better"], [])
    assert "was a mistake" in choose(slipped, "Back to my moves")


def test_trying_again_refuses_the_same_move_accepts_a_good_one_and_leaves_the_game_alone(bench):
    storage = LimitedStorage()
    table = bench(perform(app_at(WINNABLE, storage), f"{SLIP} draw"))
    reviewed(table)
    own, stored = table.state.attempt, dict(storage)
    choose(table, "Try again")
    assert table.state.position == WINNABLE
    perform(table.app, SLIP)
    assert said(table.app).text == "Checking your move…"
    table.settle()
    assert said(table.app).text.startswith("No. That buries the 10 of clubs")
    perform(accept(table.app, "Try again"), "w-f1")
    assert said(table.app).text.startswith("Yes!")
    accept(table.app, "Review")
    assert (table.state.attempt, storage) == (own, stored)
    assert "was a mistake" in words(dialog(table.app))


def test_any_move_that_keeps_the_win_is_accepted(bench):
    opening, moves = casual_loss("freecell", 204)
    table = bench(perform(app_at(opening), " ".join(map(str, moves))))
    reviewed(table)
    choose(table, "Try again")
    start, better, verdicts = table.state.position, table.state.exercise.retry.better[0], {}
    for move in start.moves():
        perform(table.app, str(move))
        table.settle()
        verdicts[move] = said(table.app).text.startswith("Yes!")
        table.app.dispatch(Undo())
    assert verdicts[better]
    assert not verdicts[moves[12]]
    assert verdicts == {
        move: patience.solve(start.play(move), positions=30_000).verdict == "winnable" for move in verdicts
    }


def test_show_me_gives_the_better_move_as_a_hint(slipped):
    reviewed(slipped)
    choose(slipped, "Try again")
    accept(slipped.app, "Show me")
    assert str(slipped.coach.hint.move) == "w-f1"


def test_with_every_card_in_view_no_loss_is_put_down_to_luck(bench):
    position = arranged(
        f"game: klondike; f1: AC..JC; {HOMES}; s: KC; w: QC; t1:; t2:; t3:; t4:; t5:; t6:; t7:"
    )
    assert "bad luck" not in reviewed(bench(perform(app_at(position), "draw"))).lower()


def test_the_timeline_can_be_scrubbed_and_played_on_from(bench):
    table = bench(perform(app_at(WINNABLE), "w-f1 draw draw draw"))
    assert "Move 3 " in reviewed(table)
    table.app.dispatch(Scrub(1))
    assert "Move 2: draw" in words(dialog(table.app))
    assert arrows(table.app) == ["played"]
    table.app.dispatch(Scrub(99))
    assert "The end of the game." in words(dialog(table.app))
    choose(table, "Mistake ")
    choose(table, "Play on from here")
    assert (table.state.history.cursor, table.state.dialog) == (2, None)


def test_moments_are_shown_as_they_are_found(bench):
    opening, moves = casual_loss("golf", 103)
    table = bench(perform(app_at(opening), " ".join(map(str, moves))))
    table.app.dispatch(Show("review"))
    table.consult()
    while "was a mistake" not in words(dialog(table.app)):
        if reply := table.analyst.think():
            assert not reply.final
            table.app.dispatch(Hear(reply))
    assert "Thinking…" in words(dialog(table.app))
    assert table.app.dispatch(Consult()) == []


def test_looking_harder_goes_on_from_where_the_review_stopped(slipped):
    first = reviewed(slipped)
    assert choose(slipped, "Look harder") == first.replace(" Look harder", "")
    assert [ask.question.rounds for ask in slipped.asked if hasattr(ask.question, "rounds")] == [1, 3]


@pytest.mark.parametrize("judged_in_play", [True, False])
def test_a_win_is_reviewed_as_a_win_and_an_earlier_try_as_a_loss_with_a_reload_between(bench, judged_in_play):
    storage = LimitedStorage()
    table = bench(perform(app_at(WINNABLE, storage), f"{SLIP} draw"))
    if judged_in_play:
        table.settle()
    table.app.dispatch(Rewind(0))
    perform(table.app, "w-f1")
    table = bench(Controller(storage, "", table.state.attempt.id))
    assert perform(table.app, "draw w-f1 " * 3).state.position.won
    assert "narrowest escape" in reviewed(table)
    assert "the coach wins this deal in 7 moves" in choose(table, "Coach ")
    assert "Move 1 was a mistake." in choose(table, "Earlier try")
    table.app.dispatch(Scrub(1))
    choose(table, "Play on from here")
    assert table.state.position == WINNABLE.play(SLIP)
    assert table.state.attempt.outcome == "won"


def test_covered_cards_are_dimmed(bench):
    table = bench(perform(Controller(LimitedStorage(), "#pyramid/13"), "draw"))
    table.app.dispatch(Choose("peek", "off"))
    assert dialog(table.app, "review").count("overlaps shaded") == 21


def test_small_undos_do_not_crowd_out_the_line_that_lost(bench):
    table = bench(perform(app_at(WINNABLE), f"{SLIP} draw draw"))
    table.settle()
    lost = table.state.history.log
    for line in ("w-f1 draw", "draw", "w-f1 draw draw", "w-f1 draw w-f1", "w-f1"):
        table.app.dispatch(Rewind(0))
        perform(table.app, line)
    assert lost in table.state.attempt.abandoned
    assert len(table.state.attempt.abandoned) <= 3
