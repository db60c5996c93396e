"""The best guess, for when no win has been found."""

from patience.engine.cards import count_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.play.history import History

from .knowledge import Knowledge


def best_guess(knowledge: Knowledge, history: History) -> Move | None:
    """A move to a position that the game has not been in, nor in one just like it."""
    position = history.position
    visited = {_likeness(turn.position) for turn in history.turns[: history.cursor + 1]}
    outcomes = {move: position.play(move) for move in position.moves()}
    fresh = [
        move
        for move, after in outcomes.items()
        if _likeness(after) not in visited and after not in knowledge.lost
    ]
    if (guess := knowledge.guesses.get(position)) in fresh:
        return guess
    return max(fresh, key=lambda move: _promise(outcomes[move], move), default=None)


def _likeness(position: Position) -> object:
    kinds = (zone.kind for zone in position.variant.zones)
    return position.redeals, tuple(sorted(zip(kinds, position.piles, strict=True)))


def _promise(after: Position, move: Move) -> tuple[int, int, bool, bool]:
    hidden = sum(count_face_down(after.piles[pile]) for pile in after.variant.tableau)
    brings_in_a_card = move.verb == "transfer" and move.source[0] != move.target[0]
    return after.progress, -hidden, brings_in_a_card, move.verb != "transfer"
