"""Gestures, moves, undo and redo."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from patience.app.events import Crowded, Events, KeepStorage, LimitLifted, Paired, Rewound, Unproved
from patience.app.state import State
from patience.engine.errors import IllegalMove
from patience.engine.moves import REDEAL, Move, read_move
from patience.engine.position import Position
from patience.play.autoplay import auto_moves
from patience.play.hand import Hand, Meaning, Play, Refusal
from patience.play.history import History
from patience.play.passes import unlimited_instead, without_limit
from patience.play.plays import Place
from patience.storage.saved_games import MOST_UNFINISHED

from .table import bring_out, save, stop_clock


def gesture(read: Callable[..., Meaning]) -> Callable[..., Events]:
    """The intent for one of the hand's gestures."""

    def intent(state: State, *place: Place) -> Events:
        if any((each.height or 0) >= max(len(state.position[each.pile]), 1) for each in place):
            return  # Another tab has just moved the card.
        meaning = read(state.hand, *place)
        state.hand = meaning if isinstance(meaning, Hand) else state.hand.let_go()
        if isinstance(meaning, Refusal):
            yield meaning
        elif isinstance(meaning, Play):
            if meaning.pair:
                yield Paired(meaning.pair)
            yield from play(state, meaning.moves)

    return intent


def play_written(state: State, move: str) -> Events:
    return play(state, [read_move(move)])


def play(state: State, moves: Sequence[Move]) -> Events:
    """Plays the moves as one turn, with any that Auto-play adds."""
    try:
        turn = state.history.now.then(moves)
    except IllegalMove as refusal:
        yield Refusal(str(refusal))
        return
    hint, extra = state.coach.hint, []
    if state.settings.on("auto_play"):
        hinted = state.showing_solution or (hint and turn.moves == (hint.move,))
        extra = state.coach.auto_moves_after_hint(turn) if hinted else auto_moves(turn)
    yield from _go_to(state, state.history.play([*moves, *extra]))


def undo(state: State) -> Events:
    """Takes back a turn, or a restart that has just been made."""
    return _go_to(state, state.history.seek(state.restarted_from or state.history.cursor - 1))


def redo(state: State) -> Events:
    return _go_to(state, state.history.seek(state.history.cursor + 1))


def restart(state: State) -> Events:
    left = state.history.cursor
    yield from rewind(state, 0)
    state.restarted_from = left or None


def rewind(state: State, cursor: str | int) -> Events:
    left = state.history.cursor
    yield from _go_to(state, state.history.seek(int(cursor)))
    if state.history.cursor < left:
        yield Rewound(left)


def play_on(state: State, line: History) -> Events:
    """Takes up an earlier line at its cursor, in place of the one on the table."""
    return _go_to(state, line)


def lift_pass_limit(state: State) -> Events:
    """Goes on from here with unlimited passes. The deal then counts under those options alone."""
    if not (variant := without_limit(state.variant)) or state.rules_fixed:
        return
    spent = unlimited_instead(state.position) is not None
    begun = spent or state.attempt.outcome != "unplayed"
    if begun and state.attempt.outcome != "playing" and not has_room(state):
        yield Crowded(MOST_UNFINISHED, full=True)
        return
    stop_clock(state)
    old, played = state.attempt, state.history.turns[1 : state.history.cursor + 1]
    history = History.replayed(
        Position(variant, state.history.opening.piles), (turn.moves for turn in played)
    )
    attempt = replace(
        old,
        id=state.records.saved_games.new_id(old.game, state.now()),
        history=history,
        outcome="playing" if begun else "unplayed",
        proved=old.proved and old.proved._replace(variant=variant),
    )
    state.settings.remember(variant)
    state.records.withdraw(old)
    state.attempt = attempt  # The old one is gone, so it must not be left waiting.
    yield from bring_out(state, attempt)
    if spent:
        yield from play(state, [REDEAL])
    yield LimitLifted()


def has_room(state: State) -> bool:
    """Whether the game on the table may have one more unfinished deal."""
    return len(state.records.saved_games.unfinished(state.attempt.game)) < MOST_UNFINISHED


def _go_to(state: State, history: History) -> Events:
    if history.position is state.position:
        return
    attempt, old = state.attempt.with_history(history), state.history
    if history.log != old.log and not history.log.startswith(f"{old.log},") and old.log:
        knowledge, end = state.coach.knowledge, old.turns[-1].position
        if knowledge.verdict(end) != "winnable":
            attempt = attempt.leaving(
                old, lost=end in knowledge.lost or end in knowledge.dead_ends or end.stuck
            )
    if attempt.outcome == "playing" != state.attempt.outcome:
        if not has_room(state):
            yield Crowded(MOST_UNFINISHED, full=True)
            return
        if state.awaited and not attempt.proved:
            yield Unproved()
        if state.settings.first_time("device", "persistence"):
            yield KeepStorage()
    save(state, attempt)
    if (scoring := state.scoring) and scoring.runs_on:
        state.records.scores.record(attempt, scoring)  # Only a move puts a deal in a running total.
    state.records.saved_games.make_current(attempt)
    state.records.shelf.note_played(attempt.game)
    state.hand, state.restarted_from, state.awaited = Hand(attempt.position), None, None
