"""Asking the coach, and acting on what it proposes."""

from dataclasses import replace

from patience.app.events import Events, Schedule
from patience.app.intents import AdvanceSolution
from patience.app.session import Session
from patience.coach.messages import Reply
from patience.coach.modes import Hinting, Judging, Task, Wish
from patience.deals.proved import Proved

from .deal_choice import next_order, receive
from .playing import play, rewind
from .reviewing import keep_findings, next_unreviewed, on_show
from .table import save


def hint(session: Session) -> Events:
    """The first time shows a hint, and the second plays it."""
    if session.coach.hint:
        yield from play(session, [session.coach.hint.move])
    else:
        session.coach.mode = Hinting(
            eager=session.coach.wish == "hint" and session.coach.thinking and not session.lesson
        )


def ask_for(session: Session, wish: Wish) -> None:
    session.coach.want(wish)


def show_solution(session: Session) -> None:
    """Begins as soon as a solution is known."""
    session.playback = session.playback._replace(at=session.position, paused=False)
    session.coach.want("solution")


def advance_solution(session: Session) -> Events:
    session.playback = session.playback._replace(due_in=None)
    if session.visible and not session.playback.paused:
        yield from _play_next(session)


def _play_next(session: Session) -> Events:
    if session.showing_solution and (move := session.coach.knowledge.next_move(session.position)):
        if session.attempt.outcome != "won":
            session.attempt = replace(session.attempt, helped=True, watched=True)
        yield from play(session, [move])
        session.playback = session.playback._replace(at=session.position)


def step_solution(session: Session) -> Events:
    session.playback = session.playback._replace(paused=True)
    return _play_next(session)


def pause_solution(session: Session) -> None:
    session.playback = session.playback._replace(paused=not session.playback.paused)


def change_speed(session: Session) -> None:
    session.playback = session.playback.faster()


def take_over(session: Session) -> None:
    session.playback = session.playback._replace(at=None)
    session.coach.want(None)


def consult(session: Session, new_worker: bool = False) -> Events:
    """Puts the worker on the most pressing task, or to rest."""
    if question := session.coach.next_question(
        order=next_order(session),
        unreviewed=next_unreviewed(session),
        awake=session.visible,
        afresh=new_worker,
    ):
        yield question


def hear(session: Session, reply: Reply) -> Events:
    if isinstance(found := session.coach.hear(reply), Proved):
        yield from receive(session, found)
    elif found:
        keep_findings(session, found)


def note_worker(session: Session, failed: bool) -> None:
    session.coach.worker_failed = failed


def show_table(session: Session) -> None:
    exercise = session.exercise
    session.coach.look_at(
        session.attempt,
        task=_task(session),
        solution=exercise.solution if exercise else (),
        indicator=session.indicator,
        peeks=session.settings.on("peek") or bool(exercise and exercise.puzzle),
    )


def _task(session: Session) -> Task | None:
    if session.dialog and (task := session.dialog.task):
        return task
    tried = session.exercise.question(session.history) if session.exercise else None
    return Judging(tried) if tried else None


def tend_coach(session: Session) -> Events:
    """Runs after every intent: shows the coach the table, and acts on what has been waited for."""
    coach, indicator = session.coach, session.indicator
    show_table(session)
    attempt, view = session.attempt, on_show(session)
    is_helping = coach.wish or (view and view.histories) or (indicator and attempt.outcome == "playing")
    if is_helping and not attempt.helped and attempt.outcome != "won":
        save(session, replace(attempt, helped=True))
    if isinstance(coach.mode, Hinting) and coach.mode.eager and coach.hint and not session.dialog:
        yield from play(session, [coach.hint.move])
        show_table(session)
    if (turn := coach.way_back) is not None:
        yield from rewind(session, turn)
        show_table(session)
    yield from _tend_playback(session)


def _tend_playback(session: Session) -> Events:
    if session.playback.at is not session.position:
        session.playback = session.playback._replace(at=None)
    elif session.dialog:
        session.playback = session.playback._replace(paused=True)
    playback = session.playback
    due_in = (
        playback.interval if session.visible and session.showing_solution and not playback.paused else None
    )
    if due_in != playback.due_in:
        session.playback = playback._replace(due_in=due_in)
        if due_in:
            yield Schedule(AdvanceSolution(), due_in)
