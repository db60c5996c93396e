"""Hints win, never loop, and own up to being guesses."""

import random

import pytest
from actions import dialog, said
from support import LimitedStorage, app_at, arranged, first_win, opening, perform, positions

import patience
from patience.app.controller import Controller
from patience.coach.guessing import best_guess
from patience.coach.knowledge import Knowledge
from patience.present.frame.advice import advice, warning
from patience.solver.circling import circling


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)


def follow_hints(table):
    app, seen = table.app, set()
    while not app.state.position.won:
        assert app.state.position not in seen
        seen.add(app.state.position)
        table.app.dispatch("hint")
        if not table.coach.hint:
            table.settle()
        assert table.coach.hint.sure
        assert advice(table.state).text
        table.app.dispatch("hint")


@pytest.mark.parametrize("auto_play", ["on", "off"])
@pytest.mark.parametrize("game", patience.GAMES)
def test_hints_alone_win_a_new_deal_without_the_worker(bench, game, auto_play):
    table = bench(Controller(LimitedStorage(), f"#{game}"))
    table.app.dispatch("choose", "auto_play", auto_play)
    follow_hints(table)
    assert table.questions == []
    assert table.state.attempt.helped


def test_hints_win_a_deal_from_a_link(bench):
    table = bench(Controller(LimitedStorage(), "#freecell/1"))
    follow_hints(table)
    assert table.state.position.won


def test_the_first_hint_is_immediate_after_a_reload_too():
    storage = LimitedStorage()
    Controller(storage, "#congress")
    app = Controller(storage)
    app.dispatch("hint")
    assert app.state.coach.hint.sure


def test_rejoining_the_line_needs_no_search(bench):
    table = bench(Controller(LimitedStorage(), "#freecell"))
    table.app.dispatch("choose", "auto_play", "off")
    perform(table.app, "t1-c4").dispatch("undo")
    table.consult()
    assert table.coach.status == "winnable"
    assert table.questions == []


def test_with_no_win_found_a_hint_thinks_and_then_guesses(bench):
    table = bench(app_at(opening(first_win("forty-thieves"))))
    coach = table.coach
    table.app.dispatch("hint")
    assert advice(table.state).text == "Thinking…"
    while not coach.hint:
        table.consult()
        table.app.dispatch("hear", table.answer()._replace(verdict="unknown", line=""))
    assert not coach.hint.sure
    assert "guess" in advice(table.state).text


@pytest.mark.parametrize("address", ["#canfield/3", "#crescent/2", "#klondike/1?passes=unlimited"])
def test_guesses_never_go_round_in_a_circle(address):
    app = Controller(LimitedStorage(), address)
    seen = {app.state.position}
    while len(seen) < 150 and (move := best_guess(Knowledge(), app.state.history)):
        app.dispatch("play", str(move))
        assert app.state.position not in seen
        seen.add(app.state.position)
    assert len(seen) > 5


def test_a_dead_stock_is_called_a_circle_whatever_the_settings(bench):
    position = arranged("game: canfield; f1: 5C; r1: ... 9C; t1: 2C; t2: 2S; t3: JC; t4: JS; s: 7C 7S 9S; w:")
    table = bench(app_at(position))
    table.settle()
    assert "circle" in warning(table.state).text
    table.app.dispatch("hint")
    assert table.coach.hint is None
    assert table.coach.status == "lost"


@pytest.mark.parametrize("game", ["klondike", "canfield", "crescent", "easthaven", "double-or-quits"])
def test_a_game_that_can_be_won_is_never_called_a_circle(game):
    def verdicts():
        for position in positions(first_win(game))[:-1]:
            yield (yield from circling(position))

    assert {verdict for verdict in verdicts() if verdict is not None} == {False}


@pytest.mark.parametrize("failed_first", [True, False])
@pytest.mark.parametrize("intent", [("hint",), ("show solution",), ("wish", "way back")])
def test_without_a_worker_the_coach_says_so_rather_than_think_for_ever(visit, intent, failed_first):
    app = perform(visit("#forty-thieves/1"), "draw")
    for each in sorted([("worker", True), intent], key=lambda each: (each == intent) == failed_first):
        app.dispatch(*each)
    assert "could not start" in said(app).text
    assert app.state.coach.status == "unknown"
    assert "Thinking" not in dialog(app, "review")
