"""Full storage can be freed from Your data, and saving then resumes."""

import json
import re

import pytest
from actions import begin, dialog, exported, imported, move, outcomes, press, said, unfinished, words
from support import LimitedStorage, daily_pages, result_pages

from patience.app.intents import Audit, Choose, Close, Free, GiveUp, NewGame, OfferToFree
from patience.storage.store import QUOTA


def filled(app, storage):
    storage.room = storage.size
    move(app)
    assert "not being saved" in said(app).text
    return app


def free(app, name):
    """Presses a part's button in Your data, and then the one under the warning."""
    press(app, re.search(f'aria-label="{name}".*', dialog(app, "data"), re.DOTALL)[0], "Remove…")
    assert "Export everything" in dialog(app)
    return press(app, dialog(app), "(?:Remove|Give up) [^<]*")


def test_deals_given_up_on_full_storage_stay_given_up_and_saving_resumes(visit, storage):
    app = filled(begin(visit(), "golf", range(1, 41)), storage)
    for attempt in app.state.records.saved_games.unfinished(app.state.attempt.game)[1:]:
        app.dispatch(GiveUp(attempt.game, attempt.id))
    app.dispatch(NewGame())
    assert not app.state.unsaved
    assert (unfinished(visit()), outcomes(visit())) == ([], ["lost"] * 40)


FILLINGS = {
    "Results": result_pages(3000),
    "Daily wins": daily_pages(900),
    "Running totals": {"total:vegas:6000": json.dumps({"format": 1, "points": dict.fromkeys(range(99), 5)})},
    "Unreadable data": {"setting:clock": "?" * 900, "best:agnes": '{"format":99}', "later": "x" * 900},
}


@pytest.mark.parametrize("name", FILLINGS)
def test_whatever_fills_storage_can_be_freed(visit, storage, name):
    app = move(visit("#golf/1"))
    storage.update({f"patience:{key}": text for key, text in FILLINGS[name].items()})
    filled(app, storage).dispatch(Audit())
    assert "Storage is full" in words(dialog(app, "data"))
    assert "your games are being saved" in words(dialog(free(app, name)))
    assert not app.state.unsaved
    again = visit()
    assert again.state.position == app.state.position
    assert again.state.records.store.unreadable() == {}


def test_finished_deals_go_and_their_results_stay(visit, storage):
    app = visit("#golf/1")
    for _ in range(3):
        move(app).dispatch(NewGame())
    free(filled(app, storage), "Finished deals")
    assert "Given up" not in dialog(visit(), "unfinished")
    assert outcomes(visit()) == ["lost", "lost", "lost", "playing"]


def test_unfinished_deals_are_given_up_but_for_the_one_on_the_table(visit, storage):
    free(filled(begin(visit(), "golf", [1, 2, 3]), storage), "Unfinished deals")
    assert (unfinished(visit()), outcomes(visit())) == ([3], ["lost", "lost", "playing"])


def test_the_older_half_of_the_results_goes_and_an_export_brings_it_back(visit, storage):
    storage.update({f"patience:{key}": text for key, text in result_pages(3000).items()})
    app = visit("#klondike/1")
    results, content = app.state.records.results, exported(app)
    before = results.of(app.state.variant)
    free(app, "Results")
    assert results.of(app.state.variant) == before[1500:]
    imported(app, content)
    assert results.of(app.state.variant) == before


def test_nothing_goes_without_the_warning_or_twice_for_one(visit, storage):
    storage.update({f"patience:{key}": text for key, text in result_pages(40).items()})
    app = visit("#klondike/1")
    for intent in (Free("results"), OfferToFree("results"), Close(), Free("results")):
        app.dispatch(intent)
    assert len(outcomes(app)) == 40
    free(app, "Results").dispatch(Free("results"))
    assert len(outcomes(app)) == 20


def test_a_removal_goes_through_though_it_frees_too_little(visit, storage):
    storage.update({f"patience:{key}": text for key, text in result_pages(40).items()})
    app = filled(visit("#klondike/1"), storage)
    begin(app, "klondike", [2, 3])
    assert "still full" in words(dialog(free(app, "Results")))
    assert len(outcomes(visit("#klondike/9", on=LimitedStorage(storage)))) == 20


def test_another_sites_share_is_explained_and_left_alone(visit, storage):
    app = begin(visit(), "golf", [1, 2])
    app.dispatch(Choose("theme", "dark"))
    storage["theirs"] = "x" * (QUOTA - 9000)
    assert "Other sites at this address take 100%" in words(dialog(filled(app, storage), "data"))
    assert not free(app, "Unfinished deals").state.unsaved
    assert len(storage["theirs"]) == QUOTA - 9000
