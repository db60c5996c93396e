"""Ways in which a game, a result or a round could be lost, one to a test."""

from contextlib import suppress
from itertools import count

import pytest
from actions import completed, exported, imported, preview
from machine_devices import Crash, MortalStorage, records_in
from machine_model import facts_in
from support import first_win, perform

from patience.app.controller import Controller
from patience.app.events import Crowded
from patience.app.intents import (
    BeginMatch,
    Choose,
    EndRound,
    GiveUp,
    Import,
    LiftPassLimit,
    NewGame,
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


def end_round(app):
    app.dispatch(EndRound(app.state.attempt.id))


def facts(storage):
    return facts_in(records_in(storage))


def import_with_each_crash(storage, content, free=None):
    """For a crash at each write of an import, the facts after a restart and after importing once more."""
    for writes in count():
        copy = MortalStorage(storage)
        app = opened(copy, "#freecell/1")
        preview(app, content)
        copy.room, copy.writes_left = free and copy.size + free, writes
        with suppress(Crash):
            completed(app, Import())
        crashed, copy.writes_left = copy.writes_left is None, None
        app = Controller(copy, "#freecell/1")
        restarted = facts(copy)
        imported(app, content)
        assert app.state.records.store.unreadable() == {}
        yield restarted, facts(copy)
        if not crashed:
            return


def check_crashes(storage, content, free=None):
    """Each fact is as it was or as it will be, and the same file completes the import. Returns the whole."""
    before = facts(storage)
    *crashed, (whole, again) = import_with_each_crash(storage, content, free)
    assert again == whole
    for restarted, again in crashed:
        assert all(restarted.get(key) in (before.get(key), whole.get(key)) for key in {*before, *restarted})
        assert again == whole
    return whole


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


@pytest.mark.parametrize("share", [0.3, 1.5])
def test_a_crash_spoils_no_import_whether_or_not_it_fits(share):
    source = opened()
    for number in range(1, 4):
        source.dispatch(Visit(f"#whitehead/{number}"))
        perform(source, "draw")
    content = exported(source)
    assert len(check_crashes(MortalStorage(), content, int(len(content) * share))) == (6 if share > 1 else 0)


def test_an_import_that_is_cut_short_still_takes_back_a_loss():
    storage, source = MortalStorage(), perform(opened(), "draw")
    app = opened(storage)
    imported(app, exported(source))
    app.dispatch(NewGame())
    perform(source, "draw").dispatch(Visit("#whitehead/9"))
    perform(source, "draw").dispatch(NewGame())
    whole = check_crashes(storage, exported(source))
    assert sorted(value for (kind, _), value in whole.items() if kind == "result") == ["lost", "playing"]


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
