"""An import fits or changes nothing, goes a slice at a time, and names what it leaves behind."""

import json
from contextlib import suppress
from datetime import date, timedelta
from itertools import count

import pytest
from actions import (
    begin,
    completed,
    dialog,
    exported,
    happened,
    imported,
    move,
    offered,
    outcomes,
    press,
    preview,
    said,
    unfinished,
)
from support import (
    DATA,
    WINS,
    CountingStorage,
    Crash,
    LimitedStorage,
    daily_pages,
    format_1_export,
    perform,
    result_pages,
)

from patience.app.controller import Controller
from patience.app.events import FileRefused, Imported, KeepStorage, Schedule
from patience.app.intents import (
    AskToKeep,
    Close,
    ContinueImport,
    Draw,
    Import,
    InstallationChanged,
    NewGame,
    PreviewImport,
    Refresh,
    TakeUp,
    Visit,
)
from patience.storage.packing import GameResult, pack
from patience.storage.saves import MOST_MOVES
from patience.storage.store import QUOTA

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
    (event,) = completed(app, PreviewImport(content))
    assert not app.state.shows("import")
    return event.cause


def test_with_any_room_an_import_is_whole_or_says_that_it_is_refused(visit):
    content, endings = backup_of(100), set()
    for free in range(0, 15_000, 1000):
        storage = LimitedStorage()
        app = move(visit("#klondike/1", on=storage))
        preview(app, content)
        before, storage.room = dict(storage), storage.size + free
        ending = completed(app, Import())[-1]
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


@pytest.mark.parametrize("writes", range(1, 14, 2))
def test_after_a_crash_the_player_is_told_to_import_the_file_again(visit, writes):
    storage = CountingStorage()
    app = visit("#klondike/1", on=storage)
    storage.crash_at = storage.writes + writes + 1
    with suppress(Crash):
        imported(app, backup_of(20))
    storage.crash_at = None
    app = visit(on=storage)
    assert "Import the file again" in said(app).text
    assert "Import the file again" in dialog(app, "data")
    imported(app, backup_of(20))
    assert len(outcomes(app)) == sum(key.startswith("patience:daily:") for key in storage) == 20
    assert "again" not in dialog(app, "data")


@pytest.mark.parametrize("texts", [result_pages(4000), daily_pages(1000)], ids=["results", "daily wins"])
@pytest.mark.parametrize("maker", ["format 1", "this version"])
def test_a_backup_of_full_storage_fits_an_empty_browser(visit, texts, maker):
    old, new = LimitedStorage({f"patience:{key}": text for key, text in texts.items()}), LimitedStorage()
    old.room = new.room = old.size
    content = format_1_export(texts) if maker == "format 1" else exported(Controller(old, "#klondike/1"))
    app = visit("#klondike/2", on=new)
    del new["patience:setting:auto_play"]
    assert "has been imported" in said(imported(app, content)).text or app.state.unsaved
    assert "here already" in preview(Controller(LimitedStorage(new)), content)


def test_moves_that_full_storage_could_not_save_arrive_with_the_rest(visit, storage):
    storage.update({f"patience:{key}": text for key, text in result_pages(4000).items()})
    app, new = visit("#klondike/1"), LimitedStorage()
    storage.room = new.room = storage.size
    begin(app, "klondike", [1, 2, 3])
    imported(visit(on=new), exported(app))
    assert (unfinished(visit(on=new)), len(outcomes(visit(on=new)))) == ([1, 2, 3], 4003)


def test_a_months_daily_wins_are_written_once(visit):
    storage = CountingStorage()
    app, texts = visit("#klondike/1", on=storage), daily_pages(1000)
    storage.writes = 0
    imported(app, format_1_export(texts))
    assert storage.writes <= len(texts) + 5


def slow_tab(storage, address="#klondike/1"):
    """Each step of its imports takes a whole slice."""
    return Controller(storage, address, monotonic=count().__next__)


def begun(app, content, slices):
    preview(app, content)
    app.dispatch(Import())
    for _ in range(slices):
        app.dispatch(ContinueImport())
    return app


def test_reading_and_writing_each_show_progress_that_only_grows(storage):
    app = slow_tab(storage)
    for intent in (PreviewImport(backup_of(30)), Import()):
        shares, events = [], app.dispatch(intent)
        while Schedule(ContinueImport()) in events:
            assert "<progress" in dialog(app)
            shares.append(app.state.dialog.share)
            events = app.dispatch(ContinueImport())
        assert shares == sorted(shares)
        assert len(set(shares)) > 30
    assert len(outcomes(app)) == 30


def test_closing_the_dialog_or_choosing_another_file_ends_the_reading(storage):
    app = slow_tab(storage)
    before = dict(storage)
    app.dispatch(PreviewImport(backup_of(30)))
    assert "3 results added" in preview(app, backup_of(3))
    app.dispatch(PreviewImport(backup_of(30)))
    press(app, dialog(app), "Cancel")
    assert (completed(app, ContinueImport()), app.state.dialog, storage) == ([], None, before)


