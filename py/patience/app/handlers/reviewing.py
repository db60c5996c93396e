"""Moving about in a review, and keeping what it has found."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from patience.app.events import Events
from patience.app.session import Session
from patience.engine.game import Game
from patience.play.history import Played
from patience.storage.past_games import Cause, PastGame, Transcript
from patience.storage.practice import Mistake

from .playing import play_on, rewind

if TYPE_CHECKING:
    from patience.analysis.moments import Review
    from patience.app.review_view import ReviewView


def on_show(session: Session) -> ReviewView | None:
    if not session.shows("review"):
        return None
    from patience.app.review_view import ReviewView

    return session.dialog if isinstance(session.dialog, ReviewView) else None


def _change(session: Session, **fields: Any) -> None:
    if view := on_show(session):
        session.dialog = replace(view, **fields)


def scrub(session: Session, turn: int) -> None:
    """Along the better line while that is on show, and otherwise along the game."""
    if not (view := on_show(session)):
        return
    if view.step is not None and (moment := view.moment(session.coach)):
        _change(session, step=max(0, min(turn, len(moment.better))))
    else:
        _change(session, turn=max(0, min(turn, len(view.game.moves))))


def show_moment(session: Session, turn: int, kind: str) -> None:
    _change(session, chosen=(turn, kind), turn=None, step=None)


def show_better(session: Session) -> None:
    if (view := on_show(session)) and (moment := view.moment(session.coach)) and moment.better:
        _change(session, chosen=(moment.turn, moment.kind), turn=None, step=0)


def review_line(session: Session, number: int) -> None:
    if (view := on_show(session)) and 0 <= number < len(view.games):
        _change(session, line=number, rounds=1, chosen=None, turn=None, step=None)


def look_harder(session: Session) -> None:
    from patience.app.review_view import ALL_ROUNDS

    _change(session, rounds=ALL_ROUNDS)


def play_from_review(session: Session) -> Events:
    """From the start of the player's turn that holds the move on show."""
    if (view := on_show(session)) and view.histories:
        session.dialog = session.news = None
        history, moves = view.histories[view.line], view.turn_shown(session.coach)
        turn = sum(each.total <= moves for each in history.turns) - 1
        yield from play_on(session, history.seek(turn)) if view.line else rewind(session, turn)


def review_past(session: Session, game: Game, attempt_id: int) -> None:
    """A deal that was given up can be got back, and has then had help."""
    from patience.app.review_view import ReviewView

    records = session.records
    if not (past := records.past_games.get(game, attempt_id)):
        return
    if not (played := past.transcript.played()):
        records.past_games.set_aside(past)
        return
    session.dialog = ReviewView((played,))
    if not past.won and (save := records.saved_games.get(game, attempt_id)):
        records.saved_games.amend(save.summary, records.saved_games.text(save.summary) or "", helped=True)


def next_unreviewed(session: Session) -> Played | None:
    """The latest loss that has no cause yet. The worker reviews it when it has nothing else to do."""
    if session.unreviewed is None:
        waiting = (past for past in session.records.past_games.all() if not (past.won or past.cause))
        session.unreviewed = next(([game] for past in waiting if (game := past.transcript.played())), [])
    return next(iter(session.unreviewed), None)


def keep_findings(session: Session, game: Played) -> None:
    """Notes why a past game was lost, and sets its mistakes to come back from tomorrow."""
    records, review = session.records, session.coach.reviews[game].review
    session.unreviewed = None
    moves = Transcript.of(game, None).moves
    for past in records.past_games.all():
        if not past.won and past.transcript.moves == moves and past.transcript.played() == game:
            habits = tuple(moment.habit.name for moment in review.moments if moment.habit)
            records.past_games.save(past._replace(cause=_cause(review, game), habits=habits))
            _set_mistakes(session, past, game, review)


def _cause(review: Review, game: Played) -> Cause:
    if review.winnable_until == len(game.moves):
        return "stopped"
    kind = "bad luck" if review.lost_from == 0 else review.moments[0].kind if review.moments else None
    return "mistake" if kind == "mistake" else "bad luck" if kind == "bad luck" else "unclear"


def _set_mistakes(session: Session, past: PastGame, game: Played, review: Review) -> None:
    practice, tomorrow = session.records.practice, session.today + timedelta(1)
    for moment in review.moments:
        if moment.kind == "mistake":
            transcript = Transcript.of(game.until(moment.turn + 1), past.transcript.number)
            mistake = Mistake(past.id, moment.turn, transcript, tuple(moment.better), tomorrow)
            if not practice.knows(mistake):
                practice.offer(mistake)
