"""A wrong verdict is the worst fault there can be. Every budget here is in positions."""

import pytest
from endgames import endgame, truth
from support import VARIANTS, WINS, played, positions, records, walk

import patience
from patience.solver.board import Board, state_of
from patience.solver.proof import prove
from patience.solver.pruning import Pruning, sound_pruning
from patience.solver.steps import Stepper

VERDICTS = records("verdicts.jsonl")


def proved(position, pruning, batches=200):
    search = prove(position, pruning, 10**9)
    try:
        for _ in range(batches):
            next(search)
    except StopIteration as end:
        line = end.value
    else:
        return None
    assert line is None or played(position, " ".join(map(str, line))).won
    return "lost" if line is None else "winnable"


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_solver_reaches_exactly_the_positions_that_the_engine_does(variant):
    board = Board(variant, Pruning(like_piles=True))
    stepper = Stepper(board)

    def key(state):
        return board.key(state, board.homes[state[board.foundations]])

    for position in [*walk(variant.deal(11), 1, 120)[::3], *walk(variant.deal(12), 2, 40)]:
        state = state_of(position)
        steps = stepper.fills(state) or stepper.steps(state, board.homes[state[board.foundations]])
        ours = {key(board.after(state, step)) for step in steps}
        engines = {key(state_of(position.play(move))) for move in position.moves()}
        assert ours - {key(state)} == engines - {key(state)}


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_each_pruning_agrees_with_an_unpruned_search(variant):
    allowed = sound_pruning(variant)
    prunings = [
        Pruning(**{"like_piles": name == "whole_runs", name: True})
        for name, on in allowed._asdict().items()
        if on
    ]
    judged = 0
    for seed in range(16):
        position = endgame(variant, seed, cards=8 + seed % 4 * 2)
        if expected := truth(position, 400):
            judged += 1
            for pruning in [*prunings, allowed]:
                assert proved(position, pruning) in (expected, None), f"{pruning}\n{position}"
            assert patience.solve(position, positions=5000).verdict == expected
    assert judged >= 4


@pytest.mark.parametrize("game", patience.GAMES)
def test_no_position_along_a_known_win_is_called_lost(game):
    for win in [win for win in WINS if win["game"] == game][:3]:
        for position in positions(win)[:-1:7]:
            assert proved(position, sound_pruning(position.variant), batches=8) != "lost", position


def test_no_verdict_contradicts_the_independent_solver():
    found = [
        (case["verdict"], patience.solve(patience.parse(case["position"]), positions=1500).verdict)
        for case in VERDICTS
    ]
    assert [pair for pair in found if pair[1] not in (pair[0], "unknown")] == []
    assert found.count(("lost", "lost")) >= 10
    assert found.count(("winnable", "winnable")) >= 50
