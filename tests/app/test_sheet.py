"""The New game sheet: what it offers, what it warns of, and that only Deal changes anything."""

import re

import pytest
from actions import accept, deal, dialog, insist, move, outcomes, press, said, words
from support import first_win, perform

from patience import GAMES
from patience.app.address import address_of
from patience.app.events import FormRefused
from patience.app.intents import BeginMatch, ChangeDraft, Close, Deal, LiftPassLimit, Show
from patience.games import SCORINGS, kin_of


def sheet(app, **fields):
    """Opens the sheet, changes some fields, and gives its markup."""
    app.dispatch(Show("deal"))
    for name, value in fields.items():
        app.dispatch(ChangeDraft(name, value))
    return dialog(app)


def checked(markup):
    return dict(re.findall(r'name="(\w+)" value="([\w-]+)" checked', markup))


def stored(app):
    store = app.state.records.store
    return {key: store.raw(key) for key in store.names()}


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ("klondike", "game passes deals grade scoring"),
        ("klondike-by-threes", "game passes deals grade scoring"),
        ("whitehead", "passes deals grade scoring"),
        ("spider", "suits deals grade"),
        ("even-up", "deals"),
    ],
)
def test_the_sheet_offers_only_what_applies_to_the_game(visit, game, fields):
    assert list(checked(sheet(visit(f"#{game}/1")))) == fields.split()


def test_settings_has_none_of_the_sheets_choices(visit):
    assert not {"deals", "grade", "scoring"} & checked(dialog(visit("#klondike/1"), "settings")).keys()


def test_kin_share_their_options():
    for game in GAMES.values():
        shapes = [{each.name: set(each.choices) for each in kin.options} for kin in kin_of(game)]
        assert all(shape == shapes[0] for shape in shapes)
    assert [game.id for game in kin_of(GAMES["klondike"])] == ["klondike", "klondike-by-threes"]


def test_nothing_changes_until_deal_is_pressed(visit):
    app = move(visit("#klondike/42"))
    usual, before, position = checked(sheet(app)), stored(app), app.state.position
    choices = {"game": "klondike-by-threes", "passes": "3", "deals": "any", "scoring": "vegas"}
    assert checked(sheet(app, **choices)) == usual | choices
    assert isinstance(app.dispatch(Deal("x"))[0], FormRefused)
    app.dispatch(Close())
    assert (stored(app), app.state.position, checked(sheet(app))) == (before, position, usual)


def test_the_choices_hold_for_later_deals_and_visits(visit):
    choices = {"passes": "unlimited", "grade": "medium", "scoring": "standard"}
    app = deal(visit("#klondike/42"), **choices)
    assert (app.state.attempt.proved.grade, app.state.scoring.id) == ("medium", "standard")
    assert checked(sheet(visit("#klondike/3"))).items() >= choices.items()


def test_draw_three_comes_with_its_own_passes_unless_some_were_chosen(visit):
    app = visit("#klondike/42")
    assert address_of(deal(app, "7", game="klondike-by-threes").state.attempt) == "#klondike-by-threes/7"
    deal(app, "8", passes="unlimited", game="klondike")
    assert address_of(app.state.attempt) == "#klondike/8?passes=unlimited"


@pytest.mark.parametrize("game", ["klondike", "klondike-by-threes"])
def test_it_says_when_a_deal_will_be_given_up(visit, game):
    app = visit("#klondike/42")
    assert "gives up" not in words(sheet(app))
    assert "gives up this game, as a loss" in words(sheet(move(app), game=game))
    deal(app, game=game)
    assert app.state.records.results.of(GAMES["klondike"].variant())[0].outcome == "lost"
    assert accept(app, "Get it back").state.attempt.number == 42


def test_a_match_goes_on_from_the_sheet_or_waits(visit):
    app = visit("#agnes/1")
    app.dispatch(BeginMatch())
    press(app, sheet(app), "End this round")
    assert "Round 2 of 5" in (text := words(sheet(move(app))))
    assert "leaves the match waiting" in text
    assert "Match Waiting for you" in words(sheet(deal(app)))
    assert "lost" not in outcomes(app)


def test_any_deal_has_no_difficulty(visit):
    app = visit("#freecell/1")
    assert not re.search("<fieldset[^>]*disabled", sheet(app))
    assert re.search("<fieldset[^>]*disabled[^>]*><legend>Difficulty", sheet(app, deals="any"))


def test_vegas_says_when_the_passes_rule_it_out_and_stays_chosen(visit):
    app = visit("#klondike/42")
    assert "Vegas needs" not in sheet(app, scoring="vegas")
    assert "Vegas needs one pass" in sheet(app, scoring="vegas", passes="3")
    assert "Vegas needs" not in sheet(app, scoring="vegas", passes="3", game="klondike-by-threes")
    deal(app, scoring="vegas", passes="3")
    assert (app.state.scoring, app.state.scoring_ruled_out.name) == (None, "Vegas")
    assert deal(app, passes="1").state.scoring.name == "Vegas"


def test_lifting_the_limit_says_that_vegas_is_off(visit):
    app = perform(deal(visit("#klondike/1"), "42", scoring="vegas"), "draw " * 24)
    assert "Vegas scoring is off" in said(insist(app, LiftPassLimit())).text


def test_choosing_vegas_does_not_charge_for_the_deal_that_is_given_up(visit):
    app = deal(move(visit("#klondike/42")), scoring="vegas")
    assert app.state.records.scores.total(SCORINGS["vegas"]) == 0


def test_nor_is_it_charged_for_when_the_next_deal_has_to_be_found(visit, time, monkeypatch):
    app = move(visit("#klondike/42"))
    monkeypatch.setattr(app.state.records.supplies, "take", lambda *_: None)
    assert "No easy deal is ready" in said(deal(app, scoring="vegas")).text
    time.elapsed += 5
    accept(app, "Any deal")
    assert app.state.records.scores.total(SCORINGS["vegas"]) == 0
    assert move(app).state.records.scores.total(SCORINGS["vegas"]) < 0


def test_replaying_an_unfinished_deal_counts_no_loss(visit):
    app = move(visit("#klondike/42"))
    press(app, sheet(app), "Replay this deal")
    assert (app.state.position, outcomes(app)) == (app.state.history.opening, ["playing"])


def test_replaying_a_won_deal_starts_afresh_and_keeps_the_win(visit):
    win = first_win("golf")
    app = perform(visit(f"#golf/{win['deal']}"), win["line"])
    assert "gives up" not in sheet(app)
    press(app, sheet(app), "Replay this deal")
    assert (app.state.attempt.number, app.state.seconds) == (win["deal"], 0)
    assert outcomes(move(app)) == ["won", "playing"]