@pytest.mark.parametrize("slices", range(0, 140, 20))
def test_play_here_and_in_another_tab_goes_on_during_an_import(visit, storage, slices):
    app = begun(slow_tab(storage, "#klondike/1"), BACKUP, slices)
    if app.state.dialog:
        assert "another is being imported" in happened(app, PreviewImport(backup_of(3)))[0].cause
        assert "Importing" in said(press(app, dialog(app), "Play meanwhile")).text
    begin(app, "klondike", [1])
    other = begin(visit(), "klondike", [2])
    other.dispatch(NewGame())
    completed(app, ContinueImport())
    assert app.state.attempt.number == 1
    assert sorted(unfinished(visit("#klondike"))) == [1, 114]
    assert len(outcomes(app)) == 18


def test_an_import_whose_room_is_taken_part_way_says_so_and_can_be_finished(storage):
    app = begun(slow_tab(storage), backup_of(30), 0)
    while not outcomes(app):
        app.dispatch(ContinueImport())
    storage.room = storage.size
    completed(app, ContinueImport())
    assert "Import the file again" in dialog(app)
    storage.room = None
    assert "here already" in preview(imported(app, backup_of(30)), backup_of(30))


def with_moves(app, moves):
    """A backup whose one save has gone round and round the stock."""
    file, circuit = json.loads(exported(app)), ["draw"] * 24 + ["redeal"]
    log = ",".join(circuit * (moves // 25) + ["draw"])
    save = file["values"][f"deal:klondike:{app.state.attempt.id}"]
    save |= {"moves": log, "cursor": log.count(",") + 1, "abandoned": [log]}
    return json.dumps(file).encode()


@pytest.mark.parametrize(("moves", "whole"), [(5000, True), (MOST_MOVES, False), (2_000_000, False)])
def test_an_absurd_save_keeps_its_position_and_a_long_one_its_moves_too(
    visit, storage, elsewhere, moves, whole
):
    source = perform(elsewhere("#klondike/42?passes=unlimited"), "draw")
    app, content = visit("#klondike/1"), with_moves(source, moves)
    assert ("without its undo history" in preview(app, content)) != whole
    assert imported(app, content).state.position == source.state.position
    assert app.state.history.cursor == (moves + 1 if whole else 0)
    assert storage.size < QUOTA / 50
    assert "here already" in preview(app, content)


@pytest.mark.parametrize("place", ["on the table", "waiting", "given up"])
def test_a_deal_won_elsewhere_is_no_longer_a_game_to_lose(visit, elsewhere, place):
    wins = [win for win in WINS if win["game"] == "klondike" and not win.get("options")][:3]
    first, rest = wins[0]["line"].split(" ", 1)
    phone, frozen = (visit(f"#klondike/{wins[0]['deal']}") for _ in range(2))
    attempt = perform(phone, first).state.attempt
    frozen.dispatch(Refresh())
    tablet = perform(imported(elsewhere(), exported(phone)), rest)
    for win in wins[1:]:
        tablet.dispatch(Visit(f"#klondike/{win['deal']}"))
        perform(tablet, win["line"]).dispatch(NewGame())
    if place != "on the table":
        phone.dispatch(NewGame() if place == "given up" else Visit("#klondike/999"))
    assert "was won on the other device" in preview(phone, exported(tablet))
    imported(phone, exported(tablet))
    assert ("You had won that deal" in said(phone).text) == (place == "on the table")
    assert attempt.id not in (phone.state.attempt.id, visit().state.attempt.id)
    assert "No other deal" in dialog(phone, "unfinished")
    phone.dispatch(NewGame())
    move(frozen)
    assert (unfinished(phone), outcomes(phone)) == ([], ["won"] * 3)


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
    assert "Deal 42 of Klondike was given up on the other device" in preview(tablet, exported(phone))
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
    assert (completed(app, Import()), storage) == ([], before)


def test_each_device_is_asked_once_to_keep_its_storage_at_a_first_move(visit, elsewhere):
    phone = visit("#klondike/42")
    assert happened(phone, Draw()) == [KeepStorage()]
    for address in ("#klondike/42", "#klondike/43"):
        assert happened(visit(address), Draw()) == []
    tablet = imported(elsewhere("#whitehead/1"), exported(phone))
    assert happened(tablet, Draw()) == [KeepStorage()]


def test_your_data_says_whether_storage_is_persistent_and_offers_to_ask_again(visit):
    app = visit()
    assert "has not agreed" in dialog(app, "data")
    assert AskToKeep() in offered(dialog(app))
    assert happened(app, AskToKeep()) == [KeepStorage()]
    app.dispatch(InstallationChanged(True, False, True))
    assert "has agreed" in dialog(app)


def test_ready_offline_is_said_only_while_it_is_so(visit):
    app = visit()
    for offline in (False, True, False):
        app.dispatch(InstallationChanged(offline, False, False))
        assert ("ready to play offline" in dialog(app, "data")) == offline
