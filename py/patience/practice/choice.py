"""Which puzzle comes next."""

from patience.engine.game import Game

from .puzzles import Puzzle, all_puzzles
from .rating import Tries, ratings

_FOR_A_CHANGE = 60
"""Points of rating that it is worth to have another game than the last."""


def next_puzzle(tries: Tries, game: Game | None, passed: list[Puzzle]) -> Puzzle:
    """The nearest to the player's rating of those not yet tried, then of those failed, then of the rest.

    `passed` has those that the player has met since the page was opened, in order.
    """
    rating = ratings(tries.values())[-1]

    def unsuitability(puzzle: Puzzle) -> tuple[int, ...]:
        tried = tries.get((puzzle.game, puzzle.number))
        same = bool(passed) and puzzle.game is passed[-1].game
        standing = 0 if not tried else 1 + tried.solved
        return passed.count(puzzle), standing, abs(puzzle.rating - rating) + _FOR_A_CHANGE * same

    return min((puzzle for puzzle in all_puzzles() if game in (None, puzzle.game)), key=unsuitability)
