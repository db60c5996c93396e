import re

import pytest
from actions import begin, deal, dialog, exported, imported, move, preview, words
from support import LimitedStorage

from patience import GAMES
from patience.app.controller import Controller
from patience.app.intents import Choose, Draw, Favour, OpenGame, Visit
from patience.games.odds import ADVISED
from patience.present.words.catalogue import search
from patience.present.words.odds import minutes


def groups(app):
    sections = re.findall("<h3>(.+?)</h3>(.+?)</section>", dialog(app, "games"))
    return {heading: re.findall('describedby="about-(.+?)"', entries) for heading, entries in sections}


def tile(app, game):
    return words(re.search(f'<div id="about-{game}">(.+?)</div>', dialog(app, "games"))[1])


def first_shelf(app):
    return next(iter(groups(app).items()))


def test_a_newcomer_sees_the_classics_and_then_every_other_game_under_its_family():
    listed = groups(Controller(LimitedStorage()))
    classics = listed.pop("Classics")
    assert classics == ["klondike", "klondike-by-threes", "spider", "freecell", "pyramid", "tripeaks"]
    assert [(family, game) for family in listed for game in listed[family]] == [
        (game.family, game.id) for game in GAMES.values() if game.id not in classics
    ]


def test_recent_games_come_first_by_their_last_move_and_a_game_only_looked_at_is_not_one():
    app = Controller(LimitedStorage())
    for game in ("klondike", "golf", "deuces", "klondike"):
        begin(app, game, [1])
    app.dispatch(OpenGame(GAMES["freecell"]))
    app.dispatch(OpenGame(GAMES["frog"]))
    assert first_shelf(app) == ("Recent", ["frog", "klondike", "deuces", "golf"])
    assert sorted(game for games in groups(app).values() for game in games) == sorted(GAMES)


def test_a_favourite_leads_in_every_tab_until_its_star_is_taken_off():
    one = begin(Controller(storage := LimitedStorage()), "golf", [1])
    other = Controller(storage, "#frog/1")
    one.dispatch(Favour(GAMES["yukon"], True))
    other.dispatch(Favour(GAMES["citadel"], True))
    assert first_shelf(other) == ("Favourites and recent", ["yukon", "citadel", "frog", "golf"])
    other.dispatch(Favour(GAMES["yukon"], False))
    assert first_shelf(one)[1] == ["citadel", "golf"]
    assert re.findall('name="([a-z-]+)" checked', dialog(one, "games")) == ["citadel"]


def test_favourites_and_recent_games_are_merged_once_and_a_star_taken_off_here_stays_off():
    there, here = (
        begin(Controller(LimitedStorage(), monotonic=lambda: 0), game, [1]) for game in ("golf", "frog")
    )
    for game in ("yukon", "agnes"):
        there.dispatch(Favour(GAMES[game], True))
    here.dispatch(Favour(GAMES["agnes"], False))
    backup = exported(there)
    assert "The star on Agnes stays as you chose it here" in preview(here, backup)
    once = exported(imported(here, backup))
    assert first_shelf(here)[1] == ["yukon", "frog", "golf"]
    assert [game.id for game in here.state.records.favourites.recent()] == ["frog", "golf"]
    assert exported(imported(here, backup)) == once


def test_a_damaged_favourite_or_list_of_recent_games_is_passed_over():
    storage = LimitedStorage()
    storage.set("patience:favourite:golf", '{"format":1,"chosen":"yes"}')
    storage.set("patience:recent", '{"format":1,"games":[7]}')
    assert first_shelf(move(Controller(storage)))[0] == "Classics"


@pytest.mark.parametrize(
    ("record", "length"), [((97, 144, 197), 10), ((1, 300, 40), 2), ((299, 300, 400), 20), ((0, 100, 0), 7)]
)
def test_the_length_is_that_of_a_typical_win(monkeypatch, record, length):
    monkeypatch.setitem(ADVISED, "yukon", record)
    assert minutes(GAMES["yukon"].variant()) == length


