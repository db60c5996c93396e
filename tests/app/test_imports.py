"""An import is all or nothing, takes time in proportion to its size, and names what it leaves behind."""

import json
from contextlib import suppress
from datetime import date, timedelta

import pytest
from actions import dialog, exported, happened, imported, move, outcomes, preview, said
from support import DATA, CountingStorage, Crash, LimitedStorage, perform

from patience.app.events import FileRefused, Imported, KeepStorage
from patience.app.intents import Close, Draw, Import, InstallationChanged, NewGame, PreviewImport, TakeUp
from patience.storage.packing import GameResult, pack

BACKUP = (DATA / "format-1" / "backup.json").read_bytes()


def backup_of(days):
    """A file with a Klondike win and a daily win for each day, every one under a key of its own."""
    values = {}
    for day in range(days):
        result = GameResult(1_700_000_000_000 + day * 86_400_000, "won", 60, 100)
        values[f"result:klondike:{result.id}"] = {"format": 2, "packed": pack([result])}
        win = {"format": 1, "seconds": 60, "moves": 100, "helped": False}
        values[f"daily:{date(2024, 1, 1) + timedelta(day)}"] = win
    return json.dumps({"app": "patience", "format": 1, "values": values}).encode()


def refusal(app, content):
    (event,) = happened(app, PreviewImport(content))
    assert not app.state.shows("import")
    return event.cause


def test_with_any_room_an_import_is_whole_or_says_that_it_is_refused(visit):
    content, endings = backup_of(100), set()
    for free in range(0, 45_000, 3000):
        storage = LimitedStorage()
        app = move(visit("#klondike/1", on=storage))
        preview(app, content)
        before, storage.room = dict(storage), storage.size + free
        ending = happened(app, Import())[-1]
        endings.add(type(ending))
        if isinstance(ending, Imported):
            assert outcomes(visit(on=storage)).count("won") == 100
        else:
            assert (storage, outcomes(app)) == (before, ["playing"])
            assert not app.state.records.store.failing
    assert endings == {Imported, FileRefused}


@pytest.mark.parametrize("room", [None, 6000])
@pytest.mark.parametrize("days", [100, 1000])
def test_an_import_tries_no_more_writes_than_its_file_has_entries(visit, days, room):
    storage = CountingStorage()
    app = visit("#klondike/1", on=storage)
    storage.writes, storage.room = 0, room
    move(imported(app, backup_of(days)), 3)
    assert storage.writes <= 2 * days


@pytest.mark.parametrize("writes", range(0, 14, 2))
def test_a_crash_during_an_import_leaves_all_of_it_or_none(visit, writes):
    storage = CountingStorage()
    app = visit("#klondike/1", on=storage)
    storage.crash_at = storage.writes + writes
    with suppress(Crash):
        imported(app, backup_of(10))
    storage.crash_at = None
    wins = outcomes(visit(on=storage))
    assert len(wins) == sum(key.startswith("patience:daily:") for key in storage) == (10 if writes else 0)


def test_a_deal_given_up_and_had_back_between_backups_arrives_as_it_stands(visit, elsewhere):
    phone = perform(visit("#klondike/42"), "draw")
    first, attempt = exported(phone), phone.state.attempt
    phone.dispatch(NewGame())
    second = exported(phone)
    phone.dispatch(TakeUp(attempt.game, attempt.id))
    third = exported(perform(phone, "draw draw"))
    for files in ([first, second, third], [second, third], [third, second, first]):
        tablet = elsewhere("#klondike/1")
        for content in files:
            imported(tablet, content)
        assert (tablet.state.position, outcomes(tablet)) == (phone.state.position, ["playing"])


def test_a_deal_given_up_elsewhere_stays_unfinished_and_is_named(visit, elsewhere):
    phone = perform(visit("#klondike/42"), "draw")
    tablet = imported(elsewhere("#klondike/1"), exported(phone))
    phone.dispatch(NewGame())
    assert "Deal 42 of Klondike is given up in the file" in preview(tablet, exported(phone))
    assert outcomes(imported(tablet, exported(phone))) == ["playing"]


def test_a_deal_played_two_ways_is_named_as_left_behind(visit, elsewhere):
    phone = perform(visit("#freecell/7"), "t1-c1")
    tablet = perform(imported(elsewhere("#freecell/1"), exported(phone)), "t2-c2")
    content = exported(perform(phone, "t3-c2"))
    shown = preview(tablet, content)
    assert "Deal 7 of FreeCell was played another way" in shown
    assert "here already" not in shown
    assert "left in the file" in said(imported(tablet, content)).text


@pytest.mark.parametrize("depth", [5000, 50_000])
@pytest.mark.parametrize("place", [b"%s", b'{"app": "patience", "format": 1, "values": {"last": %s}}'])
def test_deep_nesting_is_refused_and_the_next_import_works(visit, place, depth):
    app = visit("#klondike/1")
    assert "not a Patience backup" in refusal(app, place % (b"[" * depth + b"]" * depth))
    assert len(outcomes(imported(app, backup_of(3)))) == 3


@pytest.mark.parametrize("value", ["x", None, 0, [1]])
def test_a_bad_format_is_blamed_on_the_file_and_not_on_an_entry(visit, value):
    cause = refusal(visit(), json.dumps(json.loads(BACKUP) | {"format": value}).encode())
    assert "format" in cause
    assert "entry" not in cause


@pytest.mark.parametrize("field", ["opening", "position", "moves", "cursor", "outcome", "id"])
def test_a_deal_that_lacks_a_field_is_refused_by_name(visit, field):
    file = json.loads(BACKUP)
    key = next(key for key in file["values"] if key.startswith("deal:"))
    del file["values"][key][field]
    cause = refusal(visit(), json.dumps(file).encode())
    assert key in cause
    assert field in cause


def test_a_cancelled_import_cannot_be_confirmed(visit, storage):
    app = visit()
    before = dict(storage)
    preview(app, BACKUP)
    app.dispatch(Close())
    assert (happened(app, Import()), storage) == ([], before)


def test_each_device_is_asked_once_to_keep_its_storage_at_a_first_move(visit, elsewhere):
    phone = visit("#klondike/42")
    assert happened(phone, Draw()) == [KeepStorage()]
    for address in ("#klondike/42", "#klondike/43"):
        assert happened(visit(address), Draw()) == []
    tablet = imported(elsewhere("#whitehead/1"), exported(phone))
    assert happened(tablet, Draw()) == [KeepStorage()]


def test_ready_offline_is_said_only_while_it_is_so(visit):
    app = visit()
    for offline in (False, True, False):
        app.dispatch(InstallationChanged(offline, False))
        assert ("ready to play offline" in dialog(app, "data")) == offline
