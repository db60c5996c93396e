"""Proves a game lost from the face-up cards alone, by trying every move."""

from collections.abc import Callable, Generator

from patience.adviser.view import View, reveals
from patience.engine.position import Position


def is_dead_end(view: View, go_on: Callable[[int], bool]) -> Generator[None, None, bool]:
    """Whether no run of moves gains anything. `go_on` is told how many positions have been met."""
    met, queue = {view.position}, [view.position]
    for position in queue:
        if not go_on(len(met)):
            return False
        for after in map(position.play, position.moves()):
            if after not in met:
                if gains(view, after):
                    return False
                met.add(after)
                queue.append(after)
        yield
    return not view.position.won


def gains(view: View, later: Position) -> bool:
    """Whether a later position shows a new card, or is nearer the goal."""
    reshuffled = bool(later.variant.reshuffle) and later.redeals != view.position.redeals
    return reshuffled or reveals(later) or later.progress > view.position.progress
