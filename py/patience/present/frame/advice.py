"""What the coach says: hints, verdicts and the controls of a solution being shown."""

from collections.abc import Sequence

from patience.app.state import State
from patience.coach.coach import Coach, Hint, Status
from patience.engine.cards import card_name, is_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.words import listed, sentence
from patience.engine.zones import CELL, FOUNDATION, TABLEAU
from patience.play.history import History
from patience.present.controls import Notice, Offer
from patience.present.words.speech import freed, move_words

SEES_ALL = (
    "The coach sees every card, face-down ones too. "
    "So a move that lost the game may have been bad luck rather than bad play."
)
STATUS_WORDS: dict[Status, str] = {
    "winnable": "Winnable",
    "lost": "Lost",
    "thinking": "Thinking",
    "unknown": "Can’t tell",
}

SHOW_ME = Offer("Show me", "show solution")
WAY_BACK = Offer("Back to where I could still win", "wish", "way back")
REVIEW = Offer("Review", "show", "review")
NO_WORKER = "The coach could not start in this browser."

_LOOK_AHEAD = 8


def advice(state: State) -> Notice | None:
    """The answer to whatever the player has asked the coach for."""
    position, coach, playback = state.position, state.coach, state.playback
    if state.showing_solution:
        pause = Offer("Play" if playback.paused else "Pause", "pause")
        speed = Offer(f"Speed {playback.speed}×", "speed")
        return Notice("", (pause, Offer("Step", "step"), speed, Offer("Take over", "take over")))
    if not coach.wish or position.won:
        return None
    if coach.worker_failed and coach.status == "unknown" and not (coach.hint and coach.hint.sure):
        guess = f" A guess: {move_words(position, coach.hint.move)}." if coach.hint else ""
        return Notice(NO_WORKER + guess, tone="warning")
    if coach.wish == "way back":
        return _looking_back(state, coach)
    if coach.hint:
        return _hint(position, coach.hint, coach.knowledge.line(position))
    if coach.status == "lost":
        return Notice("This can no longer be won.", (WAY_BACK,)) if state.history.can_undo else _hopeless()
    if coach.status == "thinking":
        return Notice("Thinking…")
    return Notice("I found no win, and no proof that there is none.", (WAY_BACK,) * state.history.can_undo)


def warning(state: State) -> Notice | None:
    """What the coach says unasked."""
    coach = state.coach
    if coach.circling:
        return Notice(
            "The only moves left go round in a circle.", (Offer("What now?", "show", "coach"),), "warning"
        )
    if state.settings.on("indicator") and coach.status == "lost" and state.history.can_undo:
        return Notice("Lost.", (WAY_BACK,))
    return None


def _looking_back(state: State, coach: Coach) -> Notice:
    if coach.status == "winnable":
        return Notice("You can still win from here.")
    if coach.knowledge.verdict(state.history.opening) == "lost":
        return _hopeless()
    if coach.looking_back:
        return Notice("Looking back through your moves…", _way_back_so_far(state.history, coach))
    return Notice("I could not prove a win from any earlier position.", (Offer("Restart", "restart"),))


def _way_back_so_far(history: History, coach: Coach) -> tuple[Offer, ...]:
    turn = coach.knowledge.bounds(history, history.cursor)[0]
    return (Offer(f"Back to move {history.turns[turn].total}", "rewind", str(turn)),) if turn >= 0 else ()


def _hopeless() -> Notice:
    return Notice("There was no win from the start.", (Offer("New deal", "new game"),))


def _hint(position: Position, hint: Hint, line: Sequence[Move]) -> Notice:
    words = move_words(position, hint.move)
    if not hint.sure:
        return Notice(f"No win found yet, so this is a guess: {words}.")
    return Notice(sentence(f"{words}: {purpose(position, line)}"), (SHOW_ME,))


def purpose(position: Position, line: Sequence[Move]) -> str:
    """A few words on what the first move of a winning line achieves."""
    move, later = line[0], line[1:_LOOK_AHEAD]
    variant, after = position.variant, position.play(move)
    if after.won:
        return "it wins the game"
    if variant.rules.one(RemoveWholeSuits) and after.score > position.score:
        return "it completes a suit"
    if move.verb == "draw" and variant.deals_onto(TABLEAU) and len(variant.tableau) > 1:
        return "the piles are ready for more cards"
    if variant.overlap and move.source:
        return _unblocking(position, after, move)
    if move.verb == "pair":
        return "the row closes up"
    if move.verb != "transfer":
        return (
            "it brings up a card to play"
            if later and later[0].verb != move.verb
            else "the card you need is further on"
        )
    if position.obligations():
        return "it is the fill that wins"
    return _uncovering(position, move, later) or _arriving(position, move, later)


def _unblocking(position: Position, after: Position, move: Move) -> str:
    """For a move among overlapping rows. It names no card that is still face down."""
    variant = position.variant
    if cards := freed(position, after):
        if not all(card in b"".join(position.piles) for card in cards):
            return "it turns up a new card" if len(cards) == 1 else "it turns up new cards"
        return f"it frees the {listed(map(card_name, cards), 'and the')}"
    taken = [variant.index[name] for name in (move.source, move.target) if name.startswith(TABLEAU)]
    if any(pile in covers for covers in variant.covers.values() for pile in taken):
        return "it helps to free the row behind"
    return "it clears a peak" if taken else "it brings up the card beneath"


def _uncovering(position: Position, move: Move, later: Sequence[Move]) -> str | None:
    rest, kind = position[move.source][: -move.cards], move.source[0]
    if kind == TABLEAU and not rest:
        return "it clears the pile"
    if kind == CELL:
        return "it frees a cell"
    if rest and is_face_down(rest[-1]):
        return "it turns up a new card"
    use = next((other for other in later if move.source in (other.source, other.target)), None)
    if rest and use and position.variant.deals_onto(FOUNDATION):
        return f"it frees the {card_name(rest[-1])}"
    if rest and use and kind != FOUNDATION:
        goal = (
            " to go home" * use.target.startswith(FOUNDATION) if use.source == move.source else " to build on"
        )
        return f"it frees the {card_name(rest[-1])}{goal}"
    return None


def _arriving(position: Position, move: Move, later: Sequence[Move]) -> str:
    if position.variant.deals_onto(FOUNDATION):
        return "another card will go on it" if later and later[0].source else "it shortens the pile"
    if move.target.startswith(FOUNDATION):
        sets_base = position.variant.has_base and position.base is None
        return "it sets a base that wins" if sets_base else "another card is home"
    use = next((other for other in later if move.target in (other.source, other.target)), None)
    if use and use.target == move.target:
        return "another card will go on it"
    return (
        "it digs towards a card that you need"
        if move.source.startswith(TABLEAU)
        else "it keeps the card in reach"
    )
