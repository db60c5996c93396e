"""What holds of the advice in every game. Every budget here is in positions."""

import random

import pytest
from support import VARIANTS, arranged, played, walk

import patience
from patience.adviser.view import HIDDEN_BLANK, view_of
from patience.engine.cards import face_up, is_face_down

each_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)
LITTLE = 60


def unseen_places(path):
    """The places of the last position's cards that were never face up, worked out without the adviser."""
    position, variant = path[-1], path[-1].variant
    down = [
        (pile, height)
        for pile, cards in enumerate(position.piles)
        for height, card in enumerate(cards)
        if is_face_down(card)
    ]
    redealt = "w" in variant.index and any(not earlier["s"] for earlier in path[:-1])
    return [place for place in down if not (redealt and variant.names[place[0]] == "s")]


def reshuffled(path, chance):
    """The same game as far as the player can tell."""
    places = unseen_places(path)
    cards = [path[-1].piles[pile][height] for pile, height in places]
    chance.shuffle(cards)

    def recast(position):
        piles = [bytearray(pile) for pile in position.piles]
        for (pile, height), card in zip(places, cards, strict=True):
            if height < len(piles[pile]) and is_face_down(piles[pile][height]):
                piles[pile][height] = card
        return patience.Position(position.variant, tuple(map(bytes, piles)), position.redeals)

    return list(map(recast, path))


@each_variant
def test_nothing_unseen_reaches_the_advice(variant):
    chance = random.Random(str(variant))
    for steps in (0, 9, 40, 150):
        path = walk(variant.deal(chance.randint(1, 10**6)), steps, steps)
        other = reshuffled(path, chance)
        view = view_of(path[-1], path[:-1])
        assert view == view_of(other[-1], other[:-1])
        assert b"".join(view.position.piles).count(HIDDEN_BLANK) == len(unseen_places(path))
        ours, theirs = (patience.advise(game[-1], game[:-1], positions=LITTLE) for game in (path, other))
        assert ours == theirs


@each_variant
def test_advice_is_legal_ends_at_a_reveal_and_never_loops(variant):
    path = [variant.deal(3)]
    for _ in range(40):
        moves = patience.advise(path[-1], path[:-1], positions=LITTLE).moves
        before, unseen = set(path), len(unseen_places(path))
        for move in moves:
            assert len(unseen_places(path)) == unseen
            path.append(path[-1].play(move))
        if not moves:
            break
        assert path[-1] not in before
    assert len(path) > 1


@pytest.mark.parametrize("game", ["klondike passes=3", "deuces"])
def test_the_stock_is_known_from_an_earlier_pass_and_only_then(game):
    name, *options = game.split()
    path = [patience.deal(name, 1, **dict(option.split("=") for option in options))]
    while path[-1].redeals == path[0].redeals:
        path.append(path[-1].play("draw" if path[-1]["s"] else "redeal"))
    path.append(path[-1].play("draw"))
    assert view_of(path[-1], path[:-1]).position["s"] == path[-1]["s"]
    assert set(map(face_up, view_of(path[-1]).position["s"][:-1])) == {face_up(HIDDEN_BLANK)}


def test_a_dead_stock_gets_no_advice():
    text = "game: canfield; f1: 5C; r1: ... 9C; t1: 2C; t2: 2S; t3: JC; t4: JS; s: 7C 7S 9S; w:"
    path = [played(arranged(text), "draw " * count) for count in range(2)]
    assert patience.advise(path[-1].play("redeal"), path).moves == []


def test_advice_keeps_to_its_limit_of_positions():
    assert patience.advise(patience.deal("freecell", 11982), positions=100).positions <= 200


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_senseless_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        patience.advise(patience.deal("klondike", 1), seconds=seconds)
