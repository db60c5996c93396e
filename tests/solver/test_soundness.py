"""A wrong verdict is the worst fault there can be. Every budget here is in positions."""

from dataclasses import dataclass, replace

import pytest
from endgames import endgame, judged_endgames, truth
from support import VARIANTS, WINS, arranged, first_win, opening, positions, records, walk
from verdicts import ROOM, verdict

import patience
from patience.engine.actions import DealOut, Draw
from patience.engine.cards import KING, rank_of
from patience.engine.dealing import Across, Deal
from patience.engine.reflexes import Fill, Reflex
from patience.engine.relations import ANY_SUIT, DOWN, EITHER_WAY, SAME_COLOUR, UP, Relation
from patience.engine.relations import Test as CardTest
from patience.engine.routes import TakeBack
from patience.engine.rule import Goal, Pack
from patience.engine.zones import ANY_CARD, Cells, Foundations, Reserve, Tableau
from patience.models import board as board_model
from patience.models import clearing, placing, safety, seating, sorting
from patience.models.board.pruning import Pruning, sound_pruning
from patience.models.board.state import Board, state_of
from patience.models.board.steps import Stepper
from patience.play.autoplay import auto_moves
from patience.play.history import Turn
from patience.solver.complete import search_board, search_plainly

ON_THE_BOARD = [variant for variant in VARIANTS if board_model.covers(variant)]
VERDICTS = records("verdicts.jsonl")


@dataclass(frozen=True)
class KingsSink(Reflex):
    """Made up: a king on top of a pile goes to its bottom. It fires though no pile has emptied."""

    slot = "kings sink"

    def apply(self, variant, piles):
        for pile in variant.tableau:
            if piles[pile] and rank_of(piles[pile][-1]) == KING:
                piles[pile] = piles[pile][-1:] + piles[pile][:-1]


def changed(game, *rules):
    game = patience.GAMES[game]
    return replace(game, rules=game.variant().rules.but(*rules), options=()).variant()


def proved(position, pruning, batches=200):
    return verdict(search_board(position, ROOM, pruning), position, batches)


def unordered(variant, state):
    """Raw piles, but for the order of cells and of like foundations, and suits that can never count again."""
    fixed, alike = [state[-1]], []
    for zone, pile in zip(variant.zones, state, strict=False):
        spent = zone.kind == "f" and zone.suit(0) is None and not variant.routes
        cards = bytes(map(rank_of, pile)) if spent else pile
        (alike if zone.kind in "cf" else fixed).append((variant.zones.index(zone), cards))
    return *fixed, *sorted(alike)


def disagreements(path):
    """The positions from which the board and the engine reach different piles."""
    variant = path[0].variant
    board = Board(variant, Pruning())
    stepper = Stepper(board)

    for position in path:
        state = state_of(position)
        steps = stepper.fills(state) or stepper.steps(state, board.homes[state[board.foundations]])
        ours = {board.after(state, step) for step in steps}
        engines = {state_of(position.play(move)) for move in position.moves()}
        tried = {unordered(variant, after) for after in (state, *ours)}
        missed = {unordered(variant, after) for after in engines} - tried
        if not position.won and (missed or ours - engines):
            yield str(position)


@pytest.mark.parametrize("variant", ON_THE_BOARD, ids=str)
def test_the_board_reaches_exactly_the_piles_that_the_engine_does(variant):
    path = [*walk(variant.deal(11), 1, 120)[::3], *walk(variant.deal(12), 2, 40)]
    if variant is variant.game.variant():
        path += positions(first_win(variant.game.id))
    assert next(disagreements(path), None) is None


@pytest.mark.parametrize("variant", [v for v in ON_THE_BOARD if not v.pairing], ids=str)
def test_positions_that_share_a_key_have_the_same_piles(variant):
    start = endgame(variant, 0, cards=14)
    variant = start.variant
    board, known = Board(variant, Pruning()), {}
    for seed in range(6):
        for state in map(state_of, walk(start, seed, 40)):
            key = board.key(state, board.homes[state[board.foundations]])
            assert known.setdefault(key, unordered(variant, state)) == unordered(variant, state)


def test_the_comparison_of_piles_catches_a_rule_that_the_board_does_not_know():
    assert any(disagreements(walk(changed("freecell", KingsSink()).deal(12), 2, 40)))


