"""Damage, newer versions, full storage, crashes and other tabs. None may lose anything."""

import json
import random

import pytest
from patience.backup.schema import audit
from support import VARIANTS, first_win, mangled, perform, well_used

from patience.app.address import position_address
from patience.app.state import Session
from patience.engine.moves import read_move
from patience.storage.packing import Result
from patience.storage.statistics import summarise
from patience.storage.store import StorageError

WIN = first_win("klondike")
ADDRESS = f"#klondike/{WIN['deal']}"
KEYS = sorted(well_used())


def results(session):
    return [result.outcome for result in session.records.ledger.results(session.variant)]


def save_key(storage):
    return next(key for key in storage if key.startswith("patience:deal:"))


@pytest.mark.parametrize("key", KEYS)
def test_a_damaged_value_is_set_aside_and_the_rest_loads(key):
    storage = well_used()
    intact = dict(storage)
    storage[key] = garbage = storage[key][:-2]
    session = Session(storage)
    audit(session.store)
    assert session.store.troubles == ["damaged"]
    assert list(session.store.unreadable().values()) == [garbage]
    assert session.position.moves()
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
    session = Session(storage)
    audit(session.store)
    assert session.store.troubles == ["too new"]
    for _ in range(15):
        session.play(session.position.moves()[:1])
        session.lobby.new_game()
    session.settings.choose("theme", "light")
    assert storage[key] == future


def test_moves_that_no_longer_replay_cost_only_the_undo_history(visit, storage):
    reached = perform(visit(ADDRESS), "t3-t1 t7-f1").position
    key = save_key(storage)
    storage[key] = old = storage[key].replace("t3-t1,", "t3-t2,")
    session = visit()
    assert (session.position, session.history.can_undo) == (reached, False)
    assert session.store.troubles == ["history dropped"]
    assert old in session.store.unreadable().values()


def test_damage_that_cannot_be_set_aside_is_not_overwritten(visit, storage):
    visit(ADDRESS)
    storage["patience:setting:auto_play"], storage.room = "?", 0
    session = Session(storage)
    storage.room = None
    session.settings.choose("auto_play", "off")
    assert storage["patience:setting:auto_play"] == "?"
    assert session.store.unreadable() == {"setting:auto_play": "?"}


class Blocked:
    def refuse(self, *_):
        raise StorageError("blocked")

    get = set = remove = names = refuse


def test_play_goes_on_with_storage_blocked():
    session = perform(Session(Blocked(), ADDRESS), "t3-t1")
    reached = session.position
    session.lobby.visit("#freecell")
    session.lobby.visit("#klondike")
    assert session.position == reached
    assert session.store.failing


def test_what_a_full_storage_missed_is_saved_once_there_is_room(visit, storage):
    session = visit(ADDRESS)
    storage.room = 0
    assert perform(session, WIN["line"]).store.failing
    storage.room = None
    session.lobby.new_game()
    assert not session.store.failing
    assert results(visit()) == ["won"]


@pytest.mark.parametrize("writes", range(4))
def test_a_crash_between_writes_neither_loses_a_win_nor_counts_it_twice(visit, storage, writes):
    *moves, last = WIN["line"].split()
    session = perform(visit(ADDRESS), " ".join(moves))
    storage.room = writes
    perform(session, last)
    storage.room = None
    session = visit(ADDRESS, session.attempt.id)
    assert results(session) == ["won" if writes else "playing"]
    if not session.position.won:
        session.play([read_move(last)])
    assert results(visit()) == ["won"]


def test_two_tabs_keep_their_own_deals_and_both_results(visit):
    one = perform(visit(ADDRESS), "t3-t1")
    other = perform(visit("#klondike/42"), "draw")
    perform(one, WIN["line"].partition(" ")[2])
    perform(other, "draw")
    assert visit("#klondike/42", other.attempt.id).position == other.position
    assert visit(ADDRESS, one.attempt.id).position.won
    assert results(one) == ["won", "playing"]


def test_a_second_tab_on_the_same_deal_follows_the_first(visit, storage):
    one, other = visit(ADDRESS), visit(ADDRESS)
    perform(one, "t3-t1")
    other.refresh(save_key(storage).removeprefix("patience:"))
    assert other.position == one.position


def test_a_hundred_thousand_games_take_under_a_third_of_the_quota(visit, storage):
    ledger, start = visit().records.ledger, 1_800_000_000_000
    for number, variant in enumerate(VARIANTS):
        games = range(number, 100_000, len(VARIANTS))
        ledger.add(variant, [Result(start + game * 3_000_000, "won", 600, 150) for game in games])
    assert sum(summarise(ledger.results(variant)).won for variant in VARIANTS) == 100_000
    assert sum(len(key) + len(text) for key, text in storage.items()) < 5 * 2**20 / 3


def test_the_keys_of_other_sites_are_left_alone(visit, storage):
    storage["other:deal"] = storage["patience"] = "theirs"
    session = perform(visit(ADDRESS), WIN["line"])
    audit(session.store)
    assert {key: text for key, text in storage.items() if not key.startswith("patience:")} == {
        "other:deal": "theirs",
        "patience": "theirs",
    }


def test_a_pasted_position_touches_neither_the_statistics_nor_the_deal_in_progress(visit):
    session = perform(visit(ADDRESS), "t3-t1")
    mine = session.position
    session.lobby.visit(position_address(mine))
    perform(session, "t7-f1")
    assert visit().position == session.position
    assert perform(session, WIN["line"].split(" ", 2)[2]).position.won
    assert results(session) == ["playing"]
    assert visit("#klondike").position == mine


@pytest.mark.parametrize("seed", range(120))
def test_any_mangling_of_storage_leaves_a_playable_table(seed):
    chance, storage = random.Random(seed), well_used()
    for key in chance.sample(sorted(storage), 4):
        storage[key] = mangled(storage[key], chance)
    session = Session(storage)
    audit(session.store)
    for address in ("#klondike", "#freecell", "#agnes"):
        session.lobby.visit(address)
        session.play(session.position.moves()[:1])
        session.lobby.new_game()
    assert json.loads(storage["patience:last"])
    assert session.position.moves()
