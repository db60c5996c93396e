"""The optional moves that Auto-play adds to a turn."""

from patience.engine.cards import Card
from patience.engine.moves import Move, transfer
from patience.engine.position import Position
from patience.engine.scoring import Score, Scoring
from patience.engine.zones import FOUNDATION
from patience.models.safety import may_leave, safe_homes

from .finish import finishing_moves, is_worse
from .history import Turn


def auto_moves(turn: Turn, scoring: Scoring | None = None) -> list[Move]:
    """The safe foundation moves after a turn, and then the finish if the game is decided.

    None of them lowers the score, where `scoring` is in force.
    """
    position, moves = turn.position, []
    score = turn.scores[position.variant.game.scorings.index(scoring)] if scoring else Score()
    while move := _safe_move(position, turn.taken_back):
        after = position.play(move)
        later = scoring.after(score, position, move, after) if scoring else score
        if is_worse(scoring, later, score):
            break
        moves.append(move)
        position, score = after, later
    if turn.moves[-1].source.startswith(FOUNDATION):
        return moves
    return moves + finishing_moves(position, scoring, score)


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
