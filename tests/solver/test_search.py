"""The solver through its public names. Every budget here is in positions."""

from dataclasses import replace
from itertools import accumulate, count, pairwise

import pytest
from support import RANKS, WINS, arranged, first_win, opening, played

import patience
from patience.engine.cards import CARDS, card_text
from patience.engine.moves import read_move
from patience.engine.rule import Goal
from patience.search.work import finished
from patience.solver.repair import repaired
from patience.solver.shorten import WinningLine


def quick_win(game):
    deals = (opening(win) for win in WINS if win["game"] == game)
    return next(
        (position, result) for position in deals if (result := patience.solve(position, positions=4000)).moves
    )


@pytest.mark.parametrize("game", patience.GAMES)
def test_a_known_win_is_found_and_its_line_is_clean(game):
    position, result = quick_win(game)
    assert result.verdict == "winnable"
    path = list(accumulate(result.moves, patience.Position.play, initial=position))
    assert path[-1].won
    assert len(set(path)) == len(path)
    for before, (one, other), after in zip(path, pairwise(result.moves), path[2:], strict=False):
        assert after not in map(before.play, before.moves()), f"{one} {other} is a detour"


def test_freecell_11982_is_proved_lost():
    assert patience.solve(patience.deal("freecell", 11982), positions=125_000)[:2] == ("lost", [])


def test_no_card_crosses_to_an_empty_foundation():
    homes = "f1: AC..KC; f2: AD..KD; f3: AH..KH; f4: AS..KS; f5:"
    downs = "; ".join(
        f"f{6 + n}: {' '.join(rank + suit for rank in RANKS[::-1])}" for n, suit in enumerate("DHS")
    )
    spaces = "; ".join(f"t{pile}:" for pile in range(2, 17))
    position = arranged(f"game: crescent; redeals: 0; {homes}; {downs}; t1: KC 2C..QC AC; {spaces}")
    assert patience.solve(position, positions=2000).verdict == "lost"


def test_a_won_position_needs_no_moves():
    win = first_win("even-up")
    assert patience.solve(played(opening(win), win["line"]))[:2] == ("winnable", [])


def test_a_search_in_slices_ends_as_one_made_at_once():
    position, at_once = quick_win("diplomat")
    search, ticks = patience.Search(position), count()
    slices = 0
    while not search.done:
        search.step(3, clock=lambda: next(ticks))
        slices += 1
    assert slices > 5
    assert search.result == at_once


def test_an_exhausted_budget_is_unknown_and_can_be_resumed():
    search = patience.Search(quick_win("congress")[0])
    assert search.step(float("inf"), 50) == ("unknown", [], 50)
    assert search.step(float("inf"), 4000).verdict == "winnable"


def test_a_cancelled_search_does_no_more():
    search = patience.Search(patience.deal("freecell", 11982))
    search.step(float("inf"), 100)
    search.cancel()
    assert search.step(float("inf")) == ("unknown", [], 100)


def test_a_proof_that_outgrows_its_memory_proves_nothing():
    search = patience.Search(patience.deal("freecell", 11982), memory=10_000)
    assert search.step(float("inf"), 20_000).verdict == "unknown"


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_senseless_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        patience.solve(patience.deal("klondike", 1), seconds)


def test_shuttling_and_detours_are_cut_from_a_line():
    homes = "f1: AC..QC; f2: AD..KD; f3: AH..JH; f4: AS..QS"
    position = arranged(f"game: freecell; {homes}; t1: QH KC; t2: KS; t3: KH; t4:; t5:; t6:; t7:; t8:")
    wandering = "t1-c1 c1-c2 t1-t2 t3-c1 c2-f1 t2-f3 c1-t3 t2-f4 t3-f3"
    line = WinningLine(position, [read_move(word) for word in wandering.split()])
    list(line.shorten())
    assert " ".join(map(str, line.moves)) == "t1-f1 t1-f3 t2-f4 t3-f3"


def moves(line):
    return [read_move(word) for word in line.split()]


def last_of_a_pyramid(apex, stock):
    """An ending without its discards, on which no move depends."""
    variant = patience.deal("pyramid", 1, passes="unlimited").variant
    given = {"t1": [apex], "s": stock.split()}
    cards = {card_text(card): card for card in CARDS}
    piles = (bytes(cards[word] for word in given.get(name, ())) for name in variant.names)
    return patience.Position(variant, tuple(piles))


def test_a_search_with_nothing_left_to_try_ends_unknown():
    golf = patience.GAMES["golf"]
    variant = replace(golf, rules=golf.rules.but(type("Heir", (Goal,), {})()), options=()).variant()
    search = patience.Search(variant.deal(1), memory=10_000)
    assert search.step(float("inf")).verdict == "unknown"
    assert search.done


def test_a_pair_is_carried_over_to_where_its_cards_now_lie():
    start = last_of_a_pyramid("5C", "2D 8D")
    assert finished(repaired(start.play("draw"), start, moves("s+t1"))) == moves("w+t1")


def test_a_card_is_not_drawn_only_to_be_paired():
    line = WinningLine(last_of_a_pyramid("5C", "2D 8D"), moves("draw w+t1"))
    list(line.shorten())
    assert line.moves == moves("s+t1")
