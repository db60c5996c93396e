"""The search for games that are won by clearing the tableau, held against the engine."""

import random
from dataclasses import dataclass

import pytest
from support import RANKS, SUITS, VARIANTS, WINS, first_win, opening, positions, records

import patience
from patience.engine.actions import DealOut, DiscardFreePair, Draw
from patience.engine.relations import ANY_SUIT, EITHER_WAY, EVEN_SUM, SAME_COLOUR, Relation
from patience.engine.routes import TakeBack
from patience.engine.rule import ClearTableau, Goal, Pack
from patience.engine.variant import Variant
from patience.engine.zones import ANY_CARD, FOUNDATION, Cells, Discards, Empty, Foundations, Tableau
from patience.models import clearing
from patience.search.problem import BATCH, OutOfMemory
from patience.solver.complete import prove

GAMES = ("golf", "tripeaks", "pyramid")
CLEARING = [variant for variant in VARIANTS if variant.game.id in GAMES]
UNDECIDED = "undecided"


def searched(position, budget=200_000, memory=10**8):
    """A winning line, None for lost, or UNDECIDED."""
    run = prove(position, memory)
    try:
        for _ in range(budget // BATCH):
            next(run)
    except StopIteration as end:
        return end.value
    return UNDECIDED


def wins(position, line):
    for move in line:
        position = position.play(move)
    return position.won


def winnable(start):
    """By trying every legal move. Only a foundation's top card can matter, and not even that of discards."""
    (home,), kept = start.variant.foundations, 0 if start.variant.pairing else 1
    seen, stack = set(), [start]
    while stack:
        position = stack.pop()
        if position.won:
            return True
        piles = position.piles
        key = piles[:home], piles[home][::-1][:kept], piles[home + 1 :], position.redeals
        if key not in seen:
            seen.add(key)
            stack += map(position.play, position.moves())
    return False


def endgame(variant, chance):
    """A few cards scattered as they might be pasted, with gaps that play could not leave."""
    if variant.pairing:
        suits = {rank: chance.sample(SUITS, 4) for rank in RANKS}
        groups = [
            [low + one, high + other]
            for low, high in zip("A23", "QJT", strict=True)
            for one, other in zip(suits[low], suits[high], strict=True)
        ]
        groups += [["K" + suit] for suit in SUITS]
        chance.shuffle(groups)
        size = chance.randint(4, 9)
        cards = [card for group in groups[:size] for card in group]
        gone = [card for group in groups[size:] for card in group]
        gone += [rank + suit for pair in ("49", "58", "67") for suit in SUITS for rank in pair]
        chance.shuffle(cards)
        count = chance.randint(3, min(len(cards), 8))
        places = chance.sample(range(1, chance.choice([count, 10]) + 1), count)
    else:
        cards = [rank + suit for rank in "JQKA234" for suit in SUITS]
        chance.shuffle(cards)
        size, count = chance.randint(8, 13), chance.randint(4, 7)
        gone = [rank + suit for rank in "56789T" for suit in SUITS] + cards[size:]
        cards = cards[:size]
        if variant.overlap:
            places = chance.sample([1, 2, 4, 5, 6, 10, 11, 12, 13, 19, 20], count)
        else:
            places = chance.choices(range(1, 5), k=count)
    piles = {name: [] for name in variant.names} | {"f1": gone}
    for place in places:
        piles[f"t{place}"].append(cards.pop())
    drawn = chance.randint(0, len(cards)) if variant.pairing else 0
    piles["s"] = cards[drawn:]
    if drawn:
        piles["w"] = cards[:drawn]
    lines = [f"game: {variant}", *(f"{name}: {' '.join(pile)}" for name, pile in piles.items())]
    if variant.redeals:
        lines.append(f"redeals: {chance.randint(0, variant.redeals)}")
    return patience.parse("\n".join(lines))


def test_it_covers_the_clearing_games_alone():
    assert [variant for variant in VARIANTS if clearing.covers(variant)] == [
        *CLEARING,
        patience.GAMES["black-hole"].variant(),
    ]


@dataclass(frozen=True)
class UnheardOfGoal(ClearTableau):
    pass


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("golf", UnheardOfGoal()),
        ("golf", Goal()),
        ("golf", Pack(copies=2)),
        ("golf", Cells(1)),
        ("golf", TakeBack()),
        ("golf", Tableau(7)),
        ("golf", DealOut("t", 1)),
        ("golf", Foundations(1, build=Relation(EITHER_WAY, SAME_COLOUR), empty=ANY_CARD)),
        ("golf", Foundations(2, build=Relation(EITHER_WAY, ANY_SUIT), empty=ANY_CARD)),
        ("pyramid", Draw(3)),
        ("pyramid", DealOut(FOUNDATION, 1)),
        ("pyramid", Discards(empty=Empty(1))),
        ("pyramid", DiscardFreePair(Relation(EVEN_SUM, ANY_SUIT))),
    ],
)
def test_it_declines_rules_that_its_arguments_do_not_cover(game, rule):
    usual = patience.deal(game, 1).variant
    assert clearing.covers(Variant(usual.game, usual.options, usual.rules))
    assert not clearing.covers(Variant(usual.game, usual.options, usual.rules.but(rule)))


@pytest.mark.parametrize("variant", CLEARING, ids=str)
def test_verdicts_equal_those_of_a_search_with_no_pruning(variant):
    chance, verdicts = random.Random(str(variant)), []
    for _ in range(150):
        position = endgame(variant, chance)
        line = searched(position)
        verdicts.append(line is not None)
        assert wins(position, line) if winnable(position) else line is None, str(position)
    assert min(verdicts.count(True), verdicts.count(False)) >= 15


@pytest.mark.parametrize("game", GAMES)
def test_no_position_along_a_known_win_is_called_lost(game):
    for win in [win for win in WINS if win["game"] == game][:4]:
        for position in positions(win):
            assert searched(position, 300) is not None, str(position)


@pytest.mark.parametrize("game", GAMES)
def test_known_wins_are_found(game):
    for win in [win for win in WINS if win["game"] == game][:8]:
        assert patience.solve(opening(win), positions=50_000).verdict == "winnable"


@pytest.mark.parametrize("game", GAMES)
def test_known_losses_are_proved_or_left_undecided(game):
    losses = [loss for loss in records("lost-five.jsonl") if loss["game"] == game]
    verdicts = {patience.solve(opening(loss), positions=4000).verdict for loss in losses}
    assert verdicts - {"unknown"} == {"lost"}


@pytest.mark.parametrize("variant", CLEARING, ids=str)
def test_a_line_draws_only_when_its_next_play_needs_it(variant):
    deals = (variant.deal(number) for number in range(1, 30))
    position, line = next((deal, line) for deal in deals if isinstance(line := searched(deal, 3000), list))
    for index, move in enumerate(line):
        if move.verb in ("draw", "redeal"):
            play = next(later for later in line[index:] if later.verb not in ("draw", "redeal"))
            assert not {play.source, play.target}.isdisjoint("sw") or play not in position.moves()
        position = position.play(move)


def test_an_empty_foundation_takes_any_card():
    cards = [rank + suit for rank in RANKS for suit in SUITS]
    piles = "\n".join(f"t{number}:" for number in range(2, 8))
    position = patience.parse(f"game: golf\ns: {' '.join(cards[1:])}\nf1:\nt1: {cards[0]}\n{piles}")
    assert list(map(str, searched(position))) == ["t1-f1"]


def test_a_search_that_fills_its_memory_gives_no_verdict():
    with pytest.raises(OutOfMemory):
        searched(opening(first_win("golf")), memory=1000)
