"""Gestures, moves, undo and redo."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from patience.app.events import (
    Crowded,
    Events,
    InputLost,
    KeepStorage,
    LimitLifted,
    Paired,
    Rewound,
    Unproved,
)
from patience.app.session import Session
from patience.engine.errors import IllegalMove, words_of
from patience.engine.moves import REDEAL, Move, read_move
from patience.engine.position import Position
from patience.play.attempt import Attempt
from patience.play.autoplay import auto_moves
from patience.play.hand import Hand, Meaning, Play, Refusal
from patience.play.history import History
from patience.play.passes import unlimited_instead, without_limit
from patience.play.plays import Place
from patience.storage.saved_games import MOST_UNFINISHED

from .table import bring_out, save, stop_clock


def lift(session: Session, place: Place) -> Events:
    return _gesture(session, Hand.lift, place)


def let_go(session: Session) -> None:
    session.hand = session.hand.let_go()


def tap(session: Session, place: Place) -> Events:
    return _gesture(session, Hand.tap, place)


def select(session: Session, place: Place) -> Events:
    return _gesture(session, Hand.select, place)


def drop(session: Session, place: Place) -> Events:
    return _gesture(session, Hand.drop, place)


def send_home(session: Session, place: Place) -> Events:
    return _gesture(session, Hand.send_home, place)


def draw(session: Session) -> Events:
    return _act_on(session, session.hand.draw())


def _gesture(session: Session, read: Callable[[Hand, Place], Meaning], place: Place) -> Events:
    # Another tab may just have moved the card.
    if (place.height or 0) < max(len(session.position[place.pile]), 1):
        yield from _act_on(session, read(session.hand, place))


def _act_on(session: Session, meaning: Meaning) -> Events:
    session.hand = meaning if isinstance(meaning, Hand) else session.hand.let_go()
    if isinstance(meaning, Refusal):
        yield meaning
    elif isinstance(meaning, Play):
        if meaning.pair:
            yield Paired(meaning.pair)
        yield from play(session, meaning.moves)


def play_written(session: Session, notation: str) -> Events:
    return play(session, [read_move(notation)])


def play(session: Session, moves: Sequence[Move]) -> Events:
    """Plays the moves as one turn, with any that Auto-play adds."""
    try:
        turn = session.history.now.then(moves)
    except IllegalMove as refusal:
        yield Refusal(words_of(refusal))
        return
    hint, scoring, extra = session.coach.hint, session.scoring, []
    if session.settings.on("auto_play") and not (session.exercise and session.exercise.retry):
        hinted = session.showing_solution or (hint and turn.moves == (hint.move,))
        extra = session.coach.auto_moves_after_hint(turn, scoring) if hinted else auto_moves(turn, scoring)
    yield from _go_to(session, session.history.play([*moves, *extra]))


def report_lost_input(_: Session) -> Events:
    yield InputLost()


def undo(session: Session) -> Events:
    """Takes back a turn, or a restart that has just been made."""
    return _go_to(session, session.history.seek(session.restarted_from or session.history.cursor - 1))


def redo(session: Session) -> Events:
    return _go_to(session, session.history.seek(session.history.cursor + 1))


def restart(session: Session) -> Events:
    left = session.history.cursor
    yield from rewind(session, 0)
    session.restarted_from = left or None


def rewind(session: Session, turn: int) -> Events:
    left = session.history.cursor
    yield from _go_to(session, session.history.seek(turn))
    if session.history.cursor < left:
        yield Rewound(left)


def play_on(session: Session, line: History) -> Events:
    """Takes up an earlier line at its cursor, in place of the one on the table."""
    return _go_to(session, line)


def lift_pass_limit(session: Session) -> Events:
    """Goes on from here with unlimited passes. The deal then counts under those options alone."""
    if not (variant := without_limit(session.variant)) or session.rules_fixed:
        return
    spent = unlimited_instead(session.position) is not None
    begun = spent or session.attempt.outcome != "unplayed"
    if begun and session.attempt.outcome != "playing" and not has_room(session):
        yield Crowded(MOST_UNFINISHED, full=True)
        return
    stop_clock(session)
    old, played = session.attempt, session.history.turns[1 : session.history.cursor + 1]
    history = History.replayed(
        Position(variant, session.history.opening.piles), (turn.moves for turn in played)
    )
    attempt = replace(
        old,
        id=session.records.saved_games.new_id(old.game, session.now()),
        continues=old.id,
        history=history,
        outcome="playing" if begun else "unplayed",
        proved=old.proved and old.proved._replace(variant=variant),
    )
    session.settings.remember(variant)
    session.records.withdraw(old)
    session.attempt = attempt  # The old one is gone, so it must not be left waiting.
    yield from bring_out(session, attempt)
    if spent:
        yield from play(session, [REDEAL])
    yield LimitLifted()


def has_room(session: Session) -> bool:
    """Whether the game on the table may have one more unfinished deal."""
    return len(session.records.saved_games.unfinished(session.attempt.game)) < MOST_UNFINISHED


def _go_to(session: Session, history: History) -> Events:
    if history.position is session.position:
        return
    if session.exercise:
        session.attempt = session.attempt.with_history(history)
        session.hand, session.restarted_from = Hand(history.position), None
    else:
        yield from _save_move(session, _remembering(session, history))


def _remembering(session: Session, history: History) -> Attempt:
    """The attempt with a new history, and with the old one if the player has gone back from it."""
    attempt, old = session.attempt.with_history(history), session.history
    knowledge, end = session.coach.knowledge, old.turns[-1].position
    goes_on = not old.log or history.log == old.log or history.log.startswith(f"{old.log},")
    if goes_on or knowledge.verdict(end) == "winnable":
        return attempt
    return attempt.leaving(old, lost=end in knowledge.lost or end in knowledge.dead_ends or end.stuck)


def _save_move(session: Session, attempt: Attempt) -> Events:
    if attempt.outcome == "playing" != session.attempt.outcome:
        if not has_room(session):
            yield Crowded(MOST_UNFINISHED, full=True)
            return
        if session.awaited and not attempt.proved:
            yield Unproved()
        if session.settings.first_time("device", "persistence"):
            yield KeepStorage()
    if attempt.game.scorings[1:]:
        attempt = replace(attempt, scoring=session.scoring_chosen)
    save(session, attempt)
    if (scoring := session.scoring) and scoring.runs_on:
        session.records.scores.record(attempt, scoring)  # Only a move puts a deal in a running total.
    session.records.saved_games.make_current(attempt)
    session.standing = session.standing._replace(opens_next=True)
    session.records.favourites.note_played(attempt.game)
    session.hand, session.restarted_from, session.awaited = Hand(attempt.position), None, None