def test_a_tile_says_how_hard_the_deals_on_offer_are_and_the_rules_keep_the_figure():
    app = Controller(LimitedStorage(), "#klondike/1")
    assert "%" not in words(dialog(app, "games"))
    assert "Medium" in tile(app, "klondike")
    assert "Easy" in tile(app, "even-up")
    assert "Hard" in tile(app, "chameleon")
    assert "26 of 500" in dialog(app, "rules")
    assert "Easy" in tile(deal(app, grade="easy"), "klondike")
    assert "Hard" in tile(deal(app, deals="any"), "klondike")
    assert "Easy" in tile(app, "even-up")


def test_a_tile_is_for_the_options_that_it_would_open():
    app = Controller(LimitedStorage(), "#spider/1")
    assert "Easy" in tile(app, "spider")
    app.dispatch(Visit("#spider/1?suits=4"))
    assert "Medium" in tile(app, "spider")
    app.dispatch(Visit("#pyramid/1?passes=1"))
    assert not re.search("Easy|Medium|Hard", tile(app, "pyramid"))


def test_only_games_with_no_card_face_down_are_all_in_view():
    app = Controller(LimitedStorage())
    assert {game for game in GAMES if "All in view" in tile(app, game)} == {
        *(
            "freecell",
            "eight-off",
            "bakers-game",
            "seahaven-towers",
            "king-albert",
            "simple-simon",
            "montana",
        ),
        *(
            "beleaguered-castle",
            "citadel",
            "streets-and-alleys",
            "chessboard",
            "la-belle-lucie",
            "black-hole",
        ),
    }


def test_no_two_tiles_have_the_same_line():
    assert len({game.tagline for game in GAMES.values() if game.tagline}) == len(GAMES)


def test_progress_counts_the_cards_home_and_the_time_up_to_now():
    now = [0]
    app = Controller(LimitedStorage(), "#deuces/1", monotonic=lambda: now[0])
    app.dispatch(Choose("auto_play", "off"))
    app.dispatch(Draw())
    now[0] = 75
    assert "8 of 104 home · 1:15" in dialog(app, "games")


def test_only_the_game_on_the_table_is_marked():
    body = dialog(Controller(LimitedStorage(), "#agnes/1"), "games")
    assert re.findall(r'about-([\w-]+)" aria-current', body) == ["agnes"]


SPIDERS = ["spider", "spiderette", "scorpion", "simple-simon"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("AGNÈS", ["agnes"]),
        ("free cell", ["freecell", "eight-off"]),
        ("draw 3", ["klondike-by-threes", "canfield"]),
        ("Turn three", ["klondike-by-threes", "canfield"]),
        ("spider solitaire", SPIDERS),
        ("spider sol", SPIDERS),
        ("2 suits", ["spider"]),
        ("&", []),
        ("cresent", ["crescent"]),
        ("spyder solitare", SPIDERS),
        ("beleager", ["beleaguered-castle"]),
        ("hard", ["golf"]),
        ("mahjong", []),
        ("gaps", ["montana"]),
        ("lovely lucy", ["la-belle-lucie"]),
        ("alleys & streets", ["streets-and-alleys"]),
        ("demon", ["klondike"]),
        ("canfield", ["canfield", "klondike", "chameleon"]),
        ("demon triangle", []),
        ("пасьянс", []),
    ],
)
def test_search(query, found):
    assert [game.id for game in search(query, {GAMES["golf"]: "hard"})] == found


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("solitaire", ["klondike"]),
        ("klon", ["klondike", "klondike-by-threes"]),
        ("fa", ["fanny", "klondike"]),
        ("40 thieves", ["forty-thieves"]),
    ],
)
def test_a_name_ranks_above_an_alias_and_an_alias_above_a_likeness(query, first):
    assert [game.id for game in search(query, {GAMES["golf"]: "hard"})][: len(first)] == first
