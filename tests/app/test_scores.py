"""Scores follow from the moves played, and their records survive undo, reloads and imports."""

import pytest
from actions import deal, dialog, exported, imported, insist, press, preview, words
from support import app_at, arranged, first_win, perform

from patience.app.intents import AskHint, Choose, Deal, NewGame, Redo, ResetTotal, Rewind, Undo, Visit
from patience.games import SCORINGS
from patience.present.frame.endings import ending
from patience.present.frame.header import score_line

WIN = first_win("klondike")
LINK = f"#klondike/{WIN['deal']}"
VEGAS = SCORINGS["vegas"]


def points(app):
    return app.state.attempt.points(app.state.scoring)


def best(app):
    return app.state.records.scores.best(app.state.variant, app.state.scoring)


def total(app):
    return app.state.records.scores.total(VEGAS)


def scoring(app, name):
    app.dispatch(Choose("scoring", name))
    return app


def along(app, line):
    return [points(perform(app, move)) for move in line.split()]


def won(visit, game):
    win = first_win(game)
    return perform(visit(f"#{game}/{win['deal']}"), win["line"]), win["line"].split()


def test_standard_scores_each_kind_of_move_and_undo_takes_points_back():
    text = "game: klondike; f1: AC; w: 3H; t1: [9D] 2C; t2: 4S; t3: [5D] 3S; t4: 4H"
    app = scoring(app_at(arranged(text)), "standard")
    assert along(app, "w-t2 t1-f1 t3-t4 f1-t2 draw") == [5, 20, 25, 10, 10]
    app.dispatch(Rewind(2))
    assert points(app) == 20


@pytest.mark.parametrize(("game", "left"), [("klondike passes=3", 0), ("klondike-by-threes", 10)])
def test_a_redeal_costs_points_but_never_below_nothing(game, left):
    app = scoring(app_at(arranged(f"game: {game}; s:; w: ... 3C 2C AC")), "standard")
    assert along(app, "w-f1 w-f1 w-f1 redeal") == [10, 20, 30, left]


@pytest.mark.parametrize(
    ("address", "offered"),
    [
        ("#klondike/1", True),
        ("#klondike/1?passes=3", False),
        ("#klondike-by-threes/1", True),
        ("#klondike-by-threes/1?passes=unlimited", False),
        ("#agnes/1", False),
    ],
)
def test_vegas_is_offered_only_with_few_enough_passes(visit, address, offered):
    assert (scoring(visit(address), "vegas").state.scoring == VEGAS) == offered


def test_vegas_adds_each_deal_once_whatever_is_undone_or_imported(visit, elsewhere):
    app = scoring(visit("#klondike/42"), "vegas")
    assert (points(app), total(app)) == (-52, 0)
    perform(app, "draw").dispatch(NewGame())
    app.dispatch(Visit(LINK))
    assert total(perform(app, WIN["line"])) == -52 + 208
    app.dispatch(Undo())
    app.dispatch(Redo())
    assert total(visit()) == 156
    other = perform(scoring(elsewhere("#whitehead/1"), "vegas"), "draw")
    assert total(imported(imported(other, exported(app)), exported(app))) == 104


def test_a_reset_is_warned_of_and_an_earlier_backup_undoes_it(visit):
    app = perform(scoring(visit("#klondike/42"), "vegas"), "draw")
    backup = exported(app)
    press(app, dialog(app, "statistics"), "Reset the total")
    assert total(press(app, dialog(app), "Keep it")) == -52
    assert app.state.shows("statistics")
    assert total(insist(app, ResetTotal())) == 0
    assert total(perform(app, "draw")) == 0
    app.dispatch(NewGame())
    assert total(perform(app, "draw")) == -52
    assert "A Vegas total of −104, in place of −52" in preview(app, backup)
    assert total(imported(app, backup)) == -104


def test_a_reset_on_another_device_wipes_nothing_here(visit, elsewhere):
    app = perform(scoring(visit("#klondike/42"), "vegas"), "draw")
    other = insist(imported(elsewhere("#klondike/1"), exported(app)), ResetTotal())
    assert total(imported(app, exported(other))) == -52


def test_winnings_stand_with_the_win(visit):
    app = perform(scoring(visit(LINK), "vegas"), WIN["line"])
    app.dispatch(Undo())
    app.dispatch(NewGame())
    assert total(app) == 208


def test_a_deal_keeps_the_scoring_that_it_began_with(visit):
    app = perform(visit("#klondike/42"), "draw")
    app.dispatch(Visit("#klondike/43"))
    perform(deal(app, "44", scoring="vegas"), "draw")
    assert score_line(app.state) == "Score −52, total\xa0−52"
    app.dispatch(Visit("#klondike/42"))
    assert (score_line(perform(app, "draw").state), total(app)) == ("", -52)
    assert "Vegas total −52 These games share the total: Klondike," in words(dialog(app, "statistics"))


def test_a_tie_is_no_record(visit):
    won(visit, "tripeaks")
    app, _ = won(visit, "tripeaks")
    assert f"Score {points(app)} Streak" in words(ending(app.state))


def test_a_deal_played_without_vegas_is_no_part_of_the_total(visit):
    assert total(perform(visit(LINK), WIN["line"])) == 0


def test_spider_pays_for_suits_and_charges_for_moves(visit):
    app, moves = won(visit, "spider")
    assert points(app) == best(app) == 500 - len(moves) + 800
    assert f"Best score {points(app):,}" in words(dialog(app, "statistics"))


def test_tripeaks_counts_up_each_run_and_pays_for_peaks(visit):
    app, moves = won(visit, "tripeaks")
    runs = [len(run.split()) for run in " ".join(moves).split("draw")]
    assert points(app) == sum(length * (length + 1) // 2 for length in runs) + 15 + 15 + 30


def test_golf_counts_what_is_left_and_lower_is_better(visit, elsewhere):
    lost = perform(elsewhere("#golf/2"), "t3-f1")
    lost.dispatch(Deal("5"))
    assert (points(lost), best(lost)) == (35, 34)
    app, moves = won(visit, "golf")
    record = moves.count("draw") - 16
    assert best(imported(app, exported(lost))) == best(imported(lost, exported(app))) == record


def test_a_helped_game_sets_no_best_score(visit):
    win = first_win("golf")
    app = visit(f"#golf/{win['deal']}")
    app.dispatch(AskHint())
    assert best(perform(app, win["line"])) is None
