import re

import pytest
from actions import dialog
from support import LimitedStorage

from patience import GAMES
from patience.app.controller import Controller
from patience.present.dialogs.picker import picker_dialog
from patience.present.words.catalogue import search


def groups(app):
    sections = re.findall("<h3>(.+?)</h3>(.+?)</section>", picker_dialog(app.state).body)
    return {heading: re.findall('data-argument="(.+?)"', entries) for heading, entries in sections}


def test_every_game_is_listed_under_its_family():
    listed = groups(Controller(LimitedStorage()))
    assert [(family, game) for family in listed for game in listed[family]] == [
        (game.family, game.id) for game in GAMES.values()
    ]


def test_games_in_progress_come_first_led_by_the_one_on_the_table():
    app = Controller(LimitedStorage(), "#klondike/1")
    app.dispatch("draw")
    app.dispatch("visit", "#freecell/1")
    app.dispatch("visit", "#deuces/1")
    app.dispatch("draw")
    listed = groups(app)
    assert next(iter(listed.items())) == ("In progress", ["deuces", "klondike"])
    assert sorted(game for games in listed.values() for game in games) == sorted(GAMES)


def test_progress_counts_the_cards_home_and_the_time_up_to_now():
    now = [0]
    app = Controller(LimitedStorage(), "#deuces/1", monotonic=lambda: now[0])
    app.dispatch("choose", "auto_play", "off")
    app.dispatch("draw")
    now[0] = 75
    assert "8 of 104 home · 1:15" in dialog(app, "games")


def test_only_the_game_on_the_table_is_marked():
    body = picker_dialog(Controller(LimitedStorage(), "#agnes/1").state).body
    assert re.findall('aria-current[^>]*data-argument="(.+?)"', body) == ["agnes"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("AGNÈS", ["agnes"]),
        ("free cell", ["freecell"]),
        ("alleys & streets", ["streets-and-alleys"]),
        ("demon", ["klondike"]),
        ("canfield", ["canfield", "klondike"]),
        ("klon", ["klondike", "klondike-by-threes"]),
        ("fa", ["fanny", "klondike"]),
        ("demon triangle", []),
        ("пасьянс", []),
    ],
)
def test_search(query, found):
    assert [game.id for game in search(query)] == found
