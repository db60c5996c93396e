"""What holds in every position of every variant."""

import copy
import pickle
from functools import cache
from itertools import combinations_with_replacement

import pytest
from support import VARIANTS, cards, opening, piles, recast, walk, win_for

import patience
from patience import Move

pytestmark = pytest.mark.parametrize("variant", VARIANTS, ids=str)


@cache
def positions(variant):
    """Random play from the deal, and from late in a known win, where spaces and full foundations are."""
    win = win_for(variant)
    position, line = opening(win), win["line"].split()
    found = walk(variant.deal(2), seed=1, steps=60)
    for count, move in enumerate(line):
        if count in (len(line) // 2, len(line) * 7 // 8):
            found += walk(recast(position, variant), seed=count, steps=20)
        position = position.play(move)
    return found


def conceivable_moves(position):
    sizes = {name: len(pile.split()) for name, pile in piles(position).items()} | {"t99": 0}
    yield from (Move("draw"), Move("redeal"))
    yield from (Move("pair", place=place) for place in range(sizes["t1"] + 2))
    yield from (Move("pair", *names) for names in combinations_with_replacement(sizes, 2))
    for source, size in sizes.items():
        # Every lift from the tableau; from elsewhere, enough to show that only one card comes.
        for count in range(1, size + 2 if source.startswith("t") else 4):
            yield from (Move("transfer", source, target, count) for target in sizes)


def accepts(position, move):
    try:
        position.play(move)
    except patience.IllegalMove:
        return False
    return True


def test_no_card_is_lost_or_doubled(variant):
    pack = sorted(cards(variant.deal(1)))
    ranks = variant.pack.highest - bool(variant.pack.aside)
    assert len(pack) == ranks * 4 * variant.pack.copies
    assert len(set(pack)) == ranks * variant.pack.suits
    for position in positions(variant):
        assert sorted(cards(position)) == pack


def test_the_moves_generated_are_exactly_the_moves_accepted(variant):
    for position in positions(variant)[::-7]:
        accepted = [move for move in conceivable_moves(position) if accepts(position, move)]
        assert sorted(position.moves()) == sorted(accepted), str(position)
        assert position.stuck == (not accepted and not position.won)


def test_text_round_trips(variant):
    for position in positions(variant)[::2]:
        assert patience.parse(str(position)) == position


def test_a_move_and_its_notation_are_interchangeable(variant):
    for position in positions(variant)[::10]:
        for move in position.moves():
            assert position.play(str(move)) == position.play(move)


def test_playing_leaves_the_old_position_as_it_was(variant):
    position = variant.deal(2)
    before = str(position)
    assert len(walk(position, seed=1, steps=20)) > 1
    assert str(position) == before
    with pytest.raises(AttributeError):
        position.piles = ()


def test_positions_are_equal_and_hash_alike_exactly_when_their_text_is(variant):
    twice = positions(variant) + walk(variant.deal(2), seed=1, steps=60)
    assert len(set(twice)) == len(set(map(str, twice))) < len(twice)


def test_positions_survive_pickling_and_copying(variant):
    position = positions(variant)[-1]
    assert pickle.loads(pickle.dumps(position)) == position
    assert copy.deepcopy(position) == position
