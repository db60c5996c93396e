"""A whole game as text: a position or a link to a deal, and then its moves; or a link that carries both."""

import re

from patience.engine.errors import IllegalMove, ParseError
from patience.engine.moves import read_move
from patience.engine.notation.lines import decoded
from patience.engine.position import Position
from patience.games import parse
from patience.play.history import Played

from .address import carried_in, link_in
from .links.handover import read_handover
from .links.shared_game import read_shared

_MOVES = re.compile(r"^[\s>]*moves\s*:", re.IGNORECASE | re.MULTILINE)


def read_transcript(content: str | bytes) -> Played:
    """Raises ParseError."""
    text = decoded(content)
    if carried := carried_in(text):
        if carried.kind == "continue":
            return read_handover(carried.letters).in_hand.history.played
        return read_shared(carried.letters).line.history.played
    start, *rest = _MOVES.split(text)
    if len(rest) != 1:
        raise ParseError('give one line that starts with "moves:", after the position or the link')
    opening = position = _opening(start)
    moves = []
    for number, word in enumerate(rest[0].replace(",", " ").split(), 1):
        try:
            moves.append(read_move(word))
            position = position.play(moves[-1])
        except IllegalMove as refusal:
            raise ParseError(f"move {number} cannot be played: {refusal}") from None
    return Played(opening, tuple(moves))


def _opening(text: str) -> Position:
    if not (address := link_in(text)):
        return parse(text)
    if address.opening:
        return address.opening
    if not (address.variant and address.number):
        raise ParseError("the link names no deal")
    return address.variant.deal(address.number)
