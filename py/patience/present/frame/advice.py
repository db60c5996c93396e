"""What the coach says: hints, verdicts and the controls of a solution being shown."""

from patience.app.intents import (
    AskFor,
    ChangeSpeed,
    NewGame,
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
from patience.engine.words import sentence
from patience.play.history import History
from patience.present.controls import Notice, Offer
from patience.present.words.speech import move_words

STATUS_WORDS: dict[Status, str] = {
    "winnable": "Winnable",
    "lost": "Lost",
    "thinking": "Thinking",
    "unknown": "Can’t tell",
}

WATCH = Offer("Watch the solution", ShowSolution())
WAY_BACK = Offer("Back to where I could still win", AskFor("way back"))
_GO_BACK = WAY_BACK._replace(label="Go back")
REVIEW = Offer("Review", Show("review"))
NO_WORKER = "The coach could not start in this browser."


def advice(state: State) -> Notice | None:
    """The answer to whatever the player has asked the coach for."""
    position, coach, playback = state.position, state.coach, state.playback
    if state.showing_solution:
        pause = Offer("Play" if playback.paused else "Pause", PauseSolution())
        speed = Offer(f"Speed {playback.speed}×", ChangeSpeed())
        return Notice("", (pause, Offer("Step", StepSolution()), speed, Offer("Take over", TakeOver())))
    if not coach.wish or position.won:
        return None
    if coach.wish == "hint":
        return _hint(state)
    if coach.worker_failed and coach.status == "unknown":
        return Notice(NO_WORKER, tone="warning")
    if coach.wish == "way back":
        return _looking_back(state, coach)
    if coach.status == "lost":
        return (
            Notice("This can no longer be won.", (_GO_BACK, REVIEW)) if _may_go_back(state) else _hopeless()
        )
    if coach.status != "unknown":
        return Notice("Thinking…")
    return Notice("I found no win, and no proof that there is none.", (WAY_BACK,) * state.history.can_undo)


def verdict_notice(state: State) -> Notice | None:
    lost = state.indicator and state.coach.status == "lost" and state.history.can_undo
    if not lost:
        return None
    return Notice("Lost.", (WAY_BACK, REVIEW)) if _may_go_back(state) else _hopeless()


def _may_go_back(state: State) -> bool:
    """Whether an earlier position might have had a win."""
    return state.history.can_undo and state.coach.knowledge.verdict(state.history.opening) != "lost"


def _looking_back(state: State, coach: Coach) -> Notice:
    if coach.status == "winnable":
        return Notice("You can still win from here.")
    if coach.knowledge.verdict(state.history.opening) == "lost":
        return _hopeless()
    if coach.looking_back:
        return Notice("Looking back through your moves…", _way_back_so_far(state.history, coach))
    return Notice("I could not prove a win from any earlier position.", (Offer("Restart", Restart()),))


def _way_back_so_far(history: History, coach: Coach) -> tuple[Offer, ...]:
    turn = coach.knowledge.bounds(history, history.cursor)[0]
    return (Offer(f"Back to move {history.turns[turn].total}", Rewind(turn)),) if turn >= 0 else ()


def _hopeless() -> Notice:
    return Notice("There was no win from the start.", (Offer("New deal", NewGame()),))


def _hint(state: State) -> Notice | None:
    position, coach, hint = state.position, state.coach, state.coach.hint
    way_back = (_GO_BACK,) * (coach.peeks and _may_go_back(state))
    if coach.thinking:
        return Notice("Thinking…")
    if not hint:
        return None if coach.dead_end else Notice("I see no useful move.", way_back)
    words = move_words(position, hint.move)
    if hint.peeked:
        why = (
            "the reason lies in cards not yet seen"
            if coach.has_unseen
            else "it keeps a win that lies far ahead"
        )
        return Notice(sentence(f"{words}: {why}"))
    if coach.peeks and coach.status == "lost":
        return Notice(f"No win is left. The best move: {words}.", way_back)
    from patience.present.words.reasons import reason

    return Notice(sentence(f"{words}: {reason(position, hint.line)}"))
