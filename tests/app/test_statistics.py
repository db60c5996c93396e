"""What counts, and the clock."""

import pytest
from actions import dialog, press
from support import app_at, arranged, first_win, perform

from patience.app.intents import (
    Choose,
    Close,
    LiftPassLimit,
    NewGame,
    Redo,
    Restart,
    Show,
    Undo,
    VisibilityChanged,
    Visit,
)
from patience.storage.statistics import summarise

WIN = first_win("klondike")
ADDRESS = f"#klondike/{WIN['deal']}"


def figures(app):
    return summarise(app.state.records.results.of(app.state.variant))


def count(app):
    return figures(app).played, figures(app).won, figures(app).streak


@pytest.fixture
def winner(visit):
    return perform(visit(ADDRESS), WIN["line"])


def test_a_deal_is_played_from_its_first_move(visit):
    app = visit(ADDRESS)
    app.dispatch(NewGame())
    assert count(app) == (0, 0, 0)
    assert count(perform(app, "draw")) == (1, 0, 0)


def test_win_undo_win_counts_once(winner, visit):
    winner.dispatch(Undo())
    winner.dispatch(Redo())
    winner.dispatch(Restart())
    perform(visit(), WIN["line"]).dispatch(NewGame())
    assert count(winner) == (1, 1, 1)


def test_a_new_deal_straight_after_a_win_keeps_that_win_and_the_next(winner):
    winner.dispatch(Visit(ADDRESS))
    assert count(perform(winner, WIN["line"])) == (2, 2, 2)


def test_closing_during_the_finish_is_still_a_win(visit):
    app = visit(ADDRESS)
    moves = WIN["line"].split()
    perform(app, " ".join(moves[:-6])).dispatch(Choose("auto_play", "on"))
    perform(app, moves[-6])
    assert count(visit()) == (1, 1, 1)


def test_switching_games_pauses_but_another_deal_loses(winner):
    winner.dispatch(NewGame())
    perform(winner, "draw").dispatch(Visit("#freecell"))
    winner.dispatch(Visit("#klondike"))
    assert count(winner) == (2, 1, 1)
    winner.dispatch(NewGame())
    assert count(winner) == (2, 1, 0)
    assert figures(winner).best_streak == 1


def test_a_deal_given_up_can_be_had_back_and_is_then_not_lost(winner, visit):
    winner.dispatch(NewGame())
    reached = perform(winner, "draw").state.position
    for _ in range(6):
        winner.dispatch(NewGame())
    app = visit()
    press(app, dialog(app, "unfinished"), "Get it back")
    assert app.state.position == reached
    assert app.state.history.can_undo
    assert count(app) == (2, 1, 1)


def test_each_set_of_options_has_its_own_figures(winner):
    winner.dispatch(Visit(f"{ADDRESS}?passes=3"))
    assert count(winner) == (0, 0, 0)


def test_figures_outlast_the_folding_of_results(visit, storage):
    app = visit(ADDRESS)
    app.dispatch(Choose("deals", "any"))
    for _ in range(40):
        perform(app, "draw").dispatch(NewGame())
    assert count(app) == (40, 0, 0)
    assert len([key for key in storage if ":past:" not in key]) < 25


def test_the_clock_counts_play_and_nothing_else(visit, time):
    app = visit(ADDRESS)
    first, *rest = WIN["line"].split()
    time.elapsed += 100
    perform(app, first)
    time.elapsed += 7
    app.dispatch(VisibilityChanged(False))
    time.elapsed += 1000
    app.dispatch(VisibilityChanged(True))
    time.date -= 86_400
    time.elapsed += 3
    app.dispatch(Visit("#freecell"))
    time.elapsed += 50
    app = visit("#klondike")
    time.elapsed += 5
    perform(app, " ".join(rest))
    time.elapsed += 60
    assert app.state.seconds == figures(app).best_seconds == 15
    assert figures(app).fewest_moves == 1 + len(rest)


def test_a_spent_stock_can_go_on_with_unlimited_passes(visit):
    app = perform(visit("#klondike/42"), "draw " * 24)
    app.dispatch(LiftPassLimit())
    assert app.state.position == app.state.variant.deal(42)
    assert app.state.history.now.total == 25
    assert app.state.settings.chosen_variant(app.state.variant.game).options == {"passes": "unlimited"}


def test_the_clock_stops_behind_a_dialog(visit, time):
    app = perform(visit(ADDRESS), "draw")
    time.elapsed += 2
    app.dispatch(Show("rules"))
    time.elapsed += 100
    app.dispatch(Close())
    time.elapsed += 4
    assert app.state.seconds == 6


def test_the_clock_stops_at_a_dead_end_and_runs_again_after_a_step_back(time):
    position = arranged("game: double-or-quits; redeals: 0; f1: AC; s: 5H; w: ... 6H")
    app = perform(app_at(position, monotonic=lambda: time.elapsed), "draw")
    time.elapsed += 100
    app.dispatch(Undo())
    time.elapsed += 4
    assert app.state.seconds == 4
