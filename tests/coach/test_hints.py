"""Hints win, never loop, and own up to being guesses."""

import random

import pytest
from support import MemoryStorage, arranged, first_win, opening, perform, positions, session_at

import patience
from patience.app.state import Session
from patience.coach.guessing import best_guess
from patience.coach.knowledge import Knowledge
from patience.present.frame.advice import advice, warning
from patience.solver.circling import circling


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)


def follow_hints(table):
    session, seen = table.session, set()
    while not session.position.won:
        assert session.position not in seen
        seen.add(session.position)
        table.coach.ask_hint()
        if not table.coach.hint:
            table.settle()
        assert table.coach.hint.sure
        assert advice(session, table.coach, table.playback).text
        table.coach.ask_hint()


@pytest.mark.parametrize("auto_play", ["on", "off"])
@pytest.mark.parametrize("game", patience.GAMES)
def test_hints_alone_win_a_new_deal_without_the_worker(bench, game, auto_play):
    table = bench(Session(MemoryStorage(), f"#{game}"))
    table.session.settings.choose("auto_play", auto_play)
    follow_hints(table)
    assert table.questions == []
    assert table.session.attempt.helped


def test_hints_win_a_deal_from_a_link(bench):
    table = bench(Session(MemoryStorage(), "#freecell/1"))
    follow_hints(table)
    assert table.session.position.won


def test_the_first_hint_is_immediate_after_a_reload_too(bench):
    storage = MemoryStorage()
    Session(storage, "#congress")
    coach = bench(Session(storage)).coach
    coach.ask_hint()
    assert coach.hint.sure


def test_rejoining_the_line_needs_no_search(bench):
    table = bench(Session(MemoryStorage(), "#freecell"))
    table.session.settings.choose("auto_play", "off")
    perform(table.session, "t1-c4").undo()
    table.coach.consult()
    assert table.coach.status == "winnable"
    assert table.questions == []


def test_with_no_win_found_a_hint_thinks_and_then_guesses(bench):
    table = bench(session_at(opening(first_win("forty-thieves"))))
    coach = table.coach
    coach.ask_hint()
    assert advice(table.session, coach, table.playback).text == "Thinking…"
    while not coach.hint:
        coach.consult()
        coach.hear(table.answer()._replace(verdict="unknown", line=""))
        coach.follow()
    assert not coach.hint.sure
    assert "guess" in advice(table.session, coach, table.playback).text


@pytest.mark.parametrize("address", ["#canfield/3", "#crescent/2", "#klondike/1?passes=unlimited"])
def test_guesses_never_go_round_in_a_circle(address):
    session = Session(MemoryStorage(), address)
    seen = {session.position}
    while len(seen) < 150 and (move := best_guess(Knowledge(), session.history)):
        session.play([move])
        assert session.position not in seen
        seen.add(session.position)
    assert len(seen) > 5


def test_a_dead_stock_is_called_a_circle_whatever_the_settings(bench):
    position = arranged("game: canfield; f1: 5C; r1: ... 9C; t1: 2C; t2: 2S; t3: JC; t4: JS; s: 7C 7S 9S; w:")
    table = bench(session_at(position))
    assert "circle" in warning(table.session, table.settle()).text
    table.coach.ask_hint()
    assert table.coach.hint is None
    assert table.coach.status == "lost"


@pytest.mark.parametrize("game", ["klondike", "canfield", "crescent", "easthaven", "double-or-quits"])
def test_a_game_that_can_be_won_is_never_called_a_circle(game):
    def verdicts():
        for position in positions(first_win(game))[:-1]:
            yield (yield from circling(position))

    assert {verdict for verdict in verdicts() if verdict is not None} == {False}
