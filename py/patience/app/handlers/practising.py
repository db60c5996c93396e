"""Puzzles, and other tries at mistakes. While one is on the table, the player's own game waits."""

from __future__ import annotations

from datetime import timedelta
from itertools import count

from patience.app.events import Events
from patience.app.exercise import Exercise, Retry
from patience.app.session import Session
from patience.coach.messages import Line
from patience.engine.game import Game
from patience.engine.position import Position
from patience.play.attempt import Attempt
from patience.play.hand import Hand
from patience.play.history import History, Played
from patience.practice.rating import Try, ratings
from patience.storage.packing import LAST_END

from .coaching import show_table
from .dialogs import show
from .playing import rewind
from .reviewing import on_show
from .table import catch_up, stop_clock

_IDS = count(-1, -1)
"""No saved attempt has such an id."""


def start_puzzle(session: Session, game: Game | None = None) -> None:
    from patience.practice.choice import next_puzzle

    tries = session.records.practice.tries()
    session.puzzles_met.append(puzzle := next_puzzle(tries, game, session.puzzles_met))
    rating = ratings(tries.values())[-1]
    _begin(
        session,
        puzzle.position,
        Exercise(session.own, tuple(puzzle.solution), puzzle, rating=rating, only=game),
    )


def try_again(session: Session) -> None:
    """At the moment that the review has on show."""
    if (view := on_show(session)) and (moment := view.moment(session.coach)) and moment.kind == "mistake":
        _retry(session, Retry(view.game.until(moment.turn + 1), tuple(moment.better), review=view))


def practise_mistake(session: Session) -> None:
    practice = session.records.practice
    for number, mistake in enumerate(due := practice.due(session.today), 1):
        if (game := mistake.transcript.played()) and _can_follow(game, mistake.better):
            _retry(session, Retry(game, mistake.better, mistake), more=len(due) - number)
            return
        practice.set_aside(mistake)
    end_exercise(session)
    show(session, "practice")


def _can_follow(game: Played, better: Line) -> bool:
    try:
        Played(game.opening, game.moves[:-1] + better).path()
    except ValueError:
        return False
    return True


def _retry(session: Session, retry: Retry, more: int = 0) -> None:
    _begin(session, retry.game.path()[-2], Exercise(session.own, retry.better, retry=retry, more=more))


def _begin(session: Session, position: Position, exercise: Exercise) -> None:
    stop_clock(session)
    session.exercise = exercise._replace(own=session.own)
    _lay_out(session, Attempt(next(_IDS), None, History.starting(position)))


def _lay_out(session: Session, attempt: Attempt) -> None:
    session.attempt, session.hand = attempt, Hand(attempt.position)
    session.dialog = session.news = session.restarted_from = session.awaited = None
    session.outdate()


def end_exercise(session: Session) -> None:
    """Back to the player's own game, and to the review that the exercise came from."""
    if exercise := session.exercise:
        session.exercise = None
        _lay_out(session, exercise.own)
        catch_up(session)
        session.dialog = exercise.retry.review if exercise.retry else None


def start_over(session: Session, answer: bool = False) -> Events:
    """The exercise's first position again, with a hint if the player wants the answer."""
    if session.exercise:
        yield from rewind(session, 0)
        show_table(session)
        session.coach.want("hint" if answer else None)


def tend_exercise(session: Session) -> None:
    """Runs after every intent. Only the first try counts, and asking for help fails it."""
    if not (exercise := session.exercise) or exercise.solved is not None:
        return
    verdict = exercise.verdict(session.history, session.coach)
    if verdict not in ("right", "wrong") and not session.coach.wish:
        return
    solved, practice = verdict == "right", session.records.practice
    session.exercise = exercise = exercise._replace(solved=solved)
    if puzzle := exercise.puzzle:
        if (puzzle.game, puzzle.number) not in practice.tries():
            latest = max((each.when for each in practice.tries().values()), default=0)
            when = min(max(int(session.now()), latest + 1), LAST_END)
            practice.add_tries(puzzle.game, {puzzle.number: Try(when, puzzle.rating, solved)})
        rating = ratings(practice.tries().values())[-1]
        session.exercise = exercise._replace(rating=rating, gain=rating - exercise.rating)
    elif exercise.retry and (mistake := exercise.retry.mistake):
        practice.offer(mistake._replace(solved=solved, due=session.today + timedelta(1)))
