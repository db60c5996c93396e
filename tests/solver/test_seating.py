"""The search that forgets which card lies on which seat. Every budget here is in pauses."""

from dataclasses import replace

import pytest
from endgames import endgame
from support import VARIANTS, WINS, arranged, positions
from verdicts import ROOM, verdict

import patience
from patience.engine.zones import Cells, Tableau
from patience.models import seating
from patience.models.board.pruning import Pruning
from patience.search.problem import OutOfMemory
from patience.solver.complete import search_board, search_seating

MODELLED = [variant for variant in VARIANTS if seating.covers(variant)]
GAMES = sorted({variant.game.id for variant in MODELLED})


def seated(position, pauses=400):
    assert seating.covers(position.variant)
    return verdict(search_seating(position, ROOM), position, pauses)


def test_it_covers_the_klondikes_with_a_waste_and_the_canfields():
    assert set(GAMES) >= {"klondike", "klondike-by-threes", "agnes", "canfield", "chameleon"}
    assert not {"easthaven", "whitehead", "thumb-and-pouch", "freecell", "emperor"} & set(GAMES)


@pytest.mark.parametrize("rule", [Cells(1), type("Heir", (Tableau,), {})(7)], ids=["cell", "subclass"])
def test_a_rule_that_it_has_never_met_rules_it_out(rule):
    game = patience.GAMES["klondike"]
    assert not seating.covers(replace(game, rules=game.variant().rules.but(rule), options=()).variant())


@pytest.mark.parametrize("variant", MODELLED, ids=str)
def test_it_agrees_with_an_unpruned_search(variant):
    endings = [endgame(variant, seed, cards=9 + seed % 8) for seed in range(100, 160)]
    judged = [
        (position, verdict(search_board(position, ROOM, Pruning()), position, 20)) for position in endings
    ]
    assert {"winnable", "lost"} <= {expected for _, expected in judged}
    for position, expected in judged:
        assert expected in (None, seated(position)), position


@pytest.mark.parametrize("variant", MODELLED, ids=str)
def test_it_agrees_with_the_general_search_on_larger_endings(variant):
    endings = [endgame(variant, seed, cards=20 + seed % 3 * 6) for seed in range(24)]
    judged = [(each, verdict(search_board(each, ROOM), each, 30)) for each in endings]
    assert any(expected for _, expected in judged)
    for position, expected in judged:
        assert expected in (None, seated(position)), position


@pytest.mark.parametrize("game", GAMES)
def test_no_position_along_a_known_win_is_called_lost(game):
    for win in [win for win in WINS if win["game"] == game][:4]:
        for position in positions(win)[:-1:9]:
            assert seated(position, pauses=12) != "lost", position


@pytest.mark.parametrize(
    ("piles", "lost"),
    [
        ("t6: [2H] [TS] [TC] 9H", True),
        ("t6: [2H] [TS] 9H; t7: [TC] [JC] TD", False),
        ("t6: [2H] [TS] [JS] [3D] 9H; t7: [TC] [JC] TD", True),
        ("t6: [2D] [TS] [TC] 9H", False),
    ],
    ids=["one card", "one way out", "two cards, each on the other's way out", "it can go home"],
)
def test_cards_that_lie_on_every_way_out_are_a_loss_seen_at_once(piles, lost):
    position = arranged(f"game: klondike passes=unlimited; {piles}")
    assert (seated(position, pauses=1) == "lost") == lost


def test_it_gives_up_rather_than_outgrow_its_memory():
    with pytest.raises(OutOfMemory):
        list(search_seating(patience.deal("chameleon", 1), 20_000))


@pytest.mark.parametrize(("game", "deal"), [("klondike", 5021), ("agnes", 5000), ("chameleon", 5005)])
def test_a_win_is_still_found_when_the_game_refuses_the_models_first_line(game, deal):
    assert seated(patience.deal(game, deal), pauses=1500) == "winnable"
