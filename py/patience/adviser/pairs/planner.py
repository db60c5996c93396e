"""Takes the pair that frees the most, unless that would strand a card.

The tableau is in plain view, so a player knows which cards the stock holds, though not their order. With
endless passes the order is of no account, so a pair that loses that game loses this one too.
"""

from collections.abc import Generator

from patience.engine.moves import DRAW, REDEAL, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.solver.clearing.best_first import find_path
from patience.solver.clearing.choice import models_for
from patience.solver.clearing.discarding import EndlessPasses
from patience.solver.clearing.tableau import Tableau
from patience.solver.proof import BATCH
from patience.solver.search import PROOF_MEMORY

from ..budget import Budget
from ..endgame import solved
from ..planning import Planning
from ..view import View

_SOLVER_EFFORT = 3000
_TRIAL_EFFORT = 600


def applies(variant: Variant) -> bool:
    return EndlessPasses in models_for(variant)


def plan(view: View, budget: Budget) -> Planning:
    guess = view.filled()
    moves = guess.moves()
    if alone := [move for move in moves if move.verb == "transfer"]:
        return alone[:1]
    if line := (yield from solved(view, budget, _SOLVER_EFFORT)):
        return line
    pairs = _best_first(guess, [move for move in moves if move.verb == "pair"])
    onward = [move for move in moves if move in (DRAW, REDEAL)]
    if not pairs:
        return onward if view.unseen else []
    if (yield from _can_be_cleared(guess, budget)):
        for move in pairs:
            if (yield from _can_be_cleared(guess.play(move), budget)):
                return [move]
        if onward and budget.spend(0):
            return onward
    return pairs[:1]


def _best_first(position: Position, pairs: list[Move]) -> list[Move]:
    """Those that take most from the tableau come first, and a card counts for more the more it covers."""
    if len(pairs) < 2:
        return pairs
    tableau = Tableau(position)
    worth = dict(zip(tableau.piles, tableau.costs, strict=True))
    return sorted(pairs, key=lambda move: -worth.get(move.source, 0) - worth.get(move.target, 0))


def _can_be_cleared(position: Position, budget: Budget) -> Generator[None, None, bool]:
    """Whether a short search finds a win, given endless passes."""
    search = find_path(EndlessPasses(position), PROOF_MEMORY)
    for _ in range(0, _TRIAL_EFFORT, BATCH):
        if not budget.spend(BATCH):
            break
        yield
        try:
            next(search)
        except StopIteration as end:
            return end.value is not None
    return False
