"""Mines puzzles from ordinary play, and proves them."""

from collections.abc import Iterator
from itertools import accumulate
from math import log2

from patience.adviser.advice import advise
from patience.adviser.casual import casual_game, tempting_moves
from patience.deals.proved import Proved
from patience.engine.cards import count_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, STOCK, WASTE
from patience.models import safety
from patience.practice.puzzles import Puzzle
from patience.solver import solve

MOST_SQUARED = 12
"""Cards in the stock and the waste, which the page lays out in a row."""

_OPENING, _GLANCE, _PROOF = 1_500, 400, 2_500
"""The solver's positions to win a deal, to find a puzzle's win, and to decide each of its first moves."""
_FEWEST_CHOICES, _MOST_CHOICES = 4, 24
_MOST_LEFT = 52
"""Cards still to go home, which also bounds the wait for a proof."""
_CASUAL_TRIES = 3
_MOST_UNDOING, _TRIED_IN_A_GAME = 8, 4


def mine(variant: Variant, number: int) -> Puzzle | None:
    """One of the deal's traps. Deals take turns to give an early one and a late one."""
    traps = [(line, position) for line, position in _undoing(variant.deal(number), number) if _fits(position)]
    for line, position in traps[:: 1 if number % 2 else -1][:_TRIED_IN_A_GAME]:
        if line and (found := _proved(position)):
            rating, solution = found
            return Puzzle(rating, len(line), Proved.of(variant, number, None, [*line, *solution]))
    return None


def _undoing(position: Position, seed: int) -> Iterator[tuple[list[Move], Position]]:
    """Plays as the casual player who, on losing, goes back to the last win and finds the next gain.

    Gives each position gone back to, with the moves that lead there.
    """
    line, win = list[Move](), solve(position, positions=_OPENING).moves
    for attempt in range(_MOST_UNDOING if win else 0):
        game = list(casual_game(position, seed + attempt))
        path, winnable, lost = [position, *(after for _, after in game)], 0, len(game) + 1
        if path[-1].won:
            return
        while lost - winnable > 1:
            turn = (winnable + lost) // 2
            if found := solve(path[turn], positions=_GLANCE).moves:
                winnable, win = turn, found
            else:
                lost = turn
        line, position = line + [move for move, _ in game[:winnable]], path[winnable]
        if winnable < len(game):
            yield line, position
        progress = position.progress
        while position.progress == progress:
            line, position, win = [*line, win[0]], position.play(win[0]), win[1:]
        if position.won:
            return


def _fits(position: Position) -> bool:
    variant = position.variant
    squared = sum(len(position.piles[pile]) for kind in (STOCK, WASTE) for pile in variant.piles_of(kind))
    return squared <= MOST_SQUARED and variant.goal - position.progress <= _MOST_LEFT


def _proved(position: Position) -> tuple[int, list[Move]] | None:
    """A rating and a solution, if at most half of the moves win and no tempting one does."""
    tempting = tempting_moves(position)[:1]
    if not tempting or not (solution := solve(position, positions=_GLANCE).moves):
        return None
    if not _FEWEST_CHOICES <= (choices := _choices(position, solution)) <= _MOST_CHOICES:
        return None
    tempting += [next(casual_game(position, seed), tempting)[0] for seed in range(_CASUAL_TRIES)]
    if any(map(count_face_down, position.piles)):  # The adviser, too, must be taken in.
        tempting += advise(position).moves[:1]
    moves, winners = position.moves(), 0
    for move in dict.fromkeys([*tempting, *moves]):
        verdict = solve(position.play(move), positions=_PROOF).verdict
        winners += verdict == "winnable"
        if verdict == "unknown" or (winners and move in tempting) or 2 * winners > len(moves):
            return None
    difficulty = 18 * choices + 110 * _traps(position, solution) + 70 * log2(len(moves) / winners)
    return round((500 + difficulty) / 10) * 10, solution


def _choices(position: Position, solution: list[Move]) -> int:
    """How much the player must think about. In a building game, half of the moves follow from the others,
    and sending cards home is routine."""
    if not safety.covers(position.variant):
        return len(solution)
    return sum(not move.target.startswith(FOUNDATION) for move in solution) // 2


def _traps(position: Position, solution: list[Move]) -> int:
    """How often on the way the most tempting move loses."""
    path = accumulate(solution, Position.play, initial=position)
    return sum(
        tempting != move and solve(here.play(tempting), positions=_GLANCE).verdict == "lost"
        for here, move in zip(path, solution, strict=False)
        for tempting in tempting_moves(here)[:1]
    )
