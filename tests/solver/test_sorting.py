"""The sorting model and its beam search. Every budget here is in pauses, which stand for positions."""

from dataclasses import dataclass, replace

import pytest
from support import WINS, arranged, opening, played, positions, walk

import patience
from patience.engine.actions import DealOut
from patience.engine.cards import FACE_DOWN, is_face_down
from patience.engine.dealing import Across, Deal
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.routes import Groups
from patience.engine.rule import Rules
from patience.engine.zones import TABLEAU, Stock, SuitFoundations, Tableau
from patience.games.vocabulary import A_KING, DOWN_IN_SUIT
from patience.models.sorting import covers
from patience.models.sorting.costs import SORTING
from patience.models.sorting.steps import DRAWING, Mover
from patience.solver.fast import search_sorting

GAMES = [("spider", {}), ("spider", {"suits": "2"}), ("spider", {"suits": "4"}), ("yukon", {})]
each_game = pytest.mark.parametrize(("game", "options"), GAMES)


def known_wins(game, options):
    return [win for win in WINS if win["game"] == game and win.get("options", {}) == options]


def wins(position, pauses=200):
    """Whether a line is found in time. One that the engine does not play to a win fails the test."""
    run = search_sorting(position)
    try:
        for _ in range(pauses):
            next(run)
    except StopIteration as end:
        line = " ".join(map(str, end.value))
    else:
        return False
    assert played(position, line).won
    return True


def variant_with(rules):
    return next(iter(replace(patience.GAMES["yukon"], rules=rules).variants()))


@each_game
def test_a_win_is_found_from_an_opening_and_from_later_on(game, options):
    paths = [positions(win) for win in known_wins(game, options)[:5]]
    assert covers(paths[0][0].variant)
    assert any(wins(path[0]) for path in paths)
    assert all(wins(path[len(path) * 3 // 4]) for path in paths[:2])


@pytest.mark.parametrize("game", ["spider", "yukon"])
def test_solve_finds_the_same_short_line_every_time(game):
    start = opening(known_wins(game, {})[0])
    first, second = (patience.solve(start, positions=50_000) for _ in range(2))
    assert first == second
    assert 0 < len(first.moves) < 3 * start.variant.goal


@each_game
def test_every_step_is_legal_and_costs_what_was_offered(game, options):
    path = positions(known_wins(game, options)[0])
    variant = path[0].variant
    mover, first = Mover(variant, SORTING.of(variant)), variant.tableau[0]
    for position in path[:-1:4] + walk(path[len(path) // 2], seed=1, steps=10):
        before = mover.cost(position.piles)
        choices = [(before + change, [step]) for change, _, step in mover.offers(position.piles)]
        if mover.stock(position.piles):
            choices.append(mover.draw(position.piles))
        for cost, steps in choices:
            piles, reached = position.piles, position
            for step in steps:
                reached = played(reached, " ".join(map(str, mover.to_moves(piles, [step]))))
                piles = mover.after(piles, step)
            assert piles[first:] == reached.piles[first:]
            assert cost == mover.cost(reached.piles)


@pytest.mark.parametrize(("spaces", "carried"), [("t3:; t4:; t5:", True), ("t3:; t4:", False)])
def test_eight_runs_are_carried_through_three_spaces_but_not_two(spaces, carried):
    position = arranged(f"game: spider suits=4; t1: 9S 8H 7S 6H 5S 4H 3S 2H; t2: TC; {spaces}")
    variant = position.variant
    step = (variant.index["t1"], variant.index["t2"], 8)
    mover = Mover(variant, SORTING.of(variant))
    offers = mover.offers(position.piles)
    assert (step in [offered for _, _, offered in offers]) == carried
    if carried:
        after = played(position, " ".join(map(str, mover.to_moves(position.piles, [step]))))
        assert after["t2"] == position["t2"] + position["t1"]


def test_spaces_are_filled_before_a_draw_even_if_that_splits_a_run():
    position = arranged("game: spider; t1: 9S 8S 7S; t2:; t3:")
    variant = position.variant
    _, steps = Mover(variant, SORTING.of(variant)).draw(position.piles)
    t1, t2, t3 = variant.tableau[:3]
    assert steps == [(t1, t2, 1), (t1, t3, 1), DRAWING]


def test_the_prices_of_spider_steps_do_not_depend_on_face_down_cards():
    path = positions(known_wins("spider", {"suits": "4"})[0])
    mover, blank = Mover(path[0].variant, SORTING.of(path[0].variant)), 2 * FACE_DOWN - 1
    for position in path[:100:5]:
        blanked = tuple(bytes(blank if is_face_down(c) else c for c in pile) for pile in position.piles)
        offers = mover.offers(blanked)
        assert offers == mover.offers(position.piles)
        for _, _, step in offers:
            later = mover.after(blanked, step)
            assert all(later[source][-count] < 52 for _, _, (source, _, count) in mover.offers(later))


def test_a_position_with_no_move_still_pauses():
    homes = "f2: AD..KD; f3: AH..KH; f4: AS..KS"
    position = arranged(f"game: yukon; {homes}; t1: KC AC..QC; t2:; t3:; t4:; t5:; t6:; t7:")
    assert not wins(position, pauses=3)


def test_a_game_of_groups_and_whole_suits_is_won():
    variant = variant_with(
        Rules(
            Deal(Across(TABLEAU, 49)),
            SuitFoundations(4),
            RemoveWholeSuits(),
            Tableau(7, build=DOWN_IN_SUIT, empty=A_KING),
            Groups(),
            Stock(),
            DealOut(TABLEAU, 3),
        )
    )
    assert covers(variant)
    assert any(wins(variant.deal(number), pauses=100) for number in range(1, 6))


def test_a_game_with_a_rule_that_the_beam_has_never_met_is_left_alone():
    @dataclass(frozen=True)
    class SmallGroups(Groups):
        def length(self, variant, pile):
            return min(super().length(variant, pile), 3)

    assert not covers(variant_with(patience.GAMES["yukon"].rules.but(SmallGroups())))
    assert not covers(patience.deal("klondike", 1).variant)
