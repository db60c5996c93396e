"""Damage, newer versions, full storage, crashes and other tabs. None may lose anything."""

import json
import random
from contextlib import suppress

import pytest
from actions import move, outcomes
from support import VARIANTS, CountingStorage, Crash, first_win, mangled, perform, well_used

from patience.app.address import position_address
from patience.app.controller import Controller
from patience.app.intents import Audit, Choose, NewGame, Refresh, Visit
from patience.storage.packing import GameResult
from patience.storage.statistics import summarise
from patience.storage.store import StorageError, Trouble

WIN = first_win("klondike")
ADDRESS = f"#klondike/{WIN['deal']}"
KEYS = sorted(well_used())


def save_key(storage):
    return next(key for key in storage if key.startswith("patience:deal:"))


@pytest.mark.parametrize("key", KEYS)
def test_a_damaged_value_is_set_aside_and_the_rest_loads(key):
    storage = well_used()
    intact = dict(storage)
    storage[key] = garbage = storage[key][:-2]
    app = Controller(storage)
    app.dispatch(Audit())
    assert app.state.news is Trouble.DAMAGED
    assert list(app.state.records.store.unreadable().values()) == [garbage]
    assert app.state.position.moves()
    kept = [
        name
        for name in intact
        if name != key and name.split(":")[1] in ("setting", "results", "daily", "best")
    ]
    assert [storage[name] for name in kept] == [intact[name] for name in kept]


@pytest.mark.parametrize("key", KEYS)
def test_a_value_from_a_newer_version_is_left_untouched(key):
    storage = well_used()
    storage[key] = future = '{"format":99,"shape":"unknown"}'
    app = Controller(storage)
    app.dispatch(Audit())
    assert app.state.news is Trouble.TOO_NEW
    for _ in range(15):
        move(app)
        app.dispatch(NewGame())
    app.dispatch(Choose("theme", "light"))
    assert storage[key] == future


def test_moves_that_no_longer_replay_cost_only_the_undo_history(visit, storage):
    reached = perform(visit(ADDRESS), "t3-t1 t7-f1").state.position
    key = save_key(storage)
    storage[key] = old = storage[key].replace("t3-t1,", "t3-t2,")
    app = visit()
    assert (app.state.position, app.state.history.can_undo) == (reached, False)
    assert app.state.news is Trouble.HISTORY_DROPPED
    assert old in app.state.records.store.unreadable().values()


def test_damage_that_cannot_be_set_aside_is_not_overwritten(visit, storage):
    visit(ADDRESS)
    storage["patience:setting:auto_play"], storage.room = "?", 0
    app = Controller(storage)
    app.dispatch(Choose("auto_play", "off"))
    assert storage["patience:setting:auto_play"] == "?"
    storage.room = None
    app.dispatch(Audit())
    assert list(app.state.records.store.unreadable().values()) == ["?"]


class Blocked:
    def refuse(self, *_):
        raise StorageError("blocked")

    get = set = remove = names = refuse


def test_play_goes_on_with_storage_blocked():
    app = perform(Controller(Blocked(), ADDRESS), "t3-t1")
    reached = app.state.position
    app.dispatch(Visit("#freecell"))
    app.dispatch(Visit("#klondike"))
    assert app.state.position == reached
    assert app.state.records.store.failing


def test_what_a_full_storage_missed_is_saved_once_there_is_room(visit, storage):
    app = visit(ADDRESS)
    storage.room = 0
    assert perform(app, WIN["line"]).state.records.store.failing
    storage.room = None
    app.dispatch(NewGame())
    assert not app.state.records.store.failing
    assert outcomes(visit()) == ["won"]


@pytest.mark.parametrize("writes", range(4))
def test_a_crash_between_writes_neither_loses_a_win_nor_counts_it_twice(visit, writes):
    storage = CountingStorage()
    *moves, last = WIN["line"].split()
    app = perform(visit(ADDRESS, on=storage), " ".join(moves))
    storage.crash_at = storage.writes + writes
    with suppress(Crash):
        perform(app, last)
    storage.crash_at = None
    app = visit(ADDRESS, app.state.attempt.id, on=storage)
    assert outcomes(app) == ["won" if writes else "playing"]
    if not app.state.position.won:
        perform(app, last)
    assert outcomes(visit(on=storage)) == ["won"]


def test_two_tabs_keep_their_own_deals_and_both_outcomes(visit):
    one = perform(visit(ADDRESS), "t3-t1")
    other = perform(visit("#klondike/42"), "draw")
    perform(one, WIN["line"].partition(" ")[2])
    perform(other, "draw")
    assert visit("#klondike/42", other.state.attempt.id).state.position == other.state.position
    assert visit(ADDRESS, one.state.attempt.id).state.position.won
    assert outcomes(one) == ["won", "playing"]


def test_a_second_tab_on_the_same_deal_follows_the_first(visit):
    one, other = visit(ADDRESS), visit(ADDRESS)
    perform(one, "t3-t1")
    other.dispatch(Refresh())
    assert other.state.position == one.state.position


def test_a_hundred_thousand_games_take_under_a_third_of_the_quota(visit, storage):
    records, start = visit().state.records, 1_800_000_000_000
    for number, variant in enumerate(VARIANTS):
        games = range(number, 100_000, len(VARIANTS))
        ids = (start + game * 3_000_000 for game in games)
        wins = [GameResult(each, "won", 600, 150, ended=each // 1000 + 600) for each in ids]
        records.results.fold(variant, [], wins)
    assert records.store.commit()
    assert sum(summarise(records.results.of(variant)).won for variant in VARIANTS) == 100_000
    assert storage.size < 5 * 2**20 / 3


def test_the_keys_of_other_sites_are_left_alone(visit, storage):
    storage["other:deal"] = storage["patience"] = "theirs"
    app = perform(visit(ADDRESS), WIN["line"])
    app.dispatch(Audit())
    assert {key: text for key, text in storage.items() if not key.startswith("patience:")} == {
        "other:deal": "theirs",
        "patience": "theirs",
    }


def test_a_pasted_position_touches_neither_the_statistics_nor_the_deal_in_progress(visit):
    app = perform(visit(ADDRESS), "t3-t1")
    mine = app.state.position
    app.dispatch(Visit(position_address(mine)))
    perform(app, "t7-f1")
    assert visit().state.position == app.state.position
    assert perform(app, WIN["line"].split(" ", 2)[2]).state.position.won
    assert outcomes(app) == ["playing"]
    assert visit("#klondike").state.position == mine


@pytest.mark.parametrize("seed", range(120))
def test_any_mangling_of_storage_leaves_a_playable_table(seed):
    chance, storage = random.Random(seed), well_used()
    for key in chance.sample(sorted(storage), 4):
        storage[key] = mangled(storage[key], chance)
    app = Controller(storage)
    app.dispatch(Audit())
    for address in ("#klondike", "#freecell", "#agnes"):
        app.dispatch(Visit(address))
        move(app)
        app.dispatch(NewGame())
    assert json.loads(storage["patience:last"])
    assert app.state.position.moves()
