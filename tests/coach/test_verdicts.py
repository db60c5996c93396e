"""Verdicts, the way back, a watched solution, and answers that come late."""

import pytest
from actions import accept, insist, said
from support import LimitedStorage, app_at, first_win, one_slip_from_lost, opening, perform

import patience
from patience.app.controller import Controller
from patience.app.intents import (
    AdvanceSolution,
    AskFor,
    ChangeSpeed,
    Choose,
    Hear,
    Paste,
    PlayDaily,
    Rewind,
    ShowSolution,
    StepSolution,
    Undo,
    VisibilityChanged,
)
from patience.coach.messages import Reply, Solved
from patience.engine.moves import read_move
from patience.present.frame.advice import advice
from patience.storage.statistics import summarise

WINNABLE, SLIP = one_slip_from_lost()


@pytest.fixture
def table(bench):
    return bench(app_at(WINNABLE))


def test_a_losing_move_changes_the_verdict_and_can_be_gone_back_from(table):
    assert table.coach.status == "thinking"
    assert table.settle().status == "winnable"
    lost = perform(table.app, f"{SLIP} draw").state.position
    assert table.settle().status == "lost"
    table.app.dispatch(AskFor("way back"))
    table.settle()
    assert table.state.position == WINNABLE
    assert accept(table.app, "Return to where I was").state.position == lost


def test_undo_after_a_jump_back_goes_further_back(visit):
    app = perform(visit("#klondike/1"), "draw " * 5)
    app.dispatch(Rewind(2))
    app.dispatch(Undo())
    assert app.state.history.cursor == 1


def test_a_late_answer_touches_nothing(table):
    table.exchange()
    table.consult()
    late = table.answer()
    perform(table.app, SLIP)
    table.consult()
    table.app.dispatch(Hear(late))
    assert late.answer.verdict == "winnable"
    assert table.coach.status == "thinking"
    assert table.settle().status == "lost"


def test_the_worker_rests_while_the_page_is_hidden_and_once_it_has_answered(table):
    table.consult()
    table.app.dispatch(VisibilityChanged(False))
    table.consult()
    assert not table.analyst.busy
    table.app.dispatch(VisibilityChanged(True))
    table.settle()
    table.consult()
    assert table.questions == ["Advise", "Rest", "Advise", "Solve"]


@pytest.fixture
def forty_draws(bench):
    return bench(perform(app_at(opening(first_win("forty-thieves"))), "draw " * 40))


def reply(table, verdicts):
    """Stands in for the solver. `verdicts` has a verdict and a line for each turn that can be decided."""
    table.consult()
    asked, question = table.asked[-1]
    turn = [turn.position for turn in table.state.history.turns].index(question.position)
    table.app.dispatch(Hear(Reply(asked, verdicts.get(turn, Solved("unknown")), final=True)))


def test_the_way_back_offers_what_it_has_proved_while_it_looks_further(forty_draws):
    coach, app = forty_draws.coach, forty_draws.app
    verdicts = {0: Solved("winnable", tuple(map(read_move, first_win("forty-thieves")["line"].split())))}
    app.dispatch(AskFor("way back"))
    reply(forty_draws, verdicts)
    reply(forty_draws, verdicts)
    (offer,) = advice(app.state).offers
    while coach.thinking:
        reply(forty_draws, verdicts)
    assert len(forty_draws.questions) <= 8
    assert offer.label == f"Back to move {app.state.history.cursor}"


@pytest.mark.parametrize("wish", [None, "hint", "solution"])
def test_no_way_back_is_offered_in_a_deal_known_to_be_lost_from_the_start(bench, wish):
    table = bench(Controller(LimitedStorage(), "#chameleon/5022"))
    table.app.dispatch(Choose("indicator", "on"))
    assert table.settle().status == "lost"
    perform(table.app, "draw draw")
    if wish:
        table.app.dispatch(AskFor(wish))
    table.settle()
    notice = said(table.app)
    assert notice.text.startswith("No win is left" if wish == "hint" else "There was no win from the start")
    assert not [offer for offer in notice.offers if "back" in offer.label.lower()]


def test_a_look_at_the_indicator_in_mid_game_counts_as_help(bench):
    table = bench(Controller(LimitedStorage(), "#freecell/1"))
    for move, helped in [("", False), ("t1-c1", True)]:
        perform(table.app, move).dispatch(Choose("indicator", "on"))
        table.app.dispatch(Choose("indicator", "off"))
        assert table.state.attempt.helped == helped


def test_the_solution_plays_pauses_steps_and_gives_way(bench):
    table = bench(Controller(LimitedStorage(), "#eight-off/1"))
    app, state = table.app, table.state
    app.dispatch(Choose("auto_play", "off"))
    app.dispatch(Choose("deals", "any"))
    insist(app, ShowSolution())
    table.settle()
    slow = state.playback.interval
    app.dispatch(ChangeSpeed())
    assert state.playback.interval < slow
    app.dispatch(AdvanceSolution())
    app.dispatch(StepSolution())
    assert (state.history.cursor, state.playback.paused) == (2, True)
    table.app.dispatch(Undo())
    app.dispatch(AdvanceSolution())
    assert (state.history.cursor, state.showing_solution) == (1, False)
    app.dispatch(ShowSolution())
    while state.showing_solution:
        app.dispatch(AdvanceSolution())
    (result,) = table.state.records.results.of(table.state.variant)
    assert (result.outcome, result.helped) == ("won", True)
    figures = summarise([result])
    assert (figures.streak, figures.best_streak, figures.best_seconds) == (0, 0, None)


def test_a_watched_daily_deal_starts_no_streak(visit):
    app = visit()
    app.dispatch(PlayDaily(app.state.today))
    insist(app, ShowSolution())
    while app.state.showing_solution:
        app.dispatch(AdvanceSolution())
    assert app.state.position.won
    assert app.state.today not in app.state.records.dailies


def test_a_pasted_deal_that_is_slow_to_prove_lost_is_said_to_be_lost_in_the_end(bench):
    table = bench(Controller(LimitedStorage()))
    table.app.dispatch(Paste(str(patience.deal("freecell", 11982)), ask_coach=True))
    while table.coach.thinking:
        table.exchange()
    assert said(table.app).text.endswith("I am still looking for a win.")
    table.settle()
    assert said(table.app).text.startswith("No win is left")
