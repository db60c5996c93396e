"""Leading a beginner: the coach is asked for a hint before each of the next few moves."""

from patience.app.events import Events, LessonOver
from patience.app.lesson import Lesson
from patience.app.state import State
from patience.coach.hints import beginners_hint

from .coaching import show_table


def lead(state: State) -> None:
    state.lesson, state.hand = Lesson(state.attempt.id, state.history.cursor), state.hand.let_go()
    state.playback = state.playback._replace(at=None)
    state.coach.want(None)


def stop_leading(state: State) -> None:
    state.lesson = None
    state.coach.want(None)


def tend_lesson(state: State) -> Events:
    """Runs after every intent. A lesson ends with its deal, or when the coach is asked for something else."""
    if not (lesson := state.lesson):
        return
    show_table(state)
    coach, history = state.coach, state.history
    state.lesson = None
    if lesson.attempt_id != state.attempt.id or state.position.won or coach.wish not in (None, "hint"):
        return
    if lesson.is_over(history):
        yield LessonOver()
        return
    if not coach.wish:
        coach.want("hint")
        show_table(state)
    if coach.hint:
        win = coach.knowledge.line(state.position) if coach.peeks else []
        coach.hint = beginners_hint(state.position, coach.hint, win)
    if coach.hint or coach.thinking:
        state.lesson = lesson._replace(start=min(lesson.start, history.cursor))
