"""What a screen reader is told. Nothing here names a face-down card."""

from collections.abc import Sequence

from patience.engine.cards import Card, is_face_down, suit_of
from patience.engine.moves import DRAW, Move
from patience.engine.names import card_name, suit_name
from patience.engine.position import Position
from patience.engine.zones import CELL, FOUNDATION, TABLEAU, SuitFoundations
from patience.language import Message, listed, msg, paragraph, plural, spelled, term
from patience.play.history import History
from patience.play.plays import Place
from patience.present.table.labels import is_numbered, is_silent, pile_name, pile_summary, pile_title

_MOST_SPOKEN = 4
"""A turn of more moves than this is summed up."""
_TO_NUMBERED = {
    # Translators: A move just made. {cards} is "9 of hearts", or "9 of hearts and two more cards".
    TABLEAU: msg("{cards} to pile {number}."),
    CELL: msg("{cards} to cell {number}."),
    FOUNDATION: msg("{cards} to foundation {number}."),
}


def move_words(position: Position, move: Move) -> Message:
    """`9 of hearts to pile 3.`"""
    variant = position.variant
    if move.verb == "pair" and variant.pairing:
        card, other = map(card_name, variant.pairing.cards(position, move))
        return term("move just made", "Discard the {card} and the {other}.", card=card, other=other)
    if move.verb != "transfer":
        return term("move just made", "Draw.") if move == DRAW else term("move just made", "Redeal.")
    cards, pile = _carried(position, move), variant.index[move.target]
    if not is_numbered(variant, pile):
        # Translators: A move just made. {pile} is "hearts foundation", or "discard pile".
        return msg("{cards} to the {pile}.", cards=cards, pile=pile_name(variant, pile))
    if variant.has_gaps or pile in variant.covers:
        # Translators: A move just made. {place} is "row 2, place 5".
        return msg("{cards} to {place}.", cards=cards, place=pile_name(variant, pile))
    return _TO_NUMBERED[variant.zones[pile].kind].fill(cards=cards, number=variant.ordinal(pile) + 1)


def _carried(position: Position, move: Move) -> Message:
    card = card_name(position[move.source][-move.cards])
    if move.cards == 1:
        return card
    more = spelled(move.cards - 1)
    return plural("{card} and {count} more card", "{card} and {count} more cards", card=card, count=more)


def route_words(position: Position, move: Move) -> Message:
    """`From pile 2 to pile 3.`, which a hint leaves to the eye."""
    source, target = (place_words(position, Place(name)) for name in (move.source, move.target))
    # Translators: Each is a place: "pile 2", "the waste", "the hearts foundation".
    return msg("From {source} to {target}.", source=source, target=target)


def place_words(position: Position, place: Place) -> str:
    if place.height is not None:
        return term("card in a move", "the {card}", card=card_name(position[place.pile][place.height]))
    variant, pile = position.variant, position.variant.index[place.pile]
    name = pile_name(variant, pile)
    # Translators: A pile that has no number: "the waste", "the hearts foundation".
    return name if is_numbered(variant, pile) else term("pile", "the {pile}", pile=name)


def change_words(shown: Position, history: History) -> str:
    """What has happened since a position was shown."""
    position, turn = history.position, history.now
    said = []
    if history.can_undo and history.turns[history.cursor - 1].position is shown:
        before = shown
        for move in turn.moves[:_MOST_SPOKEN]:
            said.append(move_words(before, move))
            before = before.play(move)
        if more := len(turn.moves[_MOST_SPOKEN:]):
            said.append(plural("{count} more move.", "{count} more moves.", count=spelled(more)))
        targets = {_destination(position, move) for move in turn.moves}
    else:
        said.append(msg("Now at move {number}.", number=str(turn.total)))
        targets = set()
    if position.won:
        return paragraph(*said, msg("The game is won!"))
    variant = position.variant
    for pile, (old, new) in enumerate(zip(shown.piles, position.piles, strict=True)):
        told = variant.names[pile] in targets and len(new) >= len(old)
        if old == new or told or pile in variant.covers or (new and is_face_down(new[-1])):
            continue
        said.append(_top_words(position, pile))
    if cards := freed(shown, position):
        said.append(msg("Now free: {cards}.", cards=listed(map(card_name, cards))))
    return paragraph(*said)


def _top_words(position: Position, pile: int) -> Message:
    name, cards = pile_title(position.variant, pile), position.piles[pile]
    if not cards:
        return msg("{pile}: empty.", pile=name)
    if isinstance(position.variant.zones[pile], SuitFoundations):
        return msg("{pile}: a whole suit of {suit}.", pile=name, suit=suit_name(suit_of(cards[-1])))
    # Translators: The card that now lies on top: "Pile 1: 4 of clubs."
    return msg("{pile}: {card}.", pile=name, card=card_name(cards[-1]))


def freed(before: Position, after: Position) -> list[Card]:
    """The cards of overlapping rows that are free in one position, and were not in an earlier one."""
    variant = after.variant
    already = variant.free_now(before.piles)
    free = (pile for pile in variant.free_now(after.piles) if pile in variant.covers)
    return [after.piles[pile][-1] for pile in free if pile not in already]


def _destination(position: Position, move: Move) -> str:
    return position.variant.names[position.variant.foundations[0]] if move.verb == "pair" else move.target


def holding_words(position: Position, held: Place, targets: Sequence[Place]) -> str:
    card = place_words(position, held)
    if not targets:
        # Translators: The player has picked up {card}, which comes with its article: "the 9 of hearts".
        return msg("Holding {card}. It can go to nowhere.", card=card)
    choices = listed((place_words(position, target) for target in targets), "or")
    if targets[0].height is not None:
        return msg("Holding {card}. It can pair with {others}.", card=card, others=choices)
    # Translators: {places} is like "pile 2 or the hearts foundation".
    return msg("Holding {card}. It can go to {places}.", card=card, places=choices)


def table_words(position: Position) -> str:
    piles = (pile for pile in range(len(position.piles)) if not is_silent(position, pile))
    # Translators: Ends what is said of one pile, in a reading of the whole table.
    sentence = term("spoken pile", "{summary}.")
    return paragraph(*(sentence.fill(summary=pile_summary(position, pile)) for pile in piles))
