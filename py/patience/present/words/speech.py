"""What a screen reader is told. Nothing here names a face-down card."""

from collections.abc import Sequence

from patience.engine.cards import SUIT_NAMES, Card, is_face_down, suit_of
from patience.engine.moves import Move
from patience.engine.names import card_name
from patience.engine.position import Position
from patience.engine.words import counted, listed, sentence
from patience.engine.zones import SuitFoundations
from patience.play.history import History
from patience.play.plays import Place
from patience.present.table.labels import is_numbered, is_silent, pile_name, pile_summary

_MOST_SPOKEN = 4
"""A turn of more moves than this is summed up."""


def move_words(position: Position, move: Move) -> str:
    """`9 of hearts to pile 3`."""
    variant = position.variant
    if move.verb == "pair" and variant.pairing:
        pair = variant.pairing.cards(position, move)
        return f"discard the {listed(map(card_name, pair), 'and the')}"
    if move.verb != "transfer":
        return move.verb
    followers = f" and {counted(move.cards - 1, 'more card')}" if move.cards > 1 else ""
    card = card_name(position[move.source][-move.cards])
    return f"{card}{followers} to {place_words(position, Place(move.target))}"


def route_words(position: Position, move: Move) -> str:
    """`From pile 2 to pile 3.`, which a hint leaves to the eye."""
    source, target = (place_words(position, Place(name)) for name in (move.source, move.target))
    return f"From {source} to {target}."


def place_words(position: Position, place: Place) -> str:
    if place.height is not None:
        return f"the {card_name(position[place.pile][place.height])}"
    variant, pile = position.variant, position.variant.index[place.pile]
    return pile_name(variant, pile) if is_numbered(variant, pile) else f"the {pile_name(variant, pile)}"


def change_words(shown: Position, history: History) -> str:
    """What has happened since a position was shown."""
    position, turn = history.position, history.now
    said = []
    if history.can_undo and history.turns[history.cursor - 1].position is shown:
        before = shown
        for move in turn.moves[:_MOST_SPOKEN]:
            said.append(sentence(move_words(before, move)))
            before = before.play(move)
        if more := len(turn.moves[_MOST_SPOKEN:]):
            said.append(sentence(counted(more, "more move")))
        targets = {_destination(position, move) for move in turn.moves}
    else:
        said.append(f"Now at move {turn.total}.")
        targets = set()
    if position.won:
        return " ".join([*said, "The game is won!"])
    variant = position.variant
    for pile, (old, new) in enumerate(zip(shown.piles, position.piles, strict=True)):
        told = variant.names[pile] in targets and len(new) >= len(old)
        if old == new or told or pile in variant.covers or (new and is_face_down(new[-1])):
            continue
        top = card_name(new[-1]) if new else "empty"
        if new and isinstance(variant.zones[pile], SuitFoundations):
            top = f"a whole suit of {SUIT_NAMES[suit_of(new[-1])]}"
        said.append(sentence(f"{pile_name(variant, pile)}: {top}"))
    if cards := freed(shown, position):
        said.append(sentence(f"now free: {listed(map(card_name, cards), 'and')}"))
    return " ".join(said)


def freed(before: Position, after: Position) -> list[Card]:
    """The cards of overlapping rows that are free in one position, and were not in an earlier one."""
    variant = after.variant
    already = variant.free_now(before.piles)
    free = (pile for pile in variant.free_now(after.piles) if pile in variant.covers)
    return [after.piles[pile][-1] for pile in free if pile not in already]


def _destination(position: Position, move: Move) -> str:
    return position.variant.names[position.variant.foundations[0]] if move.verb == "pair" else move.target


def holding_words(position: Position, held: Place, targets: Sequence[Place]) -> str:
    where = listed((place_words(position, target) for target in targets), "or") if targets else "nowhere"
    verb = "pair with" if targets and targets[0].height is not None else "go to"
    return f"Holding {place_words(position, held)}. It can {verb} {where}."


def table_words(position: Position) -> str:
    piles = (pile for pile in range(len(position.piles)) if not is_silent(position, pile))
    return " ".join(f"{pile_summary(position, pile)}." for pile in piles)
