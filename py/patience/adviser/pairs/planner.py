"""Takes the pair that frees the most, unless that would strand a card.

The tableau is in plain view, so a player knows which cards the stock holds, though not their order. With
endless passes the order is of no account, so a pair that loses that game loses this one too.
"""

from collections.abc import Generator
from random import Random

from patience.engine.moves import DRAW, REDEAL, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.solver.clearing.choice import models_for
from patience.solver.clearing.discarding import CountedPasses, EndlessPasses
from patience.solver.clearing.tableau import Tableau

from ..budget import Budget
from ..endgame import solved
from ..planning import Planning
from ..view import View
from .trials import Trials

_EFFORT = 2500
_SOLVER_EFFORT = 3000
_ONE_TRIAL = 600
_SHUFFLES = 12
_ONE_SHUFFLE = 150


def applies(variant: Variant) -> bool:
    return EndlessPasses in models_for(variant)


def plan(view: View, budget: Budget) -> Planning:
    guess = view.filled()
    moves = guess.moves()
    if alone := [move for move in moves if move.verb == "transfer"]:
        return alone[:1]
    pairs = _best_first(guess, [move for move in moves if move.verb == "pair"])
    onward = [move for move in moves if move in (DRAW, REDEAL)]
    if view.unseen and not pairs:
        return onward
    if line := (yield from solved(view, budget, _SOLVER_EFFORT)):
        return line
    trials = Trials(budget, _EFFORT)
    hope = yield from trials.wins(EndlessPasses(guess), _ONE_TRIAL)
    if hope is False or not view.unseen:
        return pairs[:1]
    last_pass = not guess.variant.redeal or guess.redeals == 0
    sound = []
    for move in pairs:
        verdict = yield from trials.wins(EndlessPasses(guess.play(move)), _ONE_TRIAL)
        if verdict or (verdict is None and (last_pass or hope is None)):
            sound.append(move)
            if not last_pass:
                return sound
    choices = sound + onward
    if len(choices) > 1:
        return [(yield from _likeliest(view, choices, trials))]
    return choices or pairs[:1]


def _best_first(position: Position, pairs: list[Move]) -> list[Move]:
    """Those that take most from the tableau come first, and a card counts for more the more it covers."""
    if len(pairs) < 2:
        return pairs
    tableau = Tableau(position)
    worth = dict(zip(tableau.piles, tableau.costs, strict=True))
    return sorted(pairs, key=lambda move: -worth.get(move.source, 0) - worth.get(move.target, 0))


def _likeliest(view: View, choices: list[Move], trials: Trials) -> Generator[None, None, Move]:
    """The move that can win with the most orders of the unseen cards, or the first of those that tie."""
    chance, wins = Random(0), dict.fromkeys(choices, 0)
    for _ in range(_SHUFFLES):
        guess, winners = view.filled(bytes(chance.sample(view.unseen, len(view.unseen)))), []
        for move in choices:
            if (yield from trials.wins(CountedPasses(guess.play(move)), _ONE_SHUFFLE)):
                winners.append(move)
        if trials.spent:
            break
        for move in winners:
            wins[move] += 1
    return max(choices, key=wins.__getitem__)
