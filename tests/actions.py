"""A player at the controller: what they do, and what they are shown."""

import re
from html import unescape

from patience.app.events import SaveBackup, Schedule
from patience.app.intents import (
    ChangeDraft,
    ContinueImport,
    Deal,
    Export,
    Import,
    PlayMove,
    PreviewImport,
    Show,
    Visit,
)
from patience.present.dialogs.contents import dialog_content
from patience.present.frame.notices import notice
from patience.present.geometry import Geometry
from patience.present.wiring import pressed

SITE = "https://example.org/"


def move(app, times=1):
    """Makes any legal move."""
    for _ in range(times):
        app.dispatch(PlayMove(str(app.state.position.moves()[0])))
    return app


def begin(app, game, numbers):
    """Follows a link to each deal, and makes a move in it."""
    for number in numbers:
        app.dispatch(Visit(f"#{game}/{number}"))
        move(app)
    return app


def exported(app):
    (backup,) = (event for event in app.dispatch(Export()) if isinstance(event, SaveBackup))
    return backup.text.encode()


def completed(app, intent):
    """The events of an intent and of the rest of the import that it belongs to, without the timers."""
    events = app.dispatch(intent)
    while Schedule(ContinueImport()) in events:
        events.remove(Schedule(ContinueImport()))
        events += app.dispatch(ContinueImport())
    return [event for event in events if not isinstance(event, Schedule)]


def preview(app, content):
    """The words of the dialog that a file opens."""
    completed(app, PreviewImport(content))
    assert app.state.shows("import")
    return words(dialog(app))


def imported(app, content):
    preview(app, content)
    completed(app, Import())
    return app


def outcomes(app):
    """Those of the game and options on the table, oldest first."""
    return [result.outcome for result in app.state.records.results.of(app.state.variant)]


def unfinished(app):
    """The numbers of the unfinished deals of the game on the table, oldest first."""
    return [
        each.number for each in reversed(app.state.records.saved_games.unfinished(app.state.attempt.game))
    ]


def said(app):
    """The notice beside the table."""
    return notice(app.state, Geometry(app.state.variant, 360, 496))


def dialog(app, name=None):
    """The markup of a dialog, opened first if it is named."""
    if name:
        app.dispatch(Show(name))
    return dialog_content(app.state, SITE, Geometry(app.state.variant, 360, 496)).body


def words(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


def offered(markup):
    """The intent of each button."""
    found = re.findall(r'data-intent="(\w+)"(?: data-arguments="(.*?)")?', markup, re.DOTALL)
    return [pressed(name, unescape(arguments)) for name, arguments in found]


def press(app, markup, label):
    """Presses the first button with a label."""
    app.dispatch(*offered(re.search(f"<button([^>]*)>{label}<", markup)[1]))
    return app


def deal(app, number="", **fields):
    """Deals from the New game sheet, with some of its fields changed."""
    app.dispatch(Show("deal"))
    for name, value in fields.items():
        app.dispatch(ChangeDraft(name, value))
    app.dispatch(Deal(str(number)))
    return app


def happened(app, intent):
    """An intent's events, without the timers."""
    return [event for event in app.dispatch(intent) if not isinstance(event, Schedule)]


def insist(app, intent):
    """Goes on past the warning that an intent brings."""
    app.dispatch(intent)
    assert app.state.shows("caution")
    app.dispatch(offered(dialog(app))[-1])
    return app


def accept(app, label):
    """Takes up an offer in the notice."""
    return press(app, said(app).markup(), label)