@pytest.mark.parametrize(
    "rule",
    [
        KingsSink(),
        type("Heir", (Fill,), {})("w"),
        type("Heir", (Tableau,), {})(7),
        type("Heir", (TakeBack,), {})(),
        type("Heir", (Draw,), {})(),
        type("Heir", (Goal,), {})(),
        Deal(type("Heir", (Across,), {})("t", 28)),
        Tableau(7, empty=type("Heir", (type(ANY_CARD),), {})()),
        Tableau(7, build=type("Heir", (Relation,), {})(DOWN, ANY_SUIT)),
        Tableau(7, build=Relation(CardTest("down by two", lambda under, over: over == under - 2), ANY_SUIT)),
        Pack(suits=2),
        DealOut("f", 1),
        Deal(Across("f", 4), Across("t", 28)),
        Foundations(build=Relation(EITHER_WAY, ANY_SUIT)),
        Foundations(build=Relation(UP, SAME_COLOUR)),
        Foundations(build=Relation(UP, ANY_SUIT)),  # Klondike takes cards back, so their suits matter.
        Foundations(empty=ANY_CARD),
        Foundations(sources="t"),
        Reserve(empty=ANY_CARD),
        Cells(2, sources="w"),
        Fill("c"),
    ],
    ids=lambda rule: type(rule).__name__,
)
def test_one_rule_that_no_argument_knows_switches_every_model_off(rule):
    models = (board_model, clearing, placing, safety, seating, sorting)
    assert [model for model in models if model.covers(changed("klondike"))] == [board_model, safety, seating]
    assert not any(model.covers(changed("klondike", rule)) for model in models)


def test_auto_play_calls_no_move_safe_under_a_rule_that_it_does_not_know():
    known = arranged("game: freecell; t1: 9C AH")
    unknown = replace(known, variant=changed("freecell", KingsSink()))
    assert auto_moves(Turn(known, tuple(known.moves()[:1])))
    assert not auto_moves(Turn(unknown, tuple(known.moves()[:1])))


def test_a_win_that_needs_a_made_up_reflex_is_found():
    homes = "f1: AC..TC; f2: AD..KD; f3: AH..KH; f4: AS..KS"
    known = arranged(f"game: freecell; {homes}; t1: QC KC JC; {'; '.join(f't{n}:' for n in range(2, 9))}")
    piles = (*(known[f"f{n}"] for n in range(1, 5)), known["t1"])
    game = patience.GAMES["freecell"]
    rules = [rule for rule in changed("freecell", Tableau(1)).rules if not isinstance(rule, Cells)]
    for extra, expected in ([], "lost"), ([KingsSink()], "winnable"):
        variant = replace(game, rules=type(game.rules)(*rules, *extra), options=()).variant()
        assert patience.solve(patience.Position(variant, piles), positions=500).verdict == expected


@pytest.mark.parametrize(
    "variant", [changed("beleaguered-castle", KingsSink()), changed("golf", Goal(52))], ids=["reflex", "golf"]
)
def test_made_up_games_agree_with_an_unpruned_search(variant):
    endings = [endgame(variant, seed, cards=12) for seed in range(100)]
    judged = [(position, expected) for position in endings if (expected := truth(position, 300))]
    assert {expected for _, expected in judged} == {"winnable", "lost"}
    for position, expected in judged:
        assert patience.solve(position, positions=5000).verdict == expected, position


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_search_agrees_with_an_unpruned_one(variant):
    for position, expected in judged_endgames(variant):
        assert verdict(search_plainly(position, ROOM), position) == expected, position
        assert patience.solve(position, positions=20_000).verdict == expected, position


@pytest.mark.parametrize("variant", ON_THE_BOARD, ids=str)
def test_each_pruning_agrees_with_an_unpruned_search(variant):
    for position, expected in judged_endgames(variant):
        allowed = sound_pruning(position.variant)
        names = [name for name, on in allowed._asdict().items() if on]
        alone = [Pruning(**{"like_piles": name == "whole_runs", name: True}) for name in names]
        for pruning in [*alone, allowed]:
            # Depth first, a search may wander past its budget before it finds a win.
            allowed_verdicts = {"lost"} if expected == "lost" else {"winnable", None}
            assert proved(position, pruning) in allowed_verdicts, f"{pruning}\n{position}"


@pytest.mark.parametrize("variant", [v for v in ON_THE_BOARD if sound_pruning(v).one_order], ids=str)
def test_leaving_out_other_orders_of_moves_leaves_out_no_position(variant, monkeypatch):
    key_of, keys = Board.key, []
    monkeypatch.setattr(Board, "key", lambda *arguments: keys.append(key_of(*arguments)) or keys[-1])
    spared = 0
    endings = [endgame(variant, seed, cards=25 + seed, piles=(4, 5)) for seed in range(15)]
    for position in [*endings, *map(variant.deal, range(1, 13))]:
        keys.clear()
        if proved(position, Pruning(like_piles=True), batches=30) == "lost":
            everywhere, arrivals = set(keys), len(keys)
            keys.clear()
            assert proved(position, Pruning(like_piles=True, no_detours=True, one_order=True)) == "lost"
            assert set(keys) == everywhere, position
            spared += arrivals - len(keys)
    assert spared > 0


@pytest.mark.parametrize("game", sorted({variant.game.id for variant in ON_THE_BOARD}))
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


def test_no_opening_known_to_be_lost_is_won():
    found = [patience.solve(opening(case), positions=2000).verdict for case in records("lost-five.jsonl")]
    assert "winnable" not in found


@pytest.mark.parametrize("deal", [561, 572, 665, 700])
def test_a_lost_yukon_opening_is_proved_lost(deal):
    position = patience.deal("yukon", deal)
    assert proved(position, sound_pruning(position.variant)) == "lost"
