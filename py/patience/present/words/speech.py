"""What a screen reader is told. Nothing here names a face-down card."""

from collections.abc import Sequence

from patience.engine.cards import card_name, is_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.words import counted, listed, sentence
from patience.play.history import History
from patience.play.plays import Place
from patience.present.table.labels import is_numbered, pile_name, pile_summary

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
        targets = {move.target for move in turn.moves}
    else:
        said.append(f"Now at move {turn.total}.")
        targets = set()
    if position.won:
        return " ".join([*said, "You won!"])
    for pile, (old, new) in enumerate(zip(shown.piles, position.piles, strict=True)):
        if old != new and position.variant.names[pile] not in targets and not (new and is_face_down(new[-1])):
            top = card_name(new[-1]) if new else "empty"
            said.append(sentence(f"{pile_name(position.variant, pile)}: {top}"))
    return " ".join(said)


def holding_words(position: Position, held: Place, targets: Sequence[Place]) -> str:
    where = listed((place_words(position, target) for target in targets), "or") if targets else "nowhere"
    return f"Holding {place_words(position, held)}. It can go to {where}."


def table_words(position: Position) -> str:
    return " ".join(f"{pile_summary(position, pile)}." for pile in range(len(position.piles)))
