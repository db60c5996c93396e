"""Takes the pair that frees the most, unless that would strand a card.

The tableau is in plain view, so a player knows which cards the stock holds, though not their order. With
endless passes the order is of no account, so a pair that loses that game loses this one too.
"""

from itertools import islice

from patience.engine.moves import DRAW, REDEAL, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.models.clearing import models_for
from patience.models.clearing.discarding import EndlessPasses
from patience.models.clearing.tableau import Tableau
from patience.search.best_first import best_first
from patience.search.work import Work

from .budget import Budget
from .view import View

_EFFORT = 600


def covers(variant: Variant) -> bool:
    return EndlessPasses in models_for(variant)


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    guess = view.filled()
    moves = guess.moves()
    if alone := [move for move in moves if move.verb == "transfer"]:
        return alone[:1]
    pairs = _by_worth(guess, [move for move in moves if move.verb == "pair"])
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


def _by_worth(position: Position, pairs: list[Move]) -> list[Move]:
    """Those that take most from the tableau come first, and a card counts for more the more it covers."""
    tableau = Tableau(position)
    worth = dict(zip(tableau.piles, tableau.costs, strict=True))
    return sorted(pairs, key=lambda move: -worth.get(move.source, 0) - worth.get(move.target, 0))


def _can_be_cleared(position: Position, budget: Budget) -> Work[bool]:
    """Whether a short search finds a win, given endless passes."""
    problem = EndlessPasses(position)
    nodes = best_first(problem)
    for node in islice(filter(None, nodes), _EFFORT):
        if problem.is_goal(node):
            return True
        if not (yield from budget.tick(pause=50)):
            break
    return False
