"""Whatever a release stored or exported opens whole. The samples are described in tests/data/README.md."""

import json
from datetime import date

import pytest
from actions import exported, imported, outcomes, unfinished
from support import DATA, LimitedStorage, first_win, perform, played, well_used

import patience
from patience.app.intents import Audit, Redo, Visit
from patience.games import SCORINGS
from patience.storage.statistics import summarise

SAMPLES = {
    "format-1/2081163": {"klondike": (16, 2, 2), "daily wins": 1, "Vegas total": 0},
    "format-1/09e7f28": {"klondike": (16, 2, 2), "daily wins": 3, "Vegas total": -104},
    "format-2": {"klondike": (18, 3, 1), "daily wins": 3, "Vegas total": 5},
}


def stored(sample):
    return LimitedStorage(json.loads((DATA / sample / "storage.json").read_text(encoding="utf-8")))


@pytest.mark.parametrize("source", ["storage", "full storage", "backup", "backup, exported again"])
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_opens_whole(visit, elsewhere, sample, source):
    if source.endswith("storage"):
        storage = stored(sample)
        storage.room = storage.size if source == "full storage" else None
        app = visit(on=storage)
    else:
        app = imported(elsewhere("#golf/1"), (DATA / sample / "backup.json").read_bytes())
        app = app if source == "backup" else imported(elsewhere("#golf/1"), exported(app))
    app.dispatch(Audit())
    records = app.state.records
    assert records.store.unreadable() == {}
    assert not app.state.unsaved or source != "storage"
    figures = summarise(records.results.of(patience.GAMES["klondike"].variant()))
    assert SAMPLES[sample] == {
        "klondike": (figures.played, figures.won, figures.streak),
        "daily wins": sum(len(records.dailies.wins_on(date(2027, 1, day))) for day in range(1, 32)),
        "Vegas total": records.scores.total(SCORINGS["vegas"]),
    }
    assert app.state.settings["theme"] == "dark"
    assert all(save.replayed() for save in records.saved_games.everything())
    app.dispatch(Visit("#freecell"))
    app.dispatch(Redo())
    assert app.state.position == played(patience.deal("freecell", 1), "t1-c1 t2-c2 t3-c3")
    app.dispatch(Visit("#agnes"))
    assert len(app.state.match.rounds) == 2
    app.dispatch(Visit("#whitehead/1"))
    assert unfinished(app) == [None]


@pytest.mark.parametrize("sample", [name for name in SAMPLES if name.startswith("format-1")])
def test_opening_old_storage_rewrites_no_result(visit, sample):
    storage = stored(sample)
    before = {key: text for key, text in storage.items() if key.startswith("patience:result")}
    visit(on=storage).dispatch(Audit())
    assert before.items() <= storage.items()


def test_an_import_that_an_old_release_left_in_its_journal_is_finished(visit, storage):
    text = (DATA / "format-1" / "backup.json").read_text(encoding="utf-8")
    storage["patience:importing"] = json.dumps({"format": 1, "backup": text})
    app = visit("#klondike/1")
    assert (len(outcomes(app)), app.state.settings["theme"]) == (16, "dark")
    assert "patience:importing" not in storage


def test_a_win_counts_though_a_tab_of_an_old_release_could_store_only_its_save(visit, storage, elsewhere):
    win = first_win("klondike")
    address = f"#klondike/{win['deal']}"
    here = perform(visit(address), win["line"].split()[0])
    key = f"patience:deal:klondike:{here.state.attempt.id}"
    assert json.loads(storage[key])["format"] == 1
    old_tab = perform(imported(elsewhere(), exported(here)), win["line"].partition(" ")[2])
    save = json.loads(old_tab.state.records.saved_games.text(old_tab.state.attempt))
    storage[key] = json.dumps(save | {"ended": None})
    app = visit("#klondike/1")
    app.dispatch(Audit())
    (result,) = app.state.records.results.of(app.state.variant)
    assert (result.outcome, result.moves) == ("won", len(win["line"].split()))


def test_a_deal_that_an_old_import_left_unfinished_though_won_leaves_the_list(visit):
    storage = well_used()
    # The result of deal 114, with its outcome changed from playing to won.
    storage["patience:result:klondike:1800014531000"] = '{"format":1,"packed":"aMZOgm4wGoGt"}'
    app = visit("#klondike/1", on=storage)
    assert unfinished(app) == [114]
    app.dispatch(Audit())
    assert unfinished(app) == []
