"""What is said beside a puzzle or another try at a mistake, and the row of a puzzle's squared cards."""

from collections.abc import Iterator

from patience.analysis.flaws import flaw
from patience.analysis.purposes import purpose
from patience.analysis.wording import sighted_words
from patience.app.exercise import Exercise, Retry
from patience.app.intents import EndExercise, PractiseMistake, StartOver, StartPuzzle, Undo
from patience.app.state import State
from patience.engine.cards import ALL_UP, SUIT_NAMES, SUIT_SYMBOLS, Card, is_face_down, rank_of, suit_of
from patience.engine.names import card_name, rank_index
from patience.engine.position import Position
from patience.engine.zones import STOCK, WASTE
from patience.present.controls import Notice, Offer, button, buttons, note
from patience.present.markup import Markup, join, tag
from patience.present.table.labels import pile_name
from patience.present.tiles import Tile, tiles

_LEAVE = Offer("Back to my game", EndExercise())
_AGAIN, _ANSWER = Offer("Try again", StartOver()), Offer("Show me", StartOver(answer=True))


def exercise_notice(state: State, exercise: Exercise) -> Notice | None:
    if exercise.retry:
        return _retry_notice(state, exercise, exercise.retry)
    verdict, history = exercise.verdict(state.history, state.coach), state.history
    if verdict == "wrong":
        before = history.turns[history.cursor - 1].position
        win = state.coach.knowledge.line(before)
        why = (
            f"That loses. {flaw(before, history.now.moves[0], win)}" if win else "This can no longer be won."
        )
        return Notice(why, (_next(exercise)._replace(label="Next"), Offer("Take back", Undo())), "dead end")
    if verdict == "right":
        return None
    text = "Find the way to win." + " A hint counts as a miss." * (exercise.solved is None)
    return Notice(text, (_next(exercise)._replace(label="Skip"), way_out(exercise)))


def way_out(exercise: Exercise) -> Offer:
    if not exercise.retry:
        return Offer("Leave", EndExercise())
    return Offer("Review" if exercise.retry.review else "Done", EndExercise())


def _next(exercise: Exercise) -> Offer:
    return Offer("Next puzzle", StartPuzzle(exercise.only))


def _retry_notice(state: State, exercise: Exercise, retry: Retry) -> Notice:
    history, start = state.history, state.history.opening
    done = way_out(exercise)
    onward = Offer("Next", PractiseMistake()) if exercise.more else done
    tried = history.turns[1].moves if history.can_undo else ()
    match exercise.verdict(history, state.coach):
        case "open":
            return Notice(
                f"Find a better move than this: {sighted_words(start, retry.game.moves[-1])}.",
                (_ANSWER, done),
            )
        case "checking":
            return Notice("Checking your move…")
        case "right" if tried[0] == retry.better[0]:
            return Notice(f"Yes! {purpose(start, retry.better)}", (onward,), "hint")
        case "right":
            return Notice("Yes! That is as good as the coach’s move.", (onward,), "hint")
        case "unsure":
            return Notice("The coach cannot tell.", (_AGAIN, _ANSWER, onward))
    return Notice(f"No. {flaw(start, tried[0], retry.better)}", (_AGAIN, _ANSWER), "warning")


def puzzle_ending(exercise: Exercise) -> Markup:
    assert exercise.puzzle
    rating = (
        f"{exercise.rating} ({exercise.gain:+})".replace("-", "−") if exercise.gain else str(exercise.rating)
    )
    return join(
        tag("h2", "Puzzle solved!" if exercise.solved else "That is the way"),
        tiles([Tile("Your rating", rating), Tile("This puzzle", str(exercise.puzzle.rating))]),
        None if exercise.solved else note("Only a first try without help raises your rating."),
        buttons(button(_next(exercise), primary=True), button(_LEAVE)),
    )


def squared_cards(position: Position) -> Markup:
    """The stock and the waste, each from its top card on. A screen reader hears the face-down cards too."""
    names = {STOCK: "Next", WASTE: "Waste"}
    rows = (
        tag("p", tag("b", noun), " ", [*map(_chip, position[name].translate(ALL_UP)[::-1])] or "empty")
        for name, noun in names.items()
        if name in position.variant.index
    )
    return join(rows, tag("p", " ".join(_face_down(position)), class_="spoken"))


def _chip(card: Card) -> Markup:
    face = rank_index(rank_of(card)), tag("br"), f"{SUIT_SYMBOLS[suit_of(card)]}\N{VARIATION SELECTOR-15}"
    return tag("span", face, class_=SUIT_NAMES[suit_of(card)], role="img", aria_label=card_name(card))


def _face_down(position: Position) -> Iterator[str]:
    variant = position.variant
    for pile, cards in enumerate(position.piles):
        hidden = ", ".join(card_name(card) for card in reversed(cards) if is_face_down(card))
        if hidden and variant.names[pile] != STOCK:
            yield f"Face down in {pile_name(variant, pile)}, from the top: {hidden}."
