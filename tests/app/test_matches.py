"""A match never loses or freezes a round, always ends on its total, and cannot be wiped by one tap."""

import pytest
from actions import (
    accept,
    dialog,
    exported,
    imported,
    insist,
    outcomes,
    press,
    preview,
    said,
    unfinished,
    words,
)
from support import first_win, perform

from patience.app.address import address_of, position_address
from patience.app.handlers import deal_choice
from patience.app.intents import AskHint, Deal, NewGame, PlayMove, Visit
from patience.present.frame.endings import ending

WIN = first_win("klondike")


@pytest.fixture
def start(monkeypatch):
    """Starts a match whose every round is a deal with a known win."""
    monkeypatch.setattr(deal_choice, "LAST_DEAL", -1)
    any_number = deal_choice.random.randint
    monkeypatch.setattr(
        "random.randint", lambda low, high: WIN["deal"] if high == -1 else any_number(low, high)
    )
    return lambda app: press(app, dialog(app, "match"), "Start a match")


@pytest.fixture
def app(visit, start):
    return start(visit("#klondike/1"))


def score(app, cards):
    """Follows the known win until so many cards are home."""
    moves = iter(WIN["line"].split()[app.state.history.now.total :])
    while app.state.position.score < cards:
        app.dispatch(PlayMove(next(moves)))
    return app


def play_rounds(app, *cards):
    for each in cards:
        sheet = dialog(score(app, each), "match")
        onward = "Next deal" if app.state.position.won else "End this round"
        press(app, sheet, "End the match" if app.state.match.all_dealt else onward)
    return app


def scores(app):
    return [each.score for each in app.state.match.rounds]


def best(app):
    return app.state.records.matches.best(app.state.variant)


def test_a_match_adds_up_five_deals_across_reloads(app, visit):
    for cards in (1, 2, 0, 4, 5):
        app = play_rounds(visit(), cards)
    app = visit(address_of(app.state.attempt), app.state.attempt.id)
    assert (scores(app), app.state.match.over, best(app)) == ([1, 2, 0, 4, 5], True, 12)
    app.dispatch(NewGame())
    assert app.state.match is None


def test_a_round_ended_by_mistake_can_be_had_back(app):
    first = score(app, 2).state.position
    accept(play_rounds(app, 2), "Get it back")
    assert (app.state.position, scores(app), outcomes(app)) == (first, [None], ["playing"])


def test_a_round_that_is_off_the_table_can_be_resumed_and_scored(app):
    score(app, 1).dispatch(Visit(position_address(app.state.variant.deal(2))))
    press(app, dialog(app, "match"), "Resume")
    assert scores(play_rounds(app, 1)) == [1, None]


@pytest.mark.parametrize("ended", [1, 4])
def test_a_round_not_yet_begun_goes_with_a_backup(app, elsewhere, ended):
    tablet = imported(elsewhere("#klondike/1"), exported(play_rounds(app, *[1] * ended)))
    assert tablet.state.attempt.id == app.state.attempt.id
    assert scores(play_rounds(tablet, *[2] * (5 - ended))) == [1] * ended + [2] * (5 - ended)
    assert tablet.state.match.over


def test_a_deal_in_a_second_tab_does_not_freeze_the_round(app, visit):
    score(app, 1)
    other = perform(visit("#klondike/42"), "draw")
    other.dispatch(NewGame())
    assert scores(play_rounds(app, 3)) == [3, None]


def test_an_import_names_its_other_match_and_leaves_this_one_whole(app, elsewhere, start):
    content = exported(play_rounds(start(elsewhere("#klondike/1")), 2, 3))
    assert "Klondike match (round 3, 5 scored) differs from the match here" in preview(app, content)
    assert scores(play_rounds(imported(app, content), 4)) == [4, None]


def test_starting_again_asks_first(app):
    press(app, dialog(play_rounds(app, 1, 2), "match"), "Start again")
    press(app, dialog(app), "Keep this match")
    assert scores(app) == [1, 2, None]
    press(app, dialog(app), "Start again")
    press(app, dialog(app), "Drop it and start again")
    assert scores(app) == [None]


def test_a_double_tap_on_new_game_after_a_win_scores_no_unseen_round(app):
    score(app, 52).dispatch(NewGame())
    app.dispatch(NewGame())
    assert scores(app) == [52, None]


def test_a_double_tap_on_next_deal_ends_one_round(app):
    sheet = dialog(score(app, 1), "match")
    press(press(app, sheet, "End this round"), sheet, "End this round")
    assert scores(app) == [1, None]


def test_a_new_deal_from_an_earlier_round_forfeits_nothing(app):
    won = score(app, 52).state.attempt
    score(press(app, ending(app.state), "Next deal"), 2).dispatch(Visit(address_of(won), won.id))
    press(app, ending(app.state), "New deal")
    assert unfinished(app) == [WIN["deal"]]
    assert scores(play_rounds(accept(app, "Resume it"), 3)) == [52, 3, None]


def test_a_deal_by_number_leaves_the_round_waiting(app):
    score(app, 2).dispatch(Deal("42"))
    assert outcomes(app) == ["playing"]
    assert "Give up" not in dialog(app, "unfinished")


def test_new_game_in_the_last_round_leads_to_the_total(app):
    score(play_rounds(app, 1, 1, 1, 1), 2).dispatch(NewGame())
    assert not app.state.match.over
    press(app, dialog(app), "End the match")
    assert "The match is over: 6 of 260." in dialog(app)


def test_a_win_in_the_last_round_shows_the_total(app):
    score(play_rounds(app, 1, 1, 1, 1), 52)
    assert "The match is over: 56 of 260." in ending(app.state)
    assert best(app) == 56


def test_the_total_in_mid_round_takes_in_the_cards_that_are_home(app):
    score(play_rounds(app, 1), 2)
    assert said(app).text == "Match: round 2 of 5, 3 so far."
    assert "2 so far 3 4 5 Total 3" in words(dialog(app, "match"))


def test_a_helped_round_is_marked_and_sets_no_best_score(app):
    insist(app, AskHint())
    play_rounds(app, 52, 1, 1, 1, 1)
    assert "52, helped" in dialog(app)
    assert best(app) is None
