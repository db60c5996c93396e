"""The time that a win shows is the time that it records."""

from itertools import count

from support import first_win, perform

from patience.app.controller import Controller
from patience.app.intents import Choose


def test_no_time_passes_between_the_winning_move_and_its_record(storage):
    win = first_win("golf")
    app = Controller(storage, f"#golf/{win['deal']}", monotonic=count().__next__)
    app.dispatch(Choose("auto_play", "off"))
    state = perform(app, win["line"]).state
    [result] = state.records.results.of(state.variant)
    assert (result.outcome, result.seconds) == ("won", state.seconds)
