"""What a pile costs. A position costs the sum of its piles."""

from functools import cache, partial
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from patience.engine.cards import ALL_UP, CARDS, FACE_DOWN, KING, Pile, rank_of
from patience.engine.reflexes import WHOLE_SUITS, RemoveWholeSuits
from patience.engine.variant import Variant
from patience.search.memo import Memo
from patience.weights import WeightSets

BONDED, BUILT, BROKEN, RISING = range(4)
"""How a card lies on another: in one run, built but unable to move with it, not built, or higher in rank."""
FACES = bytes(range(FACE_DOWN))
"""Every face-up card. Those beyond the pack are blanks, which go on nothing and take nothing."""

_BUT_KINGS = bytes(code for code in range(256) if code not in CARDS or rank_of(code) != KING)


class Weights(NamedTuple):
    card: int = 50
    hidden: int = 3000  # A face-down card.
    deep: int = 200  # The square of a pile's face-down cards.
    broken: int = 1500  # A face-up card that is not built on the face-up one beneath.
    rising: int = 100  # More if it outranks that one, and so is likely to be stuck longer.
    king: int = 200  # A king on a face-up card, since only a space takes it.
    unbonded: int = 4500  # A card that is built on the one beneath, but cannot move with it.
    layers: int = 500  # 16 times the root of a pile's face-down cards and sequences. It favours spaces.
    blocking: int = 0  # A card above a lower one of its suit. No other weight looks at a face-down card.


def family(variant: Variant) -> str:
    return "runs" if variant.runs and variant.runs.in_order else "groups"


DEFAULTS = {
    # Any card can be reached, so the order of a pile matters less than what is hidden or yet to go home.
    "groups": {
        "card": 300,
        "hidden": 1000,
        "broken": 500,
        "rising": 0,
        "king": 100,
        "layers": 0,
        "blocking": 150,
    },
}
SORTING = WeightSets("sorting", Weights, family, DEFAULTS)


@cache
def links(variant: Variant) -> tuple[bytes, ...]:
    """For each face-up card, how each other would lie on it."""
    assert variant.runs
    bond, build = variant.runs.relation(variant).followers, variant.tableau_zone.followers

    def link(under: int, over: int) -> int:
        if under not in CARDS or over not in CARDS:
            return BROKEN
        if rank_of(over) > rank_of(under):
            return RISING
        return BONDED if over in bond[under] else BUILT if over in build[under] else BROKEN

    return tuple(bytes(link(under, over) for over in FACES) for under in FACES)


def count_hidden(pile: Pile) -> int:
    """The face-down cards. Unlike the engine's count, it leaves out a blank that has turned up."""
    return len(pile.translate(None, FACES))


def settled(pile: Pile, suits_leave: bool) -> Pile:
    """A pile once any whole suit has left it, and its top card has turned up."""
    while suits_leave and pile.endswith(WHOLE_SUITS):
        pile = pile[:-KING]
    return pile[:-1] + pile[-1:].translate(ALL_UP) if pile and pile[-1] >= FACE_DOWN else pile


def pile_costs(variant: Variant, weights: Weights) -> Memo[Pile, int]:
    """Looks up what a pile will cost once it has settled."""
    suits_leave = variant.rules.one(RemoveWholeSuits) is not None
    return Memo(partial(_cost, links(variant), weights, suits_leave), 20_000)


def _cost(table: tuple[bytes, ...], weights: Weights, suits_leave: bool, pile: Pile) -> int:
    if not (pile := settled(pile, suits_leave)):
        return 0
    card, hidden, deep, broken, rising, king, unbonded, layers, blocking = weights
    down = count_hidden(pile)
    joints = [table[under][over] for under, over in pairwise(pile[down:])]
    rises = joints.count(RISING)
    breaks = joints.count(BROKEN) + rises
    # A card that has only just turned up is left out, or a step's price would give it away.
    kings = len(pile[down + 1 :].translate(None, _BUT_KINGS))
    return (
        (hidden + deep * down) * down
        + card * len(pile)
        + broken * breaks
        + rising * rises
        + king * kings
        + unbonded * joints.count(BUILT)
        + layers * isqrt(256 * (down + breaks + 1))
        # A low card is no more urgent than any other where suits leave whole.
        + (0 if suits_leave else blocking * _blockers(pile))
    )


def _blockers(pile: Pile) -> int:
    count, lowest = 0, [len(CARDS)] * 4
    for card in pile.translate(ALL_UP):
        if card <= lowest[card & 3]:
            lowest[card & 3] = card
        elif card in CARDS:
            count += 1
    return count
