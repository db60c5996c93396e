"""Links that carry a game: a challenge, a game for review, and the way to another device."""

import random
import re
import zlib
from base64 import b32encode
from datetime import date, datetime, timedelta
from urllib.parse import quote

import pytest
from actions import completed, dialog, move, said, words
from support import (
    VARIANTS,
    LimitedStorage,
    app_at,
    app_with,
    first_win,
    opening,
    perform,
    shortest_win,
    walk,
    well_used,
)

import patience
from patience.app import intents
from patience.app.controller import Controller
from patience.app.events import FormRefused
from patience.app.intents import Show, Visit
from patience.app.links.envelope import sealed
from patience.app.links.handover import EASY_TO_SCAN
from patience.app.transcript import read_transcript
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.present.frame.endings import ending
from patience.storage.dailies import DailyWin

TODAY = date(2028, 3, 10)


def device(storage=None, day=TODAY):
    noon = datetime(day.year, day.month, day.day, 12).timestamp()
    app = Controller(LimitedStorage() if storage is None else storage, now=lambda: noon)
    app.dispatch(intents.Choose("auto_play", "off"))
    return app


def link(app, name):
    fragment = re.search(r"#(challenge|review|continue)/\w+", dialog(app, name))[0]
    app.dispatch(intents.Close())
    return fragment


def winner(win, **fields):
    attempt = Attempt(2**41, win["deal"], History.starting(opening(win)), seconds=95, **fields)
    return perform(app_with(attempt, monotonic=lambda: 0), win["line"])


def stored(app):
    store = app.state.records.store
    return {key: store.raw(key) for key in store.names()}


def carry(source, target):
    target.dispatch(Visit(link(source, "continue")))
    completed(target, intents.Import())


@pytest.fixture(scope="module")
def challenge():
    return link(winner(first_win("klondike"), scoring="standard", helped=True), "share win")


@pytest.mark.parametrize("game", patience.GAMES)
def test_a_win_of_any_game_is_a_short_link_to_the_same_deal(game):
    fragment = link(winner(win := shortest_win(game)), "share win")
    friend = Controller(LimitedStorage(), fragment)
    assert friend.state.position == opening(win)
    assert f"To beat: {len(win['line'].split())} moves · 1:35" in said(friend).text
    assert [*map(str, read_transcript(fragment).moves)] == win["line"].split()
    assert len(fragment) < 500


def test_the_friend_keeps_the_challenge_over_a_reload_and_ends_with_both_results(challenge):
    storage, win = LimitedStorage(), first_win("klondike")
    Controller(storage, challenge).dispatch(intents.Choose("auto_play", "off"))
    friend = Controller(storage, monotonic=lambda: 0)
    assert re.search(r"score \d+ · with help", said(friend).text)
    friend.dispatch(intents.LiftPassLimit())
    panel = words(ending(perform(friend, win["line"]).state))
    assert re.search(r"Moves (\d+) \1 Time 0:00 ✓ 1:35 Score (\d+) \2 Help None Hints", panel)

    friend.dispatch(intents.WatchRival())
    for _ in win["line"].split():
        friend.dispatch(intents.AdvanceRival())
    assert "That wins the game." in dialog(friend)
    assert not friend.state.attempt.helped


def test_the_result_to_beat_shows_at_once_beside_an_unfinished_deal(challenge):
    move(friend := device())
    waiting = friend.state.attempt
    friend.dispatch(Visit(challenge))
    assert said(friend).text.startswith("To beat")
    assert waiting.id in [each.id for each in friend.state.records.saved_games.unfinished(waiting.game)]


def test_opening_it_again_resumes_and_watching_early_is_help(challenge):
    friend = Controller(LimitedStorage(), challenge)
    move(friend, 2)
    begun = friend.state.position
    friend.dispatch(Visit(challenge))
    assert (friend.state.position, friend.state.attempt.helped) == (begun, False)
    friend.dispatch(intents.WatchRival())
    assert friend.state.attempt.helped


def test_an_unfinished_game_from_a_position_with_house_rules_is_sent_for_review():
    game = patience.define('name = "<img src=x>"\nlike = "freecell"\ncells.count = 3')
    move(sender := app_at(walk(patience.deal(game, 5), 1, 4)[-1]), 3)
    assert "<img" not in dialog(sender, "send")
    friend = Controller(LimitedStorage(), link(sender, "send"))
    assert friend.state.dialog.game == sender.state.history.played


@pytest.mark.parametrize(
    "alter",
    [
        "Look: https://example.org/p/{}. Good luck!".format,
        "<https://example.org/?fbclid=1{}?utm_source=chat>".format,
        "*_https://example.org/{}_*)".format,
        str.upper,
        lambda link: quote(f"https://example.org/{link}", safe=""),
        lambda link: "> " + "\r\n> ".join(re.findall(".{1,60}", link)) + "\n\nSent from my phone",
        lambda link: link[:30] + "\u200b" + link[30:50] + "\xad" + link[50:],
    ],
    ids=range(7),
)
def test_a_link_survives_what_chat_apps_do_to_it(challenge, alter):
    for intent in (intents.OpenLink, intents.Paste):
        (friend := device()).dispatch(intent(alter(challenge)))
        assert friend.state.rival.seconds == 95


