"""What the coach says: hints, verdicts and the controls of a solution being shown."""

from patience.app.intents import (
    AskFor,
    ChangeSpeed,
    PauseSolution,
    Restart,
    Rewind,
    Show,
    ShowSolution,
    StepSolution,
    TakeOver,
)
from patience.app.state import State
from patience.coach.coach import Coach, Status
from patience.language import msg, paragraph, term
from patience.play.history import History
from patience.present.controls import Notice, Offer

STATUS_WORDS: dict[Status, str] = {
    # Translators: Of the position, in the header. Little room.
    "winnable": term("verdict", "Winnable"),
    "lost": term("verdict", "Lost"),
    "thinking": term("verdict", "Thinking"),
    "unknown": term("verdict", "Can’t tell"),
}

WATCH = Offer(msg("Watch the solution"), ShowSolution())
WAY_BACK = Offer(msg("Back to where I could still win"), AskFor("way back"))
GO_BACK = WAY_BACK._replace(label=msg("Go back"))
REVIEW = Offer(term("button", "Review"), Show("review"))
NO_WORKER = msg("The coach could not start in this browser.")


def advice(state: State) -> Notice | None:
    """The answer to whatever the player has asked the coach for."""
    position, coach, playback = state.position, state.coach, state.playback
    if state.showing_solution:
        pause = Offer(
            term("playback", "Play") if playback.paused else term("playback", "Pause"), PauseSolution()
        )
        speed = Offer(msg("Speed {speed}×", speed=playback.speed), ChangeSpeed())
        return Notice(
            "",
            (
                pause,
                Offer(term("playback", "Step"), StepSolution()),
                speed,
                Offer(msg("Take over"), TakeOver()),
            ),
        )
    if not coach.wish or position.won:
        return None
    if coach.wish == "hint":
        return _hint(state)
    if coach.worker_failed and coach.status == "unknown":
        return Notice(NO_WORKER, tone="warning")
    if coach.wish == "way back":
        return _looking_back(state, coach)
    if coach.status == "lost":
        return None  # The notice of a lost game says so.
    if coach.status != "unknown":
        return Notice(msg("Thinking…"))
    return Notice(
        msg("I found no win, and no proof that there is none."), (WAY_BACK,) * state.history.can_undo
    )


def may_go_back(state: State) -> bool:
    """Whether an earlier position might have had a win."""
    return state.history.can_undo and state.coach.knowledge.verdict(state.history.opening) != "lost"


def _looking_back(state: State, coach: Coach) -> Notice | None:
    if coach.status == "winnable":
        return Notice(msg("You can still win from here."))
    if coach.knowledge.verdict(state.history.opening) == "lost":
        return None
    if coach.thinking:
        return Notice(msg("Looking back through your moves…"), _way_back_so_far(state.history, coach))
    return Notice(
        msg("I could not prove a win from any earlier position."),
        (Offer(term("button", "Restart"), Restart()),),
    )


def _way_back_so_far(history: History, coach: Coach) -> tuple[Offer, ...]:
    turn = coach.knowledge.bounds(history, history.cursor)[0]
    if turn < 0:
        return ()
    return (Offer(msg("Back to move {number}", number=str(history.turns[turn].total)), Rewind(turn)),)


def _hint(state: State) -> Notice | None:
    position, coach, hint = state.position, state.coach, state.coach.hint
    way_back = (GO_BACK,) * (coach.peeks and may_go_back(state))
    if coach.dead_end or position.stuck:
        return None
    if coach.thinking:
        return Notice(msg("Thinking…"))
    if not hint:
        return None if coach.known_lost else Notice(msg("I see no useful move."), way_back)
    from patience.analysis.wording import sighted_words
    from patience.present.words.hints import hint_words

    if coach.peeks and coach.status == "lost" and not state.exercise:
        move = sighted_words(position, hint.move, "lit")
        return Notice(msg("No win is left. The best move: {move}.", move=move), way_back, "hint")
    words = hint_words(position, hint, unseen=coach.has_unseen and not state.exercise)
    brought = not (state.attempt.number or state.history.can_undo or state.exercise)
    if brought and coach.peeks and coach.status == "thinking":
        words = paragraph(words, msg("I am still looking for a win."))
    return Notice(words, tone="hint")
