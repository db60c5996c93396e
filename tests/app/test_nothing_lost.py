"""Ways in which a game, a result or a round could be lost, one to a test."""

from contextlib import suppress
from itertools import count

import pytest
from machine_devices import Crash, MortalStorage, records_in
from machine_model import facts_in
from support import first_win, perform

from patience.app.controller import Controller
from patience.app.events import Crowded, SaveBackup
from patience.app.intents import (
    BeginMatch,
    Choose,
    EndRound,
    Export,
    GiveUp,
    Import,
    LiftPassLimit,
    NewGame,
    PreviewImport,
    ReopenRound,
    Visit,
)
from patience.storage.saved_games import MOST_UNFINISHED

WIN = first_win("whitehead")


def opened(storage=None, fragment=f"#whitehead/{WIN['deal']}"):
    app = Controller(MortalStorage() if storage is None else storage, fragment)
    app.dispatch(Choose("auto_play", "off"))
    app.dispatch(Choose("deals", "any"))
    return app


def exported(app):
    return next(event.text for event in app.dispatch(Export()) if isinstance(event, SaveBackup)).encode()


def imported(app, content):
    app.dispatch(PreviewImport(content))
    app.dispatch(Import())


def end_round(app):
    app.dispatch(EndRound(app.state.attempt.id))


def facts(storage):
    return facts_in(records_in(storage))


def after_each_crash(storage, prepare, intent):
    """The storage after a restart, for a crash at each of an intent's writes and lastly for none."""
    for writes in count():
        copy = MortalStorage(storage)
        app = prepare(copy)
        copy.writes_left = writes
        with suppress(Crash):
            app.dispatch(intent)
        crashed, copy.writes_left = copy.writes_left is None, None
        Controller(copy, "#freecell/1")
        yield copy
        if not crashed:
            return


def previewing(content, free=None):
    def prepare(storage):
        app = opened(storage, "#freecell/1")
        app.dispatch(PreviewImport(content))
        storage.room = free and storage.size + free
        return app

    return prepare


def test_a_new_match_leaves_a_deal_waiting_that_outlived_the_last_match():
    app = opened()
    app.dispatch(BeginMatch())
    for _ in range(5):
        end_round(app)
    waiting = perform(app, "draw").state.attempt
    app.dispatch(BeginMatch())
    assert [each.id for each in app.state.records.saved_games.unfinished(waiting.game)] == [waiting.id]


def test_getting_a_round_back_keeps_to_the_limit_on_unfinished_deals():
    storage = MortalStorage()
    app, other = opened(storage), opened(storage)
    app.dispatch(BeginMatch())
    end_round(perform(app, "draw"))
    for number in range(MOST_UNFINISHED):
        other.dispatch(Visit(f"#whitehead/{100 + number}"))
        perform(other, "draw")
    assert Crowded(MOST_UNFINISHED, full=True) in app.dispatch(ReopenRound())
    assert len(app.state.records.saved_games.unfinished(app.state.attempt.game)) == MOST_UNFINISHED


def test_a_win_counts_though_another_tab_went_on_with_unlimited_passes():
    storage = MortalStorage()
    app, other = opened(storage), opened(storage)
    perform(app, "draw " * len(app.state.position["s"])).dispatch(LiftPassLimit())
    perform(other, WIN["line"])
    assert facts(storage)["result", other.state.attempt.id] == "won"


@pytest.mark.parametrize("share", [1.2, 1.5, 1.8])
def test_a_crash_cannot_leave_half_of_an_import_that_did_not_fit(share):
    source = opened()
    for number in range(1, 4):
        source.dispatch(Visit(f"#whitehead/{number}"))
        perform(source, "draw")
    content = exported(source)
    prepare = previewing(content, free=int(len(content) * share))
    *crashed, whole = map(facts, after_each_crash({}, prepare, Import()))
    assert all(each in ({}, whole) for each in crashed)


def test_an_import_that_is_cut_short_still_takes_back_a_loss():
    storage, source = MortalStorage(), perform(opened(), "draw")
    app = opened(storage)
    imported(app, exported(source))
    app.dispatch(NewGame())
    perform(source, "draw").dispatch(Visit("#whitehead/9"))
    perform(source, "draw").dispatch(NewGame())
    *crashed, whole = map(facts, after_each_crash(storage, previewing(exported(source)), Import()))
    assert sorted(value for (kind, _), value in whole.items() if kind == "result") == ["lost", "playing"]
    assert all(each in (facts(storage), whole) for each in crashed)


def test_importing_twice_does_not_bring_back_old_given_up_deals():
    storage, source = MortalStorage(), opened()
    for number in range(1, 8):
        perform(source, "draw")
        source.dispatch(Visit(f"#whitehead/{100 + number}"))
    for attempt in source.state.records.saved_games.unfinished(source.state.attempt.game):
        source.dispatch(GiveUp(attempt.game, attempt.id))
    app, content = opened(storage), exported(source)
    imported(app, content)
    app.dispatch(NewGame())
    stored = dict(storage)
    imported(app, content)
    assert storage == stored
    assert list(facts(storage).values()) == ["lost"] * 7
