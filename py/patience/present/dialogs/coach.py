"""What the coach can do, besides a hint."""

from collections.abc import Iterator

from patience.app.intents import EndExercise, Restart, Show, StartOver
from patience.app.state import State
from patience.language import msg, term
from patience.play.passes import without_limit
from patience.present.controls import DialogContent, Offer, button, note
from patience.present.frame.advice import NO_WORKER, REVIEW, WATCH, WAY_BACK, may_go_back
from patience.present.frame.notices import UNLIMITED
from patience.present.markup import Markup, join, tag

_NO_MOVE_YET = msg("You have not moved yet.")
_WON = msg("This deal is already solved.")


def coach_dialog(state: State) -> DialogContent:
    peeking = msg("To review, go back or solve, the coach looks at the face-down cards.")
    peeks = state.coach.has_unseen and not (state.position.won or state.exercise)
    offers = tag("ul", _offers(state), class_="offers")
    return DialogContent(term("heading", "Coach"), join(offers, note(peeking) if peeks else None))


def _offers(state: State) -> Iterator[Markup]:
    if not state.exercise:
        yield from _offers_for_game(state)
    else:
        yield _row(
            Offer(msg("Show me"), StartOver(answer=True)),
            msg("Go back to the start, and see the first move."),
            "",
        )
        yield _row(Offer(msg("Back to my game"), EndExercise()), msg("It is as you left it."), "")
    yield _row(
        Offer(term("button", "Practice"), Show("practice")),
        msg("Puzzles, your own mistakes and past games."),
        "",
    )


def _offers_for_game(state: State) -> Iterator[Markup]:
    unmoved = "" if state.history.can_undo else _NO_MOVE_YET
    won = _WON if state.position.won else ""
    no_worker = NO_WORKER if state.coach.worker_failed and state.coach.status == "unknown" else ""
    lost = msg("This game is lost.") if state.coach.dead_end or state.position.stuck else ""
    hopeless = "" if may_go_back(state) else msg("There was no win from the start.")
    if without_limit(state.variant):
        fixed = msg("A match, a daily deal or a challenge keeps its rules.") if state.rules_fixed else ""
        spent = _WON if state.attempt.outcome == "won" else ""
        yield _row(UNLIMITED, msg("Play on, and turn the stock as often as you like."), spent or fixed)
    yield _row(REVIEW, msg("Step through your moves, and see which mattered."), unmoved)
    yield _row(
        Offer(msg("Send to a friend"), Show("send")), msg("Make a link, for a friend to go through."), unmoved
    )
    yield _row(WAY_BACK, msg("Your later moves are kept."), won or unmoved or hopeless or no_worker)
    yield _row(WATCH, msg("The coach plays, until you take over."), won or lost or no_worker)
    yield _row(
        Offer(term("button", "Restart"), Restart()), msg("Play this deal from its first move."), unmoved
    )


def _row(offer: Offer, purpose: str, obstacle: str) -> Markup:
    """An offer that can do nothing says why, in place of what it is for."""
    return tag("li", button(offer, disabled=bool(obstacle)), note(obstacle or purpose))
