"""Rendering only reads, and offers nothing that the controller cannot do."""

import copy
import re
from html import escape
from pathlib import Path
from unittest import mock

import pytest
from actions import begin, completed, dialog, move, offered, said
from support import DATA, app_at, arranged, first_win, one_slip_from_lost, perform, well_used

from patience.app import intents
from patience.app.controller import Controller
from patience.app.intents import (
    AskFor,
    AskHint,
    Edit,
    EndRound,
    InstallationChanged,
    Intent,
    LookThrough,
    NewGame,
    PlayDaily,
    PreviewImport,
    ResetTotal,
    Restart,
    ShareDay,
    Show,
    ShowSolution,
    Submission,
    Undo,
    Visit,
)
from patience.present.frame.endings import ending
from patience.storage.store import Store

ROOT = Path(__file__).parents[2]
BACKUP = (DATA / "format-1" / "backup.json").read_bytes()
WIN = first_win("klondike")
PAGE = (ROOT / "index.html").read_text(encoding="utf-8")
PAGE = re.sub(r"data-arguments='(.*?)'", lambda found: f'data-arguments="{escape(found[1])}"', PAGE)


def after(app, *intents):
    for intent in intents:
        app.dispatch(intent)
    return app


def used(address):
    return Controller(well_used(), address, monotonic=lambda: 0, now=lambda: 1_800_000_000)


def damaged():
    storage = well_used()
    for key in [key for key in storage if key.split(":")[1] in ("results", "daily", "best")]:
        storage[key] = "?"
    return Controller(storage, "#klondike/1", monotonic=lambda: 0)


def at(position):
    return app_at(position, monotonic=lambda: 0)


def stuck():
    return perform(at(arranged("game: double-or-quits; redeals: 0; f1: AC; s: 5H; w: ... 6H")), "draw")


def round_ended():
    app = move(used("#agnes"))
    return after(app, EndRound(app.state.attempt.id))


def daily_won():
    app = used("")
    app.dispatch(PlayDaily(app.state.today))
    return perform(app, " ".join(map(str, app.state.attempt.proved.line())))


def out_of_deals():
    app = used("#even-up/1")
    while not app.state.awaited:
        app.dispatch(NewGame())
    return app


SCENES = {
    "first visit": lambda: used("#crescent/1"),
    "bad link": lambda: used("#nope"),
    "damage not yet found": damaged,
    "update": lambda: after(used("#freecell"), InstallationChanged(True, True, True)),
    "given up": lambda: after(used("#freecell"), NewGame()),
    "waiting": lambda: after(used("#freecell"), Visit("#freecell/2")),
    "crowded": lambda: after(begin(used(""), "freecell", range(2, 13)), Visit("#freecell/20")),
    "restarted": lambda: after(used("#freecell"), Restart()),
    "hint": lambda: after(used("#eight-off"), AskHint()),
    "solution": lambda: after(used("#eight-off"), ShowSolution()),
    "way back": lambda: after(perform(at(one_slip_from_lost()[0]), "draw"), AskFor("way back")),
    "spent stock": lambda: perform(used("#klondike/42"), "draw " * 24),
    "forced fill": lambda: at(arranged("game: congress; s: ... 5H; w: 4C; t1:")),
    "won": lambda: perform(used(f"#klondike/{WIN['deal']}"), WIN["line"]),
    "daily won": daily_won,
    "stuck": stuck,
    "match": lambda: used("#agnes"),
    "match waiting": lambda: after(used("#agnes/1"), Undo()),
    "round ended": round_ended,
    "out of deals": out_of_deals,
}


def render(app):
    notice = said(app)
    opened = dialog(app) if app.state.dialog else ""
    return opened + ending(app.state) + (notice.markup() if notice else "")


def tour(app):
    """Stops at the table, and then in every dialog that can be reached from it."""
    yield
    ways, seen = [Show("keys"), Show("review"), Show("unfinished")], set()
    ways += [ResetTotal()]
    markup = PAGE + render(app)
    while True:
        ways += [each for each in offered(markup) if isinstance(each, Show | LookThrough | ShareDay)]
        if not (way := next((way for way in ways if way not in seen), None)):
            break
        seen.add(way)
        app.dispatch(way)
        yield
        markup = render(app)
    assert set(map(Show, ["data", "paste", "share position", "coach"])) <= seen
    completed(app, PreviewImport(BACKUP))
    yield


def snapshot(state):
    store = state.records.store
    parts = (state, state.coach, state.coach.knowledge, state.stopwatch)
    fields = [
        {
            name: copy.copy(value) if isinstance(value, dict | set) else value
            for name, value in vars(part).items()
        }
        for part in parts
    ]
    return fields, {key: store.raw(key) for key in store.names()}, store.take_troubles()


@pytest.mark.parametrize("scene", SCENES)
def test_rendering_changes_nothing_and_never_reads_the_store(scene):
    app = SCENES[scene]()
    for _ in tour(app):
        before = snapshot(app.state)
        with mock.patch.multiple(Store, raw=None, names=None):
            markup = render(app)
        assert render(app) == markup
        assert snapshot(app.state) == before
        for name in re.findall(r'data-(?:submit|change|input)="(.*?)"', markup):
            assert issubclass(getattr(intents, name), Edit | Submission)


@pytest.mark.parametrize("scene", SCENES)
def test_every_offer_beside_the_table_can_be_taken_twice(scene):
    for place in range(len(offered(render(SCENES[scene]())))):
        app = SCENES[scene]()
        intent = offered(render(app))[place]
        assert all(isinstance(each, Intent) for each in offered(render(after(app, intent, intent))))


def test_every_button_of_the_page_itself_can_be_pressed():
    app = used("#klondike/1")
    assert len(offered(PAGE)) == PAGE.count("data-intent")
    assert not after(app, *offered(PAGE)).state.dialog, "the last is the dialog's Close"
