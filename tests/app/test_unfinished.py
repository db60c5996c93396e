"""A deal is given up only by the player's own choice. Until then it waits, in a list of bounded length."""

import pytest
from actions import (
    accept,
    begin,
    dialog,
    exported,
    imported,
    move,
    outcomes,
    press,
    preview,
    said,
    unfinished,
    words,
)
from support import first_win, perform

import patience
from patience.app.address import position_address
from patience.app.intents import Deal, LiftPassLimit, NewGame, Paste, PlayDaily, Restart, Show, Undo, Visit
from patience.deals.daily import daily_deal
from patience.present.words.figures import deal_name

WIN = first_win("klondike")
YEAR = 365 * 86_400


def test_an_imported_deal_waits_among_those_begun_here(visit, elsewhere):
    phone = perform(elsewhere("#klondike/42"), "draw draw")
    tablet = imported(begin(visit("#klondike/1"), "klondike", range(1, 6)), exported(phone))
    tablet.dispatch(NewGame())
    assert sorted(outcomes(tablet)) == ["lost", *["playing"] * 5]
    assert visit("#klondike/42").state.position == phone.state.position


def test_another_tabs_deals_leave_this_ones_alone(visit):
    one, other = move(visit("#canfield/9")), visit("#canfield/1")
    for _ in range(8):
        move(other).dispatch(NewGame())
    assert unfinished(other) == [9]
    assert outcomes(other).count("lost") == 8
    assert visit("#canfield/9").state.position == one.state.position


def test_new_game_from_the_daily_deal_gives_up_that_alone(visit):
    app = visit("#freecell/1")
    begin(app, daily_deal(app.state.today).variant.game.id, [7]).dispatch(PlayDaily(app.state.today))
    move(app).dispatch(NewGame())
    assert unfinished(app) == [7]


def test_new_game_from_a_pasted_board_leaves_the_players_own_deal(visit):
    app = move(visit("#freecell/7"))
    app.dispatch(Paste(str(patience.deal("freecell", 2))))
    move(app).dispatch(NewGame())
    assert (unfinished(app), outcomes(app)) == ([7], ["playing"])


def test_back_and_forward_give_nothing_up(visit):
    app = visit("#whitehead/3")
    first = app.state.attempt
    app.dispatch(NewGame())
    second = perform(app, "draw draw draw").state.attempt
    app.dispatch(Show("rules"))
    app.dispatch(Visit("#whitehead/3", first.id))
    assert (app.state.attempt.id, outcomes(app)) == (first.id, ["playing"])
    app.dispatch(Visit(f"#whitehead/{second.number}", second.id))
    assert app.state.position == second.position


@pytest.mark.parametrize(
    "intent",
    [
        Visit("#freecell/77"),
        Visit(position_address(patience.deal("freecell", 77))),
        Paste("https://example.org/#freecell/77"),
        Paste(str(patience.deal("freecell", 77))),
    ],
    ids=["link", "link to a position", "pasted link", "pasted position"],
)
def test_a_deal_from_outside_leaves_the_one_in_progress_waiting(visit, intent):
    app = move(visit("#freecell/7"))
    mine = app.state.position
    app.dispatch(intent)
    assert app.state.position == patience.deal("freecell", 77)
    assert outcomes(app) == ["playing"]
    assert accept(app, "Back to it").state.position == mine


@pytest.mark.parametrize("intent", [Visit("#klondike/42"), Deal("42")], ids=["link", "number"])
def test_a_deal_given_up_is_shown_as_it_was_left_and_stays_lost_until_a_move(visit, intent):
    app = perform(visit("#klondike/42"), "draw draw")
    left = app.state.position
    app.dispatch(NewGame())
    app.dispatch(intent)
    assert (app.state.position, outcomes(app)) == (left, ["lost"])
    assert "You gave this deal up" in said(app).text
    assert outcomes(perform(app, "draw")) == ["playing"]


@pytest.mark.parametrize("years", [1, 90, 500])
def test_a_clock_that_was_once_ahead_costs_no_result(elsewhere, time, years):
    time.date += years * YEAR
    phone = move(elsewhere("#klondike/1"))
    time.date -= years * YEAR
    tablet = imported(elsewhere(), exported(phone))
    begin(phone, "klondike", range(10, 15))
    begin(tablet, "klondike", range(20, 25))
    assert len(outcomes(imported(phone, exported(tablet)))) == 11


def test_above_ten_unfinished_deals_the_player_is_asked_to_give_some_up(visit):
    app = begin(visit("#klondike/1"), "klondike", range(1, 11))
    app.dispatch(Visit("#klondike/11"))
    assert "unfinished" not in said(app).text
    move(app).dispatch(Visit("#klondike/12"))
    assert said(app).text == "11 deals are unfinished. Give some up?"
    press(app, dialog(accept(app, "Unfinished deals")), "Give up")
    assert unfinished(app) == list(range(1, 11))
    assert "unfinished" not in said(app).text


@pytest.fixture
def full(visit):
    """A tab with a deal given up, and then as many unfinished as there is room for."""
    app = perform(visit("#klondike/99"), "draw " * 24)
    app.dispatch(NewGame())
    return begin(app, "klondike", range(1, 41))


def test_a_full_list_refuses_a_first_move_until_a_deal_is_given_up(full):
    begin(full, "klondike", [41])
    assert not full.state.history.can_undo
    assert unfinished(full) == list(range(1, 41))
    press(full, dialog(accept(full, "Unfinished deals")), "Give up")
    assert "unfinished" not in said(full).text
    assert unfinished(move(full)) == [*range(1, 40), 41]


@pytest.mark.parametrize("intent", [Undo(), Restart(), LiftPassLimit()])
def test_a_full_list_has_no_room_for_a_deal_that_was_given_up(full, intent):
    full.dispatch(Visit("#klondike/99"))
    full.dispatch(intent)
    assert "Give one up" in said(full).text
    assert unfinished(full) == list(range(1, 41))


def test_a_full_list_stops_neither_its_own_deals_nor_other_games(full):
    assert begin(full, "klondike", [1]).state.history.cursor == 2
    assert unfinished(begin(full, "freecell", [1])) == [1]


def test_an_import_names_the_deal_that_a_full_list_has_no_room_for(full, elsewhere):
    content = exported(move(elsewhere("#klondike/77")))
    assert "Deal 77 of Klondike does not fit" in preview(full, content)
    assert unfinished(imported(full, content)) == list(range(1, 41))


def test_a_daily_deal_left_overnight_is_called_by_its_date(visit, time):
    app = visit()
    app.dispatch(PlayDaily(app.state.today))
    name = f"Daily deal, {move(app).state.today.day} Jan"
    time.date += 86_400
    app = visit()
    assert deal_name(app.state.attempt) == name
    app.dispatch(PlayDaily(app.state.today))
    assert deal_name(app.state.attempt) != name


def test_a_deal_dealt_again_after_a_win_counts_again_as_the_statistics_say(visit):
    app = perform(visit(f"#klondike/{WIN['deal']}"), WIN["line"])
    app.dispatch(Deal(str(WIN["deal"])))
    assert outcomes(perform(app, WIN["line"])) == ["won", "won"]
    assert "counts again" in words(dialog(app, "statistics"))
