"""The puzzles that ship are what they claim to be, and the miner makes them again."""

from functools import reduce

import pytest

import patience
from patience.adviser.casual import tempting_moves
from patience.practice.puzzles import PUZZLES
from patience.training.puzzles import mine

GAMES = [game for game in patience.GAMES if patience.puzzles(game)]


def test_there_are_enough_and_they_are_small():
    assert {"golf", "tripeaks"} < set(GAMES)
    assert len(GAMES) >= 5
    assert sum(len(patience.puzzles(game)) for game in GAMES) >= 300
    assert PUZZLES.stat().st_size < 60_000
    assert patience.puzzles("even-up") == []
    with pytest.raises(ValueError, match="unknown game"):
        patience.puzzles("snap")


@pytest.mark.parametrize("game", GAMES)
def test_each_is_won_by_its_solution_and_by_at_most_half_of_the_first_moves(game):
    for puzzle in patience.puzzles(game):
        position = puzzle.position
        assert patience.parse(str(position)) == position
        assert reduce(patience.Position.play, puzzle.solution, position).won
        lost = [
            move
            for move in position.moves()
            if move != puzzle.solution[0]
            and patience.solve(position.play(move), positions=2500).verdict == "lost"
        ]
        assert 2 * len(lost) >= len(position.moves())
        assert tempting_moves(position)[0] in lost


@pytest.mark.parametrize("game", ["golf", "tripeaks", "pyramid", "easthaven"])
def test_mining_a_deal_again_gives_its_puzzle(game):
    puzzle = patience.puzzles(game)[0]
    assert mine(puzzle.win.variant, puzzle.number) == puzzle
