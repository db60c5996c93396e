"""The optional moves that Auto-play adds to a turn."""

from patience.engine.cards import Card
from patience.engine.moves import Move, transfer
from patience.engine.position import Position
from patience.engine.safety import may_leave, safe_homes
from patience.engine.zones import FOUNDATION

from .finish import finishing_moves
from .history import Turn


def auto_moves(turn: Turn) -> list[Move]:
    """The safe foundation moves after a turn, and then the finish if the game is decided."""
    position, moves = turn.position, []
    while move := _safe_move(position, turn.taken_back):
        moves.append(move)
        position = position.play(move)
    if turn.moves[-1].source.startswith(FOUNDATION):
        return moves
    return moves + finishing_moves(position)


def _safe_move(position: Position, taken_back: frozenset[Card]) -> Move | None:
    variant, piles = position.variant, position.piles
    if position.won or position.obligations():
        return None
    homes = safe_homes(variant, tuple(piles[pile] for pile in variant.foundations), position.base)
    for source in variant.free_piles:
        card = piles[source][-1] if piles[source] else None
        if card in homes and card not in taken_back and may_leave(variant, piles, source):
            return transfer(variant.names[source], variant.names[homes[card]])
    return None
