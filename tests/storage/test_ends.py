"""Streaks, lists and pruning go by when a deal ended, and not by when it was dealt."""

import pytest
from actions import begin, dialog, exported, imported, move, outcomes, words
from hypothesis import given
from hypothesis import strategies as st
from support import WINS, LimitedStorage, perform, well_used

import patience
from patience.app.intents import GiveUp, NewGame, Paste, Show, TakeUp, Undo, Visit
from patience.storage.packing import LAST_END, PAGE, GameResult, pack, unpack
from patience.storage.statistics import summarise

FIRST, SECOND, *_ = (win for win in WINS if win["game"] == "klondike" and not win.get("options"))
YEAR = 365 * 86_400


def start(app, win):
    app.dispatch(Visit(f"#klondike/{win['deal']}"))
    return perform(app, win["line"].split()[0])


def finish(app, win):
    app.dispatch(Visit(f"#klondike/{win['deal']}"))
    return perform(app, " ".join(win["line"].split()[app.state.history.cursor :]))


def lose(app, number, game="klondike"):
    begin(app, game, [number]).dispatch(NewGame())
    return app


def streaks(app):
    figures = summarise(app.state.records.results.of(app.state.variant))
    return figures.streak, figures.best_streak


def given_up(app):
    app.dispatch(Show("unfinished"))
    return [each.number for each in app.state.dialog.given_up]


@pytest.mark.parametrize("step", [0, 600, -YEAR], ids=["clock stopped", "clock running", "clock set back"])
def test_a_win_after_losing_a_newer_deal_begins_a_streak(visit, time, step):
    app = lose(start(visit(), FIRST), 777)
    time.date += step
    finish(app, FIRST)
    assert (outcomes(visit()), streaks(app)) == (["lost", "won"], (1, 1))


def test_giving_up_a_deal_dealt_between_two_wins_leaves_the_best_streak(visit):
    app = begin(finish(visit(), FIRST), "klondike", [777])
    between = app.state.attempt
    finish(app, SECOND).dispatch(GiveUp(between.game, between.id))
    assert streaks(app) == (0, 2)
    assert "Last 3 deals 2 won" in words(dialog(app, "statistics"))


def test_looking_at_a_finished_deal_again_does_not_move_its_end(visit, time):
    app = finish(lose(visit(), 777), FIRST)
    won = app.state.attempt
    lose(app, 778)
    time.date += 600
    app.dispatch(Visit("#klondike/777"))
    app.dispatch(Visit(f"#klondike/{FIRST['deal']}", won.id))
    app.dispatch(Undo())
    assert outcomes(finish(app, FIRST)) == ["lost", "won", "lost"]


@pytest.mark.parametrize("pasted", [False, True])
def test_the_deal_given_up_last_heads_the_list_and_is_the_last_to_go(visit, pasted):
    app = visit("#golf/1")
    if pasted:
        app.dispatch(Paste(str(patience.deal("golf", 1))))
    first = move(app).state.attempt
    for number in range(2, 7):
        lose(app, number, "golf")
    app.dispatch(TakeUp(first.game, first.id))
    app.dispatch(NewGame())
    app.dispatch(NewGame())
    assert given_up(visit()) == [first.number, 6, 5, 4]


def test_two_devices_agree_on_the_order_of_their_results(visit, elsewhere, time):
    phone, tablet = start(visit(), FIRST), elsewhere()
    for step in (lambda: lose(tablet, 777), lambda: finish(phone, FIRST), lambda: finish(tablet, SECOND)):
        time.date += 5
        step()
    imported(phone, exported(tablet))
    assert outcomes(phone) == outcomes(imported(tablet, exported(phone))) == ["lost", "won", "won"]


def test_a_deal_given_up_again_counts_from_then_on_the_other_device_too(visit, elsewhere, time):
    phone = finish(lose(visit(), 777), FIRST)
    tablet = imported(elsewhere(), exported(phone))
    time.date += 600
    imported(tablet, exported(lose(phone, 777)))
    assert outcomes(tablet) == ["won", "lost"]


def test_a_new_result_follows_old_ones_that_were_dealt_ahead_of_the_clock(visit, time):
    time.date -= YEAR
    app = finish(visit(on=well_used()), FIRST)
    assert outcomes(app)[-2:] == ["won", "playing"]


def test_a_result_follows_an_imported_one_from_a_clock_that_was_ahead(visit, time):
    time.date += YEAR
    content = exported(finish(visit(on=LimitedStorage()), FIRST))
    time.date -= YEAR
    assert outcomes(lose(imported(visit(), content), 777)) == ["won", "lost"]


RESULTS = st.builds(
    GameResult,
    st.integers(419 * PAGE, 420 * PAGE - 1),
    st.sampled_from(["unplayed", "playing", "lost", "won"]),
    st.integers(0, 2**14 - 1),
    st.integers(0, 2**12 - 1),
    st.booleans(),
    st.booleans(),
    st.none() | st.integers(0, LAST_END),
)


@given(st.lists(RESULTS, unique_by=lambda result: result.id))
def test_any_results_unpack_as_they_were_packed(results):
    assert sorted(unpack(pack(results), 419)) == sorted(results)


@given(st.lists(RESULTS, min_size=1))
def test_a_result_with_no_end_takes_no_more_than_format_1s_twelve_characters(results):
    assert len(pack(result._replace(ended=None) for result in results)) <= 12 * len(results)
