"""A beginner is led through the first few moves."""

import pytest
from actions import accept, dialog, press, said
from support import LimitedStorage

from patience import GAMES
from patience.app.controller import Controller
from patience.app.intents import (
    Choose,
    Confirmed,
    Draw,
    Drop,
    Lift,
    OpenGame,
    PlayMove,
    ShowSolution,
    Tap,
    Undo,
)
from patience.present.table.highlights import hint_path


@pytest.fixture
def led(bench):
    def led(address):
        app = Controller(LimitedStorage(), address)
        app.dispatch(Choose("peek", "off"))
        return bench(press(app, dialog(app, "rules"), "Show me the first moves"))

    return led


def instruction(table):
    while table.coach.thinking:
        table.exchange()
    return said(table.app).text


def obey(table):
    """Makes the very gesture that the notice asks for, on the cards that are lit."""
    text, app, move = instruction(table), table.app, table.coach.hint.move
    path = hint_path(table.state.position, move)
    if not path:
        app.dispatch(Draw())
    elif ": tap the" in text:
        app.dispatch(Tap(path[0]))
    else:
        app.dispatch(Lift(path[0]))
        app.dispatch(Drop(path[1]))
    assert table.state.history.now.moves[0] == move
    return text


@pytest.mark.parametrize(
    "game", ["klondike", "freecell", "pyramid", "tripeaks", "congress", "frog", "crescent", "even-up"]
)
def test_doing_as_told_makes_the_move_shown_and_the_lesson_ends_by_itself(led, game):
    table, told = led(f"#{game}/1"), []
    while table.state.lesson:
        told.append(obey(table))
    assert list(dict.fromkeys(text[:6] for text in told)) == [f"{step} of 5" for step in range(1, 6)]
    assert max(map(len, told)) <= 100
    assert said(table.app).text.startswith("Over to you")
    assert not table.coach.wish


def test_with_endless_passes_a_beginner_is_not_sent_through_the_stock_first(led):
    table = led("#klondike/42?passes=unlimited")
    assert sum("tap the stock" in obey(table) for _ in range(5)) < 4


def test_undo_goes_back_a_step_and_a_refusal_keeps_the_move_lit(led):
    table = led("#freecell/1")
    obey(table)
    table.app.dispatch(Undo())
    assert instruction(table).startswith("1 of 5")
    table.app.dispatch(PlayMove("t1-f1"))
    assert said(table.app).text.endswith("Try the lit card.")
    assert table.coach.hint
    assert not accept(table.app, "Stop").state.lesson
    assert not table.coach.hint


@pytest.mark.parametrize("intent", [OpenGame(GAMES["golf"]), Confirmed(ShowSolution())])
def test_another_game_or_another_wish_ends_the_lesson(led, intent):
    table = led("#klondike/1")
    instruction(table)
    table.app.dispatch(intent)
    assert not table.state.lesson
    assert table.coach.wish != "hint"
