"""Puzzles, past games, and mistakes that come back."""

import json
from datetime import date, datetime, timedelta

import pytest
from actions import accept, deal, dialog, exported, imported, press, preview, said, words
from support import LimitedStorage, app_at, one_slip_from_lost, perform

import patience
from patience import GAMES
from patience.app.controller import Controller
from patience.app.intents import (
    AskHint,
    Choose,
    EndExercise,
    NewGame,
    OpenGame,
    PickDay,
    PractiseMistake,
    ReviewPast,
    StartPuzzle,
    TakeUp,
    Visit,
)
from patience.deals.dailies import days_of
from patience.engine.names import card_name
from patience.present.frame.endings import ending
from patience.present.frame.exercises import squared_cards
from patience.storage.dailies import DailyWin
from patience.storage.past_games import MOST_PAST

WINNABLE, SLIP = one_slip_from_lost()
NOON = datetime(2027, 3, 10, 12).timestamp()


class Clock:
    now = NOON

    def __call__(self):
        return self.now


def solve(app):
    for move in app.state.exercise.solution:
        if not app.state.position.won:
            perform(app, str(move))
    return words(ending(app.state))


def rating(app):
    return int(words(dialog(app, "practice")).split("Your rating ")[1].split()[0])


@pytest.fixture
def playing(bench):
    storage = LimitedStorage()
    table = bench(perform(Controller(storage, "#klondike/42"), "draw draw"))
    table.storage = storage
    return table


def test_a_puzzle_solved_raises_the_rating_and_the_next_is_harder_and_the_game_waits(playing):
    app, own, rated = playing.app, playing.state.attempt, []
    for _ in range(4):
        app.dispatch(StartPuzzle(GAMES["golf"]))
        rated.append(app.state.exercise.puzzle.rating)
        assert "Puzzle solved!" in solve(app)
    assert rated[-1] > rated[0]
    assert rating(app) > 1080
    app.dispatch(EndExercise())
    assert (app.state.attempt.id, app.state.position) == (own.id, own.position)
    assert not [key for key in playing.storage if ":golf" in key and "puzzles" not in key]
    assert Controller(playing.storage).state.position == own.position


def test_a_losing_move_fails_a_puzzle_once_however_it_ends(playing):
    app = playing.app
    app.dispatch(StartPuzzle(GAMES["tripeaks"]))
    start = app.state.position
    perform(app, str(patience.advise(start).moves[0]))
    playing.settle()
    assert said(app).text.startswith("That loses. That ")
    fallen = app.state.exercise.rating
    accept(app, "Take back")
    assert "That is the way" in solve(app)
    assert rating(app) == fallen < 1000


def test_a_hint_fails_a_puzzle_and_follows_its_solution(playing):
    playing.app.dispatch(StartPuzzle(GAMES["pyramid"]))
    playing.app.dispatch(AskHint())
    assert playing.coach.hint.move == playing.state.exercise.solution[0]
    assert "not yet seen" not in said(playing.app).text
    assert rating(playing.app) < 1000


def test_skipping_costs_nothing_and_brings_another(playing):
    playing.app.dispatch(StartPuzzle())
    first = playing.state.exercise.puzzle
    assert accept(playing.app, "Skip").state.exercise.puzzle != first
    assert rating(playing.app) == 1000


def test_a_puzzle_shows_and_speaks_every_face_down_card():
    position = next(
        each.position for each in patience.puzzles("tripeaks") if str(each.position).count("[") > 14
    )
    markup = squared_cards(position)
    assert all(card_name(card) in markup for pile in position.piles for card in pile if card >= 64)


@pytest.mark.parametrize("intent", [NewGame(), OpenGame(GAMES["spider"]), Visit("#freecell/1")])
def test_leaving_a_puzzle_for_another_deal_gives_nothing_up(playing, intent):
    playing.app.dispatch(StartPuzzle(GAMES["golf"]))
    playing.app.dispatch(intent)
    assert not playing.state.exercise
    assert [each.number for each in playing.state.records.saved_games.unfinished(GAMES["klondike"])] == [42]


def test_another_tabs_moves_are_taken_in_after_a_puzzle(playing):
    playing.app.dispatch(StartPuzzle())
    other = perform(Controller(playing.storage), "draw")
    playing.app.dispatch(EndExercise())
    assert playing.state.position == other.state.position


