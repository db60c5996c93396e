"""A win's show and its figures, a lost game's end, and the sounds of play."""

import pytest
from actions import dialog, press, said, words
from support import app_at, arranged, first_win, perform, walk

import patience
from patience.app.intents import AskHint, Choose, Deal, Draw, PlayMove, Show, Undo, Visit
from patience.present import cues
from patience.present.frame.endings import ending
from patience.present.frame.shows import SHOWS, Dancer
from patience.present.geometry.shapes import Box

WIN = first_win("klondike")
MOVES = len(WIN["line"].split())


@pytest.fixture
def win(visit, time):
    """Wins the same deal afresh, in some number of seconds."""
    app = visit()

    def win(seconds, *intents):
        first, _, rest = WIN["line"].partition(" ")
        app.dispatch(Visit(f"#klondike/{WIN['deal']}"))
        perform(app, first)
        for intent in intents:
            app.dispatch(intent)
        time.elapsed += seconds
        return perform(app, rest)

    return win


def panel(app):
    return words(ending(app.state))


def test_a_win_gives_its_figures_and_marks_only_what_was_beaten(win):
    assert f"Time 2:00 Moves {MOVES} Streak 1 Your first win." in panel(win(120))
    assert f"Time 1:30 Record Moves {MOVES} Streak 2 Record 2 wins in 2 games." in panel(win(90))
    assert "Time 1:30 Moves" in panel(win(90))


def test_a_helped_win_sets_no_record_but_joins_the_averages(win):
    win(120)
    app = win(60, AskHint())
    assert "Time 1:00 Moves" in panel(app)
    assert "Best time 2:00 Average time 1:30" in words(dialog(app, "statistics"))


def test_the_next_deal_is_one_press_from_a_win(win):
    app = win(1)
    press(app, ending(app.state), "New deal")
    assert (app.state.attempt.outcome, app.state.dialog) == ("unplayed", None)


def test_a_hidden_clock_stays_hidden_after_a_win(win):
    app = win(120)
    app.dispatch(Choose("clock", "off"))
    assert "2:00" not in panel(app)


def test_statistics_lead_with_figures_and_fold_the_small_print(win):
    for seconds in (200, 100, 150):
        app = win(seconds)
    shown, _, folded = dialog(app, "statistics").partition("<details")
    assert "100% Win rate Won 3 Lost 0" in words(shown)
    assert "Last 3 deals 3 won Times of last 3 wins 1:40 to 3:20" in words(shown)
    assert "give it up" in folded


def test_a_lost_stake_is_not_called_a_best(visit, win):
    app = visit("#klondike/42")
    app.dispatch(Choose("scoring", "vegas"))
    perform(app, "draw").dispatch(Deal("43"))
    assert "Played 1 Vegas total −52" in words(dialog(app, "statistics"))
    assert "Best profit 208" in words(
        dialog(perform(visit(f"#klondike/{WIN['deal']}"), WIN["line"]), "statistics")
    )


@pytest.mark.parametrize("show", SHOWS)
@pytest.mark.parametrize("cast", [1, 29, 52, 104])
def test_a_show_takes_every_card_out_and_brings_it_home(show, cast):
    card, table = Box(300, 10, 48, 67), Box(0, 0, 360, 496)
    for order in range(cast):
        first, *between, last = poses = show(Dancer(card, order, cast), table)
        moments = [pose.moment for pose in poses]
        assert moments == sorted(moments)
        assert (first.moment, last.moment) == (0, 1)
        assert {(pose.centre, pose.degrees % 360, pose.scale) for pose in (first, last)} == {
            (card.centre, 0, 1)
        }
        assert any(pose.centre != card.centre and table.contains(pose.centre) for pose in between)


def played_out(game):
    walks = (walk(patience.deal(game, 1), seed, 400) for seed in range(50))
    *_, before, end = next(path for path in walks if path[-1].stuck)
    return perform(app_at(before), str(next(move for move in before.moves() if before.play(move) == end)))


@pytest.mark.parametrize("game", ["golf", "pyramid", "tripeaks", "forty-thieves"])
def test_a_game_with_no_move_left_ends_beside_the_table_with_review(game):
    app = played_out(game)
    for intent in (Draw(), AskHint()):
        assert (said(app).text, said(app).tone) == ("No moves left.", "dead end")
        assert [offer.label for offer in said(app).offers][-2:] == ["Review", "New deal"]
        assert not ending(app.state)
        app.dispatch(intent)
    app.dispatch(Undo())
    assert "dead end" not in (said(app) or ())


def heard(app, intent):
    before = app.state.attempt
    app.dispatch(intent)
    cue = cues.cue(before, app.state.attempt)
    return cue and cue.name


def test_each_kind_of_move_has_its_sound():
    app = app_at(arranged("game: klondike; t1: AH; t2: 5C; t3: 6D; s: ... 9S"))
    assert heard(app, PlayMove("t2-t3")) == "place"
    assert heard(app, PlayMove("t1-f3")) == "home"
    assert heard(app, Draw()) == "draw"
    assert heard(app, Undo()) == "undo"
    assert heard(app, Show("rules")) is None
    assert heard(app, Visit("#freecell/1")) == "shuffle"
    last_move = app_at(arranged("game: double-or-quits; redeals: 0; f1: AC; s: 5H; w: ... 6H"))
    assert heard(last_move, Draw()) == "dead end"
