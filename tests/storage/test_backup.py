"""Export and import, and the frozen samples of each stored format."""

import json
import random
from datetime import date
from itertools import count

import pytest
from actions import completed, dialog, exported, imported, preview, unfinished
from support import DATA, LimitedStorage, first_win, mangled, perform, played, well_used

import patience
from patience.app.controller import Controller
from patience.app.events import FileRefused, Imported
from patience.app.intents import Audit, Choose, Import, PreviewImport, Redo, Restart, VisibilityChanged, Visit
from patience.storage.backup import BadBackup, export, read_backup
from patience.storage.statistics import summarise
from patience.storage.steps import at_once

BACKUP = (DATA / "format-1" / "backup.json").read_bytes()
KLONDIKE = patience.GAMES["klondike"]


def read(content):
    return at_once(read_backup(content))


def figures(app, variant=None):
    return summarise(app.state.records.results.of(variant or KLONDIKE.variant()))


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_format_1_opens_whole(source):
    app = Controller(well_used()) if source == "storage" else imported(Controller(LimitedStorage()), BACKUP)
    app.dispatch(Audit())
    assert app.state.records.store.unreadable() == {}
    assert figures(app) == (16, 1, 14, 0, 0, 0, 1, 116, 117, 116, 117)
    assert (app.state.settings["theme"], app.state.settings["auto_play"]) == ("dark", "off")
    assert app.state.settings.chosen_variant(patience.GAMES["easthaven"]).options == {"spaces": "any"}
    assert app.state.records.dailies.wins_on(date(2027, 1, 15))

    app.dispatch(Visit("#freecell"))
    assert app.state.position == played(patience.deal("freecell", 1), "t1-c1 t2-c2")
    app.dispatch(Redo())
    assert app.state.history.now.text == "t3-c3"

    app.dispatch(Visit("#agnes"))
    assert [each.score for each in app.state.match.rounds] == [1, 1, None]
    assert app.state.records.matches.best(app.state.variant) == 5


def test_importing_twice_or_back_again_counts_nothing_twice():
    phone, tablet = (
        Controller(well_used()),
        imported(Controller(LimitedStorage(), now=lambda: 1_900_000_000), BACKUP),
    )
    assert "here already" in preview(tablet, BACKUP)
    win = first_win("klondike")
    tablet.dispatch(Visit(f"#klondike/{win['deal']}"))
    perform(tablet, win["line"])
    content = exported(tablet)
    assert "1 result added" in preview(phone, content)
    assert figures(imported(imported(phone, content), content)) == figures(tablet)
    assert figures(imported(phone, BACKUP))[:2] == (17, 2)


def test_what_is_here_is_kept_and_their_deal_waits():
    app = perform(Controller(LimitedStorage(), "#freecell/7"), "t1-c1")
    app.dispatch(Choose("theme", "light"))
    mine = app.state.position
    imported(app, BACKUP)
    assert (app.state.position, app.state.settings["theme"]) == (mine, "light")
    assert sorted(unfinished(app)) == [1, 7]


@pytest.mark.parametrize(
    ("here", "there", "kept"),
    [
        pytest.param("t2-c2 t3-c3", "", "t2-c2 t3-c3", id="left idle there"),
        pytest.param("t2-c2", "t3-c3 t4-c4", "t2-c2", id="played another way"),
        pytest.param("t2-c2", "t2-c2 t3-c3", "t2-c2 t3-c3", id="played on"),
    ],
)
def test_an_import_never_costs_a_move_of_the_same_deal(here, there, kept):
    phone = perform(Controller(LimitedStorage(), "#freecell/7", monotonic=lambda: 0), "t1-c1")
    start = phone.state.position
    tablet = imported(Controller(LimitedStorage(), monotonic=count(step=60).__next__), exported(phone))
    tablet.dispatch(Visit("#freecell"))
    perform(tablet, there).dispatch(VisibilityChanged(False))
    perform(phone, here)
    assert tablet.state.seconds > phone.state.seconds
    assert imported(phone, exported(tablet)).state.position == played(start, kept)


def test_an_old_backup_does_not_redo_what_has_been_undone():
    app = perform(Controller(LimitedStorage(), "#freecell/7"), "t1-c1 t2-c2")
    content = exported(app)
    app.dispatch(Restart())
    assert "here already" in preview(app, content)


def test_a_preview_changes_nothing():
    storage = LimitedStorage()
    app = Controller(storage)
    before = dict(storage)
    assert "results added" in preview(app, BACKUP)
    assert storage == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_by_an_editor_still_reads(encoding):
    edited = BACKUP.decode().replace("\n", "\r\n").encode(encoding)
    assert export(read(edited).records.store) == export(read(BACKUP).records.store)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "not a Patience backup", id="empty"),
        pytest.param(b'{"a": 1}', "not a Patience backup", id="foreign"),
        pytest.param(b"[" * 100_000, "not a Patience backup", id="deep"),
        pytest.param(BACKUP[:-40], "cut short", id="cut"),
        pytest.param(BACKUP.replace(b'"format": 1', b'"format": 99', 1), "newer version", id="newer"),
        pytest.param(BACKUP.replace(b'"dark"', b'"pink"'), "setting:theme", id="damaged"),
        pytest.param(b" " * 32_000_001, "32 MB", id="huge"),
        pytest.param(BACKUP + b"x", "not a Patience backup", id="more after the end"),
        pytest.param(b'{"app": "patience", "format": 1}', "values", id="no values"),
        pytest.param(
            BACKUP.replace(b'"game: agnes', b'"' + b"x\\n" * 31_000), "too long", id="long position"
        ),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadBackup, match=cause):
        read(content)


def test_an_export_carries_what_could_not_be_read():
    storage = well_used()
    storage["patience:setting:clock"], storage["patience:best:agnes"] = "?", '{"format":99}'
    content = exported(Controller(storage))
    assert sorted(json.loads(content)["unreadable"].values()) == ["?", '{"format":99}']
    assert read(content)


def test_any_file_is_imported_or_refused_clearly():
    chance, endings = random.Random(1), set()
    for _ in range(250):
        app = Controller(LimitedStorage(), "#even-up/1")
        events = completed(app, PreviewImport(mangled(BACKUP.decode(), chance).encode()))
        if not events:
            assert dialog(app)
            events = completed(app, Import())
        endings.add(type(events[-1]))
    assert endings == {Imported, FileRefused}
