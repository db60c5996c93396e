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
from patience.language import msg, paragraph, series, term, worded
from patience.present.controls import Notice, Offer, button, buttons, note
from patience.present.markup import Markup, join, tag
from patience.present.table.labels import pile_name
from patience.present.tiles import Tile, tiles

_LEAVE = Offer(msg("Back to my game"), EndExercise())
_AGAIN, _ANSWER = Offer(msg("Try again"), StartOver()), Offer(msg("Show me"), StartOver(answer=True))


def exercise_notice(state: State, exercise: Exercise) -> Notice | None:
    if exercise.retry:
        return _retry_notice(state, exercise, exercise.retry)
    verdict, history = exercise.verdict(state.history, state.coach), state.history
    if verdict == "wrong":
        before = history.turns[history.cursor - 1].position
        win = state.coach.knowledge.line(before)
        why: str = msg("This can no longer be won.")
        if win:
            why = paragraph(msg("That loses."), flaw(before, history.now.moves[0], win).words)
        return Notice(
            why,
            (_next(exercise)._replace(label=term("button", "Next")), Offer(msg("Take back"), Undo())),
            "dead end",
        )
    if verdict == "right":
        return None
    caution = msg("A hint counts as a miss.") if exercise.solved is None else None
    text = paragraph(msg("Find the way to win."), caution)
    return Notice(text, (_next(exercise)._replace(label=term("button", "Skip")), way_out(exercise)))


def way_out(exercise: Exercise) -> Offer:
    if not exercise.retry:
        return Offer(term("button", "Leave"), EndExercise())
    return Offer(term("button", "Review") if exercise.retry.review else term("button", "Done"), EndExercise())


def _next(exercise: Exercise) -> Offer:
    return Offer(msg("Next puzzle"), StartPuzzle(exercise.only))


def _retry_notice(state: State, exercise: Exercise, retry: Retry) -> Notice:
    history, start = state.history, state.history.opening
    done = way_out(exercise)
    onward = Offer(term("button", "Next"), PractiseMistake()) if exercise.more else done
    tried = history.turns[1].moves if history.can_undo else ()
    match exercise.verdict(history, state.coach):
        case "open":
            move = sighted_words(start, retry.game.moves[-1])
            return Notice(msg("Find a better move than this: {move}.", move=move), (_ANSWER, done))
        case "checking":
            return Notice(msg("Checking your move…"))
        case "right" if tried[0] == retry.better[0]:
            return Notice(
                paragraph(term("right answer", "Yes!"), purpose(start, retry.better).words), (onward,), "hint"
            )
        case "right":
            return Notice(msg("Yes! That is as good as the coach’s move."), (onward,), "hint")
        case "unsure":
            return Notice(msg("The coach cannot tell."), (_AGAIN, _ANSWER, onward))
    why = flaw(start, tried[0], retry.better).words
    return Notice(paragraph(term("wrong answer", "No."), why), (_AGAIN, _ANSWER), "warning")


def puzzle_ending(exercise: Exercise) -> Markup:
    assert exercise.puzzle
    rating = (
        f"{exercise.rating} ({exercise.gain:+})".replace("-", "−") if exercise.gain else str(exercise.rating)
    )
    return join(
        tag("h2", msg("Puzzle solved!") if exercise.solved else msg("That is the way")),
        tiles([Tile(msg("Your rating"), rating), Tile(msg("This puzzle"), str(exercise.puzzle.rating))]),
        None if exercise.solved else note(msg("Only a first try without help raises your rating.")),
        buttons(button(_next(exercise), primary=True), button(_LEAVE)),
    )


def squared_cards(position: Position) -> Markup:
    """The stock and the waste, each from its top card on. A screen reader hears the face-down cards too."""
    # Translators: Before a row of the cards that come next from the stock, or lie in the waste. Little room.
    names = {STOCK: term("row of cards", "Next"), WASTE: term("caption", "Waste")}
    empty = term("row of cards", "empty")
    rows = (
        tag("p", tag("b", noun), " ", [*map(_chip, position[name].translate(ALL_UP)[::-1])] or empty)
        for name, noun in names.items()
        if name in position.variant.index
    )
    return join(rows, tag("p", paragraph(*_face_down(position)), class_="spoken"))


def _chip(card: Card) -> Markup:
    letter = worded(rank_index(rank_of(card)))
    face = letter, tag("br"), f"{SUIT_SYMBOLS[suit_of(card)]}\N{VARIATION SELECTOR-15}"
    return tag("span", face, class_=SUIT_NAMES[suit_of(card)], role="img", aria_label=card_name(card))


def _face_down(position: Position) -> Iterator[str]:
    variant = position.variant
    for pile, cards in enumerate(position.piles):
        hidden = [card_name(card) for card in reversed(cards) if is_face_down(card)]
        if hidden and variant.names[pile] != STOCK:
            name = pile_name(variant, pile)
            yield msg("Face down in {pile}, from the top: {cards}.", pile=name, cards=series(hidden))
