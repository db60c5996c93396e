"""A beginner's first few moves, each pointed out by the coach and made by the player."""

from itertools import pairwise
from typing import NamedTuple

from patience.play.history import History, Turn

STEPS = 5
_MOST_TURNS = 16
"""A long hunt through the stock is not sat out."""


class Lesson(NamedTuple):
    attempt_id: int
    start: int
    """The turns that had been played when it began."""

    def turns(self, history: History) -> list[tuple[Turn, Turn]]:
        """Each turn played since then, after the one before it."""
        return list(pairwise(history.turns[self.start : history.cursor + 1]))

    def is_over(self, history: History) -> bool:
        return self.steps_done(history) >= STEPS or history.cursor - self.start >= _MOST_TURNS

    def steps_done(self, history: History) -> int:
        """Turning the stock teaches nothing after the first time, so only that counts."""
        moves = [turn.moves[0] for _, turn in self.turns(history)]
        plays = sum(move.verb not in ("draw", "redeal") for move in moves)
        return plays + (plays < len(moves))
