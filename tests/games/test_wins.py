import pytest
from support import VARIANTS, WINS, arranged, opening, played, recast, refused, win_for

import patience


@pytest.mark.parametrize("game", patience.GAMES)
def test_known_wins_replay_with_the_stated_choices(game):
    wins = [win for win in WINS if win["game"] == game]
    assert wins
    for win in wins:
        position, choices = opening(win), 0
        for move in win["line"].split():
            choices += len(position.moves())
            position = position.play(move)
        assert (position.won, choices) == (True, win["choices"]), f"deal {win['deal']}"


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_variant_registers_a_win_on_the_last_move(variant):
    win = win_for(variant)
    ending = played(opening(win), win["line"].rpartition(" ")[0])
    position = recast(ending, variant)
    assert not position.won
    assert any(position.play(move).won for move in position.moves())


def test_a_won_game_has_no_moves():
    position = arranged("game: klondike passes=3; f1: AC..KC; f2: AD..KD; f3: AH..KH; f4: AS..KS")
    assert position.won
    assert position.moves() == []
    assert refused(position, "f1-t1") == "The game is already won."
