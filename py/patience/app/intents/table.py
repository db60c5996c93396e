"""Putting an attempt on the table, saving it, and keeping in step with other tabs and the clock."""

from dataclasses import replace

from patience.app.events import Crowded, Events, GaveUp, Introduced, LeftWaiting
from patience.app.state import State
from patience.play.attempt import Attempt
from patience.play.hand import Hand

_CROWD = 10
"""With more unfinished deals of a game than this, the player is asked to thin them out."""


def bring_out(state: State, attempt: Attempt, *, give_up: bool = False) -> Events:
    """Puts an attempt on the table. The last one waits, unless the player has chosen to give it up.

    A round of a match is never given up: it ends only by being scored.
    """
    records, saved = state.records, state.records.saved_games
    stop_clock(state)
    outgoing: Attempt | None = getattr(state, "attempt", None)
    state.attempt, state.hand = attempt, Hand(attempt.position)
    state.restarted_from = state.awaited = state.supply_low = None
    state.saved_text = records.keep(attempt)
    saved.make_current(attempt)
    if state.settings.first_time("met", attempt.game.id):
        yield Introduced()
    if outgoing and outgoing.id != attempt.id and outgoing.outcome == "playing":
        if give_up and not records.is_open_round(outgoing):
            records.keep(outgoing.given_up())
            yield GaveUp(outgoing)
        elif outgoing.game is attempt.game:
            yield LeftWaiting(outgoing)
    if attempt.outcome == "unplayed":
        current, match = saved.current(attempt.game), records.matches.latest(attempt.game)
        in_use = (attempt, outgoing, current, match.rounds[-1] if match else None)
        saved.prune(attempt.game, *(each.id for each in in_use if each))
        if not give_up and (deals := len(saved.unfinished(attempt.game))) > _CROWD:
            yield Crowded(deals, full=False)
        records.results.tidy(attempt.variant)


def save(state: State, attempt: Attempt) -> None:
    """Replaces the attempt on the table with a later state of itself."""
    records, changed = state.records, attempt.outcome != state.attempt.outcome
    state.attempt = replace(attempt, seconds=state.seconds)
    # A win stops the clock here, so that the time shown is the time recorded.
    state.stopwatch.restart(running=state.stopwatch.running and not attempt.position.won)
    if changed:
        records.dailies.record(state.attempt, state.now())
    state.saved_text = (records.keep if changed else records.save)(state.attempt)


def catch_up(state: State) -> None:
    """Takes in whatever another tab has done to the attempt, so that this one never writes over it."""
    saved, ours = state.records.saved_games, state.attempt
    state.records.store.yield_to_other_tabs()
    if saved.text(ours) == state.saved_text:
        return
    # A save is removed only once its deal is over. Another move here takes it up again.
    theirs = saved.load(ours.game, ours.id) or ours.given_up()
    same = (theirs.history.log, theirs.history.cursor) == (ours.history.log, ours.history.cursor)
    history = ours.history if same else theirs.history
    state.attempt = replace(theirs, history=history, seconds=max(theirs.seconds, state.seconds))
    state.saved_text = saved.text(ours)
    state.stopwatch.restart(running=False)
    if not same:
        state.restarted_from = state.awaited = None
        state.hand = Hand(state.position)


def tend_clock(state: State) -> None:
    """The clock runs only while the player can see the table and has a move to make."""
    under_way = state.attempt.outcome in ("playing", "won") and not state.position.won
    if not (under_way and state.visible and not state.dialog and not _at_dead_end(state)):
        stop_clock(state)
    elif not state.stopwatch.running:
        state.stopwatch.restart(running=True)


def _at_dead_end(state: State) -> bool:
    return state.coach.dead_end or state.position.stuck


def stop_clock(state: State) -> None:
    if state.stopwatch.running:
        if state.stopwatch.seconds:
            save(state, state.attempt)
        state.stopwatch.restart(running=False)


def set_visible(state: State, visible: bool) -> None:
    state.visible = visible
    reload_settings(state)  # A page that the browser has frozen hears nothing of what other tabs do.


def reload_settings(state: State) -> None:
    state.settings.reload()
    state.supply_low = None