@pytest.fixture
def lost(bench):
    """A game given up after a mistake, and reviewed while the next lay on the table."""
    clock, storage = Clock(), LimitedStorage()
    table = bench(perform(app_at(WINNABLE, storage, now=clock), f"{SLIP} draw"))
    table.clock, table.storage, table.given_up = clock, storage, table.state.attempt
    deal(table.app, 2, deals="any").dispatch(Choose("peek", "off"))
    table.settle()
    return table


def test_a_lost_game_is_reviewed_unasked_and_counted_by_its_cause(lost):
    statistics = words(dialog(lost.app, "statistics"))
    assert "A mistake 1" in statistics
    assert "Your commonest mistake: Drawing too soon (1 of 1)." in statistics
    assert "Lost: a mistake" in words(dialog(lost.app, "past"))
    press(lost.app, dialog(lost.app), "Review")
    assert "Move 1 was a mistake." in words(dialog(lost.app))
    assert "Play on from here" not in dialog(lost.app)
    assert not lost.state.attempt.helped


def test_a_mistake_comes_back_on_later_days_until_it_is_solved(lost):
    app = lost.app
    for move, comes_back in [(SLIP, True), ("w-f1", False)]:
        assert "Put them right" not in dialog(app, "practice")
        lost.clock.now += 86_400
        press(app, dialog(app, "practice"), "Put them right")
        assert app.state.position == WINNABLE
        perform(app, move)
        lost.settle()
        app.dispatch(EndExercise())
        assert bool(app.state.records.practice.due(app.state.today + timedelta(9))) == comes_back


def test_a_deal_got_back_leaves_the_past_games_and_has_had_help_if_it_was_reviewed(lost):
    attempt = lost.given_up
    lost.app.dispatch(ReviewPast(attempt.game, attempt.id))
    lost.app.dispatch(TakeUp(attempt.game, attempt.id))
    assert lost.state.attempt.helped
    assert "There are none yet" in dialog(lost.app, "past")


def test_practice_is_exported_and_merged_and_twice_is_the_same_as_once(lost):
    lost.app.dispatch(StartPuzzle(GAMES["golf"]))
    solve(lost.app)
    before = exported(lost.app)
    lost.clock.now += 86_400
    lost.app.dispatch(PractiseMistake())
    perform(lost.app, "w-f1")
    other = Controller(LimitedStorage(), now=lost.clock)
    other.dispatch(StartPuzzle(GAMES["pyramid"]))
    solve(other)
    other.dispatch(EndExercise())
    assert "1 past game added for review 1 mistake added" in preview(other, before)
    assert imported(other, before).state.records.practice.due(other.state.today)
    assert not imported(other, exported(lost.app)).state.records.practice.due(
        other.state.today + timedelta(9)
    )
    assert len(other.state.records.practice.tries()) == 2
    assert "mistake" not in preview(other, before)


def test_a_stored_game_that_cannot_be_played_is_set_aside(lost):
    for key in [key for key in lost.storage if key.startswith(("patience:past", "patience:mistake"))]:
        value = json.loads(lost.storage[key])
        lost.storage[key] = json.dumps(value | {"moves": value["moves"].replace("draw", "t1-f1")})
    lost.clock.now += 86_400
    lost.app.dispatch(PractiseMistake())
    press(lost.app, dialog(lost.app, "past"), "Review")
    assert "There are none yet" in dialog(lost.app)
    assert len(lost.state.records.store.unreadable()) == 2


def test_only_the_last_fifty_games_are_kept_and_a_trend_is_read_from_them():
    app = Controller(LimitedStorage(), "#golf/1")
    for number in range(2, MOST_PAST + 5):
        deal(perform(app, "draw"), number)
    past_games = app.state.records.past_games
    assert [past.transcript.number for past in past_games.all()] == list(range(MOST_PAST + 3, 3, -1))
    for place, past in enumerate(past_games.all()):
        past_games.save(past._replace(cause="mistake" if place >= 20 else "bad luck"))
    assert "You are improving. You threw away 5 of your last 25 games, and 25 of the 25" in dialog(
        app, "statistics"
    )


@pytest.mark.parametrize(
    ("missed", "late", "medal"), [(0, 0, "Gold"), (0, 5, "Silver"), (5, 0, "27 of 28 days")]
)
def test_a_month_of_dailies_earns_a_medal(missed, late, medal):
    app, month = Controller(LimitedStorage(), now=Clock()), days_of(date(2027, 2, 1))
    wins = {day: {"featured": DailyWin(60, 90, False, day.day == late)} for day in month if day.day != missed}
    app.state.records.dailies.offer(wins)
    app.dispatch(PickDay(month[0]))
    assert medal in dialog(app)
