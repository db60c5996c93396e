"""Export and import, and the frozen samples of each stored format."""

import json
import random
from datetime import date
from itertools import count

import pytest
from patience.backup.merge import Merge
from patience.backup.schema import audit
from support import DATA, MemoryStorage, first_win, mangled, perform, played, well_used

import patience
from patience.app.state import Session
from patience.storage.backup import BadBackup, export, read_backup
from patience.storage.statistics import summarise

BACKUP = (DATA / "format-1" / "backup.json").read_bytes()
KLONDIKE = patience.GAMES["klondike"]


def imported(session, content=BACKUP):
    Merge(session, read_backup(content)).apply()
    return session


def figures(session, variant=None):
    return summarise(session.records.ledger.results(variant or KLONDIKE.variant()))


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_format_1_opens_whole(source):
    session = Session(well_used()) if source == "storage" else imported(Session(MemoryStorage()))
    audit(session.store)
    assert session.store.troubles == []
    assert figures(session) == (16, 1, 0, 0, 1, 116, 117)
    assert (session.settings["theme"], session.settings["auto_play"]) == ("dark", "off")
    assert session.settings.variant(patience.GAMES["easthaven"]).options == {"spaces": "any"}
    assert session.records.dailies.win_on(date(2027, 1, 15))

    session.lobby.visit("#freecell")
    assert session.position == played(patience.deal("freecell", 1), "t1-c1 t2-c2")
    session.redo()
    assert session.history.now.text == "t3-c3"

    session.lobby.visit("#agnes")
    assert [each.score for each in session.match.rounds] == [1, 1, None]
    assert session.records.matches.best(session.variant) == 5


def test_importing_twice_or_back_again_counts_nothing_twice():
    phone, tablet = Session(well_used()), imported(Session(MemoryStorage(), now=lambda: 1_900_000_000))
    assert not Merge(tablet, read_backup(BACKUP)).changes
    win = first_win("klondike")
    tablet.lobby.visit(f"#klondike/{win['deal']}")
    perform(tablet, win["line"])
    content = export(tablet.store).encode()
    assert Merge(phone, read_backup(content)).changes["result"] == 1
    assert figures(imported(imported(phone, content), content)) == figures(tablet)
    assert figures(imported(phone))[:2] == (17, 2)


def test_what_is_here_is_kept_and_their_deal_can_be_had_back():
    session = perform(Session(MemoryStorage(), "#freecell/7"), "t1-c1")
    session.settings.choose("theme", "light")
    mine = session.position
    imported(session)
    assert (session.position, session.settings["theme"]) == (mine, "light")
    assert [attempt.number for attempt in session.shelf.given_up("freecell")] == [1]


@pytest.mark.parametrize(
    ("here", "there", "kept"),
    [
        pytest.param("t2-c2 t3-c3", "", "t2-c2 t3-c3", id="left idle there"),
        pytest.param("t2-c2", "t3-c3 t4-c4", "t2-c2", id="played another way"),
        pytest.param("t2-c2", "t2-c2 t3-c3", "t2-c2 t3-c3", id="played on"),
    ],
)
def test_an_import_never_costs_a_move_of_the_same_deal(here, there, kept):
    phone = perform(Session(MemoryStorage(), "#freecell/7", monotonic=lambda: 0), "t1-c1")
    start = phone.position
    tablet = imported(
        Session(MemoryStorage(), monotonic=count(step=60).__next__), export(phone.store).encode()
    )
    tablet.lobby.visit("#freecell")
    perform(tablet, there).pause()
    perform(phone, here)
    assert tablet.seconds > phone.seconds
    assert imported(phone, export(tablet.store).encode()).position == played(start, kept)


def test_an_old_backup_does_not_redo_what_has_been_undone():
    session = perform(Session(MemoryStorage(), "#freecell/7"), "t1-c1 t2-c2")
    content = export(session.store).encode()
    session.restart()
    assert not Merge(session, read_backup(content)).changes


def test_a_preview_changes_nothing():
    storage = MemoryStorage()
    session = Session(storage)
    before = dict(storage)
    assert Merge(session, read_backup(BACKUP)).changes["result"] > 16
    assert storage == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_by_an_editor_still_reads(encoding):
    assert read_backup(BACKUP.decode().replace("\n", "\r\n").encode(encoding)) == read_backup(BACKUP)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "not a Patience backup", id="empty"),
        pytest.param(b'{"a": 1}', "not a Patience backup", id="foreign"),
        pytest.param(b"[" * 100_000, "not a Patience backup", id="deep"),
        pytest.param(BACKUP[:-40], "cut short", id="cut"),
        pytest.param(BACKUP.replace(b'"format": 1', b'"format": 2', 1), "newer version", id="newer"),
        pytest.param(BACKUP.replace(b'"dark"', b'"pink"'), "setting:theme", id="damaged"),
        pytest.param(b" " * 10_000_001, "10 MB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadBackup, match=cause):
        read_backup(content)


def test_an_export_carries_what_could_not_be_read():
    storage = well_used()
    storage["patience:setting:clock"], storage["patience:best:agnes"] = "?", '{"format":2}'
    content = export(Session(storage).store)
    assert sorted(json.loads(content)["unreadable"].values()) == ["?", '{"format":2}']
    assert read_backup(content.encode())


def test_any_file_is_imported_or_refused_clearly():
    chance, outcomes = random.Random(1), set()
    for _ in range(250):
        try:
            imported(Session(MemoryStorage(), "#even-up/1"), mangled(BACKUP.decode(), chance).encode())
            outcomes.add("imported")
        except BadBackup:
            outcomes.add("refused")
    assert outcomes == {"imported", "refused"}