def raw(content):
    return b32encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        (raw(b" " * 5_000_000), "unpacks to far more"),
        ("a" * 1_000_000, "far too long"),
        (raw(b"[" * 30_000), "damaged"),
        (raw(b"[2]"), "newer version"),
        (sealed([["klondike", 42, 1, "0"], 1, "", ""]), "do not win"),
        (sealed([["klondike", 42, 10**9, "0"], 1, "", ""]), "damaged"),
        (sealed([["<b>", 42, 0, "0"], 1, "", ""]), "damaged"),
        ("", "cut off"),
    ],
    ids=range(8),
)
def test_a_bad_link_is_refused_by_its_cause_and_changes_nothing(letters, cause):
    move(app := device())
    app.dispatch(Show("data"))
    before = stored(app)
    assert cause in str(
        next(e for e in app.dispatch(intents.OpenLink(f"#challenge/{letters}")) if type(e) is FormRefused)
    )
    app.dispatch(Visit(f"#challenge/{letters}"))
    assert cause in said(app).text
    assert stored(app).keys() == before.keys()


def test_any_cut_or_changed_letter_is_refused(challenge):
    move(sender := device(), 5)
    app, chance = device(), random.Random(1)
    before = stored(app)
    for whole in (challenge, link(sender, "continue")):
        for at in range(12, len(whole) - 1, 3):
            other = chance.choice([each for each in "abc" if each != whole[at].lower()])
            for spoilt in (whole[:at], whole[:at] + "…", whole[:at] + other + whole[at + 1 :]):
                app.dispatch(Visit(spoilt))
                assert said(app).text.startswith("That link")
    assert stored(app) == before


@pytest.mark.parametrize("variant", VARIANTS[::5], ids=str)
def test_the_game_in_hand_arrives_with_its_undo_history_and_twice_is_once(variant):
    phone, laptop = app_with(Attempt(2**41, 7, History.starting(variant.deal(7))), auto_play=True), device()
    move(phone, 4)
    phone.dispatch(intents.Undo())
    carry(phone, laptop)
    assert laptop.state.history == phone.state.history
    once = stored(laptop)
    carry(phone, laptop)
    assert stored(laptop).keys() == once.keys()
    assert laptop.state.history == phone.state.history


def test_a_game_goes_there_and_back_and_nothing_here_is_lost():
    phone, laptop = device(), device()
    laptop.dispatch(Visit("#golf/3"))
    move(laptop)
    move(phone, 3)
    carry(phone, laptop)
    move(laptop, 2)
    carry(laptop, phone)
    assert phone.state.history == laptop.state.history
    assert laptop.state.records.saved_games.unfinished(patience.GAMES["golf"])


def test_a_long_streak_stays_one_over_two_devices_and_the_code_stays_small():
    storages, chance = [well_used(), LimitedStorage()], random.Random(2)

    def win(app, day):
        wins = {
            name: DailyWin(chance.randrange(900), chance.randrange(300), False)
            for name in ("featured", "pyramid")
        }
        app.state.records.dailies.offer({day: wins})

    first = device(storages[0])
    for back in range(1, 401):
        win(first, TODAY - timedelta(back))
    assert "Older daily wins" in dialog(first, "continue")
    for days in range(4):
        day = TODAY + timedelta(days)
        here, there = device(storages[days % 2], day), device(storages[1 - days % 2], day)
        win(here, day)
        assert len(link(here, "continue")) <= EASY_TO_SCAN + len("#continue/")
        carry(here, there)
        assert there.state.records.dailies.streak(day) == 401 + days


def test_a_game_too_long_for_the_code_goes_as_a_position_and_says_so():
    position, moves, chance = patience.deal("thumb-and-pouch", 1, passes="unlimited"), [], random.Random(1)
    for _ in range(2500):
        moves.append(chance.choice([each for each in position.moves() if each.target[:1] != "f"]))
        position = position.play(moves[-1])
    history = History.replayed(position.variant.deal(1), ([each] for each in moves))
    phone, laptop = app_with(Attempt(2**41, 1, history, outcome="playing")), device()
    assert "undo history, which is too long" in dialog(phone, "continue")
    carry(phone, laptop)
    assert laptop.state.position == position


def test_the_format_is_permanent():
    game = read_transcript("#review/pdniwnwurflmvtwjz5f4ttcokxjdcmosghjfcmsurlktducrkibkewaattaqqma")
    assert (game.opening, [*map(str, game.moves)]) == (patience.deal("klondike", 42), ["t7-t6", "draw"])
