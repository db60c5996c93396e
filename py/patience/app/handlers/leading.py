"""Leading a beginner: the coach is asked for a hint before each of the next few moves."""

from patience.app.events import Events, LessonOver
from patience.app.lesson import Lesson
from patience.app.session import Session
from patience.coach.hints import beginners_hint
from patience.coach.modes import Hinting, Watching

from .coaching import show_table


def start_lesson(session: Session) -> None:
    session.lesson, session.hand = Lesson(session.attempt.id, session.history.cursor), session.hand.let_go()
    session.playback = session.playback._replace(at=None)
    session.coach.want(None)


def stop_lesson(session: Session) -> None:
    session.lesson = None
    session.coach.want(None)


def tend_lesson(session: Session) -> Events:
    """Runs after every intent. A lesson ends with its deal, or when the coach is asked for something else."""
    if not (lesson := session.lesson):
        return
    show_table(session)
    coach, history = session.coach, session.history
    session.lesson = None
    other_request = not isinstance(coach.mode, Watching | Hinting)
    if lesson.attempt_id != session.attempt.id or session.position.won or other_request:
        return
    if lesson.is_over(history):
        yield LessonOver()
        return
    if not coach.wish:
        coach.want("hint")
        show_table(session)
    if coach.hint:
        win = coach.knowledge.line(session.position) if coach.peeks else []
        coach.mode = Hinting(beginners_hint(session.position, coach.hint, win))
    if coach.hint or coach.thinking:
        session.lesson = lesson._replace(start=min(lesson.start, history.cursor))
