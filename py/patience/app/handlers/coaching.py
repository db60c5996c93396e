"""Asking the coach, and acting on what it proposes."""

from dataclasses import replace

from patience.app.events import Events, Schedule
from patience.app.intents import AdvanceSolution
from patience.app.session import Session
from patience.coach.coach import Wish
from patience.coach.messages import Answer

from .deal_choice import next_order, receive
from .playing import play, play_on, rewind
from .table import save


def hint(session: Session) -> Events:
    """The first time shows a hint, and the second plays it."""
    if session.coach.hint:
        yield from play(session, [session.coach.hint.move])
    else:
        session.coach.want("hint")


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


def scrub(session: Session, turn: int) -> None:
    if review := session.coach.review:
        review.choose(review.number, turn)


def review_line(session: Session, number: int) -> None:
    if review := session.coach.review:
        review.choose(number)


def look_harder(session: Session) -> None:
    if review := session.coach.review:
        review.look_harder()


def play_from_review(session: Session) -> Events:
    if review := session.coach.review:
        yield from (
            play_on(session, review.line.seek(review.turn)) if review.number else rewind(session, review.turn)
        )


def consult(session: Session, new_worker: bool = False) -> Events:
    """Puts the worker on the most pressing task, or to rest."""
    if question := session.coach.next_question(
        order=next_order(session), awake=session.visible, afresh=new_worker
    ):
        yield question


def hear(session: Session, answer: Answer) -> Events:
    if deal := session.coach.hear(answer):
        yield from receive(session, deal)


def note_worker(session: Session, failed: bool) -> None:
    session.coach.worker_failed = failed


def show_table(session: Session) -> None:
    peeks = session.settings.on("peek")
    session.coach.look_at(
        session.attempt, reviewing=session.shows("review"), indicator=session.indicator, peeks=peeks
    )


def tend_coach(session: Session) -> Events:
    """Runs after every intent: shows the coach the table, and takes the way back once it is found."""
    coach, indicator = session.coach, session.indicator
    show_table(session)
    attempt = session.attempt
    is_helping = coach.wish or coach.review or (indicator and attempt.outcome == "playing")
    if is_helping and not attempt.helped and attempt.outcome != "won":
        save(session, replace(attempt, helped=True))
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
