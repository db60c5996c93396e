"""Putting an attempt on the table, saving it, and keeping in step with other tabs and the clock."""

from dataclasses import replace

from patience.app.events import Crowded, Events, GaveUp, Introduced, LeftWaiting
from patience.app.session import Session
from patience.play.attempt import Attempt
from patience.play.hand import Hand

_CROWD = 10
"""With more unfinished deals of a game than this, the player is asked to thin them out."""


def bring_out(session: Session, attempt: Attempt, *, give_up: bool = False) -> Events:
    """Puts an attempt on the table. The last one waits, unless the player has chosen to give it up.

    A round of a match is never given up: it ends only by being scored.
    """
    records, saved = session.records, session.records.saved_games
    stop_clock(session)
    outgoing: Attempt | None = getattr(session, "own", None)
    if session.exercise:  # Leaving it for another deal is no choice to give up the game that was waiting.
        session.exercise, give_up = None, False
    session.attempt, session.hand = attempt, Hand(attempt.position)
    session.restarted_from = session.awaited = session.score_to_beat = None
    session.outdate()
    session.read_rules()
    session.saved_text = records.keep(attempt)
    saved.make_current(attempt)
    if session.settings.first_time("met", attempt.game.id):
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


def save(session: Session, attempt: Attempt) -> None:
    """Replaces the attempt on the table with a later state of itself."""
    if session.exercise:
        session.attempt = attempt
        return
    records, changed = session.records, attempt.outcome != session.attempt.outcome
    session.attempt = replace(attempt, seconds=session.seconds)
    # A win stops the clock here, so that the time shown is the time recorded.
    session.stopwatch.restart(running=session.stopwatch.running and not attempt.position.won)
    if changed and session.scoring:
        session.score_to_beat = records.scores.best(attempt.variant, session.scoring)
    if changed:
        session.unreviewed = None
        records.dailies.record(session.attempt, session.now())
    session.saved_text = (records.keep if changed else records.save)(session.attempt)


def catch_up(session: Session) -> None:
    """Takes in whatever another tab has done to the attempt, so that this one never writes over it."""
    saved, ours = session.records.saved_games, session.attempt
    session.records.store.yield_to_other_tabs()
    session.read_rules()
    if session.exercise or saved.text(ours) == session.saved_text:
        return
    # Another move here takes up a removed deal again.
    theirs = saved.load(ours.game, ours.id) or _continuation(session) or session.records.without_save(ours)
    same = theirs.id == ours.id and _place(theirs) == _place(ours)
    history = ours.history if same else theirs.history
    session.attempt = replace(theirs, history=history, seconds=max(theirs.seconds, session.seconds))
    session.saved_text = saved.text(theirs)
    session.read_rules()
    session.stopwatch.restart(running=False)
    if not same:
        session.restarted_from = session.awaited = None
        session.hand = Hand(session.position)


def _place(attempt: Attempt) -> tuple[str, int]:
    return attempt.history.log, attempt.history.cursor


def _continuation(session: Session) -> Attempt | None:
    """The attempt on the table as it has gone on in another tab, with the limit on passes lifted."""
    saved, ours = session.records.saved_games, session.attempt
    lifted = (save.summary.id for save in saved.all(ours.game) if save.summary.continues == ours.id)
    return saved.load(ours.game, next(lifted, None))


def tend_clock(session: Session) -> None:
    """The clock runs only while the player can see the table and has a move to make."""
    under_way = session.attempt.outcome in ("playing", "won") and not (
        session.position.won or session.exercise
    )
    if not (under_way and session.visible and not session.dialog and not _at_dead_end(session)):
        stop_clock(session)
    elif not session.stopwatch.running:
        session.stopwatch.restart(running=True)


def _at_dead_end(session: Session) -> bool:
    return session.coach.dead_end or session.position.stuck


def stop_clock(session: Session) -> None:
    if session.stopwatch.running:
        if session.stopwatch.seconds:
            save(session, session.attempt)
        session.stopwatch.restart(running=False)


def set_visible(session: Session, visible: bool) -> None:
    session.visible = visible
    refresh(session)  # A page that the browser has frozen hears nothing of what other tabs do.


def refresh(session: Session) -> None:
    session.settings.reload()
    session.outdate()
