"""The quick proofs of a loss: a card that stays buried, and a waste that is too deep to play out."""

from dataclasses import replace

import pytest
from endgames import endgame
from support import WINS, positions, walk
from verdicts import ROOM, verdict

import patience
from patience.engine.actions import Draw
from patience.engine.relations import ALTERNATE_COLOURS, DOWN_WRAPPING, Relation
from patience.engine.routes import TakeBack
from patience.engine.zones import Cells, Tableau
from patience.models.board import burial
from patience.models.board.burial import Burial
from patience.models.board.pruning import Pruning
from patience.models.seating import unwinding
from patience.models.seating.model import Model
from patience.models.seating.unwinding import Unwinding
from patience.solver.complete import search_board


def is_buried(position):
    return Burial(position.variant).is_lost(position.piles)


def is_too_late(position):
    model = Model(position)
    return Unwinding(model).too_late(model.start)


TESTS = {"easthaven": is_buried, "chameleon": is_too_late}


@pytest.mark.parametrize("game", TESTS)
def test_no_position_along_a_known_win_is_called_lost(game):
    paths = [positions(win) for win in WINS if win["game"] == game]
    assert not [str(each) for path in paths for each in path[::3] if TESTS[game](each)]


def unpruned(endings):
    return [verdict(search_board(ending, ROOM, Pruning()), ending, 20) for ending in endings]


@pytest.mark.parametrize("variant", patience.GAMES["easthaven"].variants(), ids=str)
def test_an_unpruned_search_wins_no_ending_with_a_buried_card(variant):
    endings = [endgame(variant, seed, 12 + seed % 3 * 4) for seed in range(150)]
    found = unpruned(filter(is_buried, endings))
    assert "winnable" not in found
    assert found.count("lost") >= 10


def test_an_unpruned_search_wins_no_ending_whose_waste_is_too_deep():
    """Each is a known win, played on at random from some point."""
    paths = [positions(win) for win in WINS if win["game"] == "chameleon"]
    endings = [walk(each, 0, 25)[-1] for path in paths for each in path[20:90:5]]
    found = unpruned(filter(is_too_late, endings))
    assert "winnable" not in found
    assert found.count("lost") >= 10


def test_what_is_worked_out_at_the_deal_lets_a_whole_known_win_through():
    for win in [win for win in WINS if win["game"] == "chameleon"]:
        opening, *rest = positions(win)
        at_the_deal = Unwinding(Model(opening))
        assert not any(at_the_deal.too_late(Model(later).start) for later in rest)


@pytest.mark.parametrize(
    ("game", "deal"),
    [("easthaven", 5028), ("easthaven", 5031), ("chameleon", 5022), ("chameleon", 5023), ("chameleon", 5027)],
)
def test_an_opening_that_takes_a_plain_search_very_long_is_lost_at_once(game, deal):
    assert patience.solve(patience.deal(game, deal), positions=500).verdict == "lost"


def test_drawing_the_whole_stock_is_seen_to_lose():
    position = patience.deal("chameleon", next(win["deal"] for win in WINS if win["game"] == "chameleon"))
    assert not is_too_late(position)
    while position["s"]:
        position = position.play("draw")
    assert all(map(is_too_late, walk(position, 0, 2)))


@pytest.mark.parametrize(
    ("game", "covers", "rule"),
    [
        ("easthaven", burial.covers, Cells(1)),
        ("easthaven", burial.covers, TakeBack()),
        ("easthaven", burial.covers, Tableau(8)),
        ("chameleon", unwinding.covers, Draw(3)),
        ("chameleon", unwinding.covers, Tableau(3, build=Relation(DOWN_WRAPPING, ALTERNATE_COLOURS))),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_rule_that_the_argument_leaves_out_switches_it_off(game, covers, rule):
    game = patience.GAMES[game]
    assert covers(game.variant())
    assert not covers(replace(game, rules=game.variant().rules.but(rule), options=()).variant())
