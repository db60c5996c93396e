"""Rendering only reads, and offers nothing that the controller cannot do."""

import copy
import re
from pathlib import Path

import pytest
from actions import begin, dialog, move, said
from support import DATA, app_at, arranged, first_win, one_slip_from_lost, perform, well_used

from patience.app.controller import ACTIONS, ASIDES, Controller
from patience.present.frame.endings import ending

ROOT = Path(__file__).parents[2]
BACKUP = (DATA / "format-1" / "backup.json").read_bytes()
WIN = first_win("klondike")
PAGE = (ROOT / "index.html").read_text(encoding="utf-8")
FORMS = (ROOT / "py" / "patience" / "web" / "forms.py").read_text(encoding="utf-8")
KNOWN = {*ACTIONS, *ASIDES, *re.findall(r'intent == "(.+?)"', FORMS)}


def after(app, *intents):
    for intent in intents:
        app.dispatch(*([intent] if isinstance(intent, str) else intent))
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
    return after(app, ("end round", str(app.state.attempt.id)))


def daily_won():
    app = after(used(""), "daily")
    return perform(app, " ".join(map(str, app.state.attempt.proved.line())))


def out_of_deals():
    app = used("#even-up/1")
    while not app.state.awaited:
        app.dispatch("new game")
    return app


SCENES = {
    "first visit": lambda: used("#crescent/1"),
    "bad link": lambda: used("#nope"),
    "damage not yet found": damaged,
    "update": lambda: after(used("#freecell"), ("installation", True, True)),
    "given up": lambda: after(used("#freecell"), "new game"),
    "waiting": lambda: after(used("#freecell"), ("visit", "#freecell/2")),
    "crowded": lambda: after(begin(used(""), "freecell", range(2, 13)), ("visit", "#freecell/20")),
    "restarted": lambda: after(used("#freecell"), "restart"),
    "hint": lambda: after(used("#eight-off"), "hint"),
    "solution": lambda: after(used("#eight-off"), "show solution"),
    "way back": lambda: after(perform(at(one_slip_from_lost()[0]), "draw"), ("wish", "way back")),
    "spent stock": lambda: perform(used("#klondike/42"), "draw " * 24),
    "forced fill": lambda: at(arranged("game: congress; s: ... 5H; w: 4C; t1:")),
    "won": lambda: perform(used(f"#klondike/{WIN['deal']}"), WIN["line"]),
    "daily won": daily_won,
    "stuck": stuck,
    "match": lambda: used("#agnes"),
    "match waiting": lambda: after(used("#agnes/1"), "undo"),
    "round ended": round_ended,
    "out of deals": out_of_deals,
}


def offers(markup):
    """The intent and any argument of each control."""
    return re.findall(r'data-(?:intent|submit|change)="(.*?)"(?: data-argument="(.*?)")?', markup, re.DOTALL)


def render(app):
    notice = said(app)
    opened = dialog(app) if app.state.dialog else ""
    return opened + ending(app.state) + (notice.markup() if notice else "")


def tour(app):
    """Stops at the table, and then in every dialog that can be reached from it."""
    yield
    names, seen = ["keys", "review", "unfinished"], set()
    names += ["restart match"] * bool(app.state.attempt.game.match)
    markup = PAGE + render(app)
    while True:
        names += [argument for intent, argument in offers(markup) if intent == "show"]
        if not (name := next((name for name in names if name not in seen), None)):
            break
        seen.add(name)
        app.dispatch("show", name)
        yield
        markup = render(app)
    assert {"data", "paste", "share position", "coach"} <= seen
    app.dispatch("preview import", BACKUP)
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
def test_rendering_changes_nothing_and_offers_only_known_intents(scene):
    app = SCENES[scene]()
    for _ in tour(app):
        before = snapshot(app.state)
        markup = render(app)
        assert render(app) == markup
        assert snapshot(app.state) == before
        assert {intent for intent, _ in offers(markup)} <= KNOWN


@pytest.mark.parametrize("scene", SCENES)
def test_every_offer_beside_the_table_can_be_taken_twice(scene):
    for intent, argument in offers(render(SCENES[scene]())):
        if intent in ACTIONS or intent in ASIDES:
            app = after(SCENES[scene](), *[(intent, argument) if argument else intent] * 2)
            assert {intent for intent, _ in offers(render(app))} <= KNOWN


def test_the_page_itself_offers_only_known_intents():
    assert set() < {intent for intent, _ in offers(PAGE)} <= KNOWN
