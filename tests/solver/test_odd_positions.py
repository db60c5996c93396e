"""The reader accepts positions that no deal could lead to, and no search may assume otherwise."""

import random
from contextlib import suppress
from functools import cache
from itertools import count, islice

import pytest
from endgames import endgame, truth
from support import DATA, played
from verdicts import ROOM, verdict

import patience
from patience.engine.cards import ALL_DOWN, ALL_UP
from patience.engine.validation import sound_position
from patience.models import plain
from patience.solver.complete import COMPLETE

EACH = 12
"""Positions of each game, shared among its variants."""


def move_cards(variant, piles, chance):
    """From the top of any pile to any depth of another, which fills stocks and empties spaces."""
    source = chance.choice([pile for pile, cards in enumerate(piles) if cards])
    size = chance.choice([1, 1, 2, 3, len(piles[source])])
    piles[source], cards = piles[source][:-size], piles[source][-size:]
    target = chance.choice([pile for pile in range(len(piles)) if pile not in variant.foundations])
    depth = chance.randint(0, len(piles[target]))
    piles[target] = (piles[target][:depth] + cards + piles[target][depth:]).translate(ALL_UP)


def turn_cards(variant, piles, chance):
    pile = chance.choice([pile for pile, cards in enumerate(piles) if cards])
    depth = chance.randint(0, len(piles[pile]))
    piles[pile] = piles[pile][:depth].translate(ALL_DOWN) + piles[pile][depth:].translate(ALL_UP)


def unbuild(variant, piles, chance):
    """Empties one foundation or all, and so takes away any base. The cards can go straight back."""
    homes = (
        variant.foundations
        if chance.random() < 0.6
        else chance.sample(variant.foundations, bool(variant.foundations))
    )
    target = chance.choice([pile for pile in range(len(piles)) if pile not in variant.foundations])
    for home in homes:
        piles[target], piles[home] = piles[target] + piles[home][::-1], b""


def swap_piles(variant, piles, chance):
    one, other = chance.sample(range(len(piles)), 2)
    piles[one], piles[other] = piles[other].translate(ALL_UP), piles[one].translate(ALL_UP)


def mutants(variant):
    for seed in count():
        chance, start = random.Random(f"{variant} {seed}"), endgame(variant, seed, cards=6 + seed % 8)
        piles = list(start.piles)
        for mutate in chance.choices([move_cards, turn_cards, unbuild, swap_piles], k=chance.randint(1, 3)):
            mutate(start.variant, piles, chance)
        with suppress(patience.ParseError):
            if (mutant := sound_position(start.variant, piles, start.redeals, {})) != start:
                yield mutant


@cache
def judged(variant):
    found = ((position, truth(position, 120)) for position in mutants(variant) if not position.won)
    return list(islice((pair for pair in found if pair[1]), EACH // len(variant.game.variants())))


def complete_searches(position):
    """Each by itself, since a fast search that wins first would hide a false proof."""
    searches = (
        search
        for covers, search in COMPLETE.items()
        if covers is not plain.covers and covers(position.variant)
    )
    return (search(position, ROOM) for search in searches)


@pytest.mark.parametrize("game", patience.GAMES)
def test_verdicts_agree_with_an_unpruned_search(game):
    for variant in patience.GAMES[game].variants():
        for position, expected in judged(variant):
            assert patience.solve(position, positions=20_000).verdict == expected, str(position)
            for search in complete_searches(position):
                assert verdict(search, position, 20) in (expected, None), str(position)


@pytest.mark.parametrize("game", patience.GAMES)
def test_advice_is_legal(game):
    for position, _ in judged(patience.GAMES[game].variant()):
        played(position, " ".join(map(str, patience.advise(position, positions=100).moves)))


def test_a_canfield_with_no_base_is_won_by_choosing_one():
    position = patience.parse((DATA / "pasted" / "no-base.txt").read_bytes())
    result = patience.solve(position, positions=50_000)
    assert result.verdict == "winnable"
    assert played(position, " ".join(map(str, result.moves))).won
