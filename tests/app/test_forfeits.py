"""Nothing is forfeited by one tap, and a switch that can do nothing says so."""

import re

import pytest
from actions import deal, dialog, insist, move, press, words
from support import first_win, perform

from patience.app.intents import (
    AdvanceSolution,
    AskFor,
    AskHint,
    BeginMatch,
    ChangeDraft,
    Choose,
    Close,
    Decline,
    PlayDaily,
    Replay,
    Show,
    ShowSolution,
    StartLesson,
    Visit,
)


@pytest.mark.parametrize("way_out", [Decline(), Close()])
@pytest.mark.parametrize(
    "help_", [AskHint(), AskFor("way back"), Show("review"), ShowSolution(), StartLesson()], ids=repr
)
def test_help_in_a_match_is_warned_of_once(visit, help_, way_out):
    app = visit("#klondike/1")
    app.dispatch(BeginMatch())
    move(app).dispatch(help_)
    assert "cannot set your best score" in dialog(app)
    app.dispatch(way_out)
    assert (app.state.dialog, app.state.attempt.helped) == (None, False)
    assert insist(app, AskHint()).state.attempt.helped
    app.dispatch(AskHint())
    assert not app.state.dialog


def test_a_daily_whose_solution_was_watched_is_never_won_without_help(visit):
    app = visit()
    app.dispatch(PlayDaily(app.state.today))
    line = " ".join(map(str, app.state.attempt.proved.line()))
    app.dispatch(ShowSolution())
    assert "will then not mark your calendar" in dialog(app)
    press(app, dialog(app), "Watch it")
    while app.state.showing_solution:
        app.dispatch(AdvanceSolution())
    app.dispatch(Replay())
    (win,) = perform(app, line).state.records.dailies.wins_on(app.state.today).values()
    assert win.helped


def test_a_match_takes_the_options_chosen_on_the_sheet(visit):
    app = visit("#klondike/1")
    app.dispatch(Show("deal"))
    app.dispatch(ChangeDraft("game", "klondike-by-threes"))
    app.dispatch(ChangeDraft("passes", "unlimited"))
    press(app, dialog(app, "match"), "Start a match")
    assert str(app.state.match.variant) == "klondike-by-threes passes=unlimited"


def test_a_deal_given_up_for_one_of_its_kin_can_be_got_back(visit):
    app = move(deal(move(visit("#klondike-by-threes/7")), game="klondike"))
    press(app, dialog(app, "unfinished"), "Get it back")
    assert (app.state.attempt.game.id, app.state.attempt.number) == ("klondike-by-threes", 7)


def test_the_indicator_needs_peeking_and_goes_once_the_game_is_won(visit):
    win = first_win("golf")
    app = visit(f"#golf/{win['deal']}")
    app.dispatch(Choose("indicator", "on"))
    assert app.state.indicator
    assert not perform(app, win["line"]).state.indicator
    app.dispatch(Choose("peek", "off"))
    settings = dialog(app, "settings")
    assert re.search('<input[^>]*name="indicator"[^>]* disabled', settings)
    assert "it needs “Hints may peek”" in words(settings)


def test_the_win_rate_is_of_deals_won_and_lost(visit):
    win = first_win("golf")
    app = perform(visit(f"#golf/{win['deal']}"), win["line"])
    for number in (1, 2):
        app.dispatch(Visit(f"#golf/{number}"))
        move(app)
    shown = words(dialog(deal(app, "3"), "statistics"))
    assert (
        "50% Win rate Won 1 Lost 1 Streak 0 Best streak 1 Played 3 · Unfinished 1 Last 2 deals 1 won" in shown
    )
