"""What a pile costs. A position costs the sum of its piles, so only an empty tableau is free."""

from functools import partial
from itertools import pairwise
from math import isqrt
from random import Random
from typing import NamedTuple

from patience.engine.cards import ALL_UP, CARDS, FACE_DOWN, KING, SUIT_NAMES, Pile, count_face_down
from patience.engine.reflexes import WHOLE_SUITS, RemoveWholeSuits
from patience.engine.variant import Variant
from patience.solver.memo import Memo

from .fit import BROKEN, BUILT, links

_REMEMBERED = 20_000


class Weights(NamedTuple):
    """Whole numbers, so that every machine makes the same choices."""

    hidden: int = 0
    """A face-down card."""
    deep: int = 0
    """The square of a pile's face-down cards."""
    card: int = 0
    """Any card."""
    broken: int = 0
    """A face-up card that is not built on the face-up one beneath."""
    unbonded: int = 0
    """A card that is built on the one beneath, but cannot move with it."""
    layers: int = 0
    """The square root of a pile's face-down cards and built sequences. It favours spaces."""
    blocking: int = 0
    """A card above a lower one of its suit. No other weight looks at what a face-down card is."""

    def varied(self, chance: Random, percent: int) -> "Weights":
        return Weights(*(weight * chance.randint(100 - percent, 100 + percent) // 100 for weight in self))


FOR_RUNS = Weights(hidden=2300, broken=1500, unbonded=2500, layers=5000)
FOR_GROUPS = Weights(hidden=1000, deep=100, card=200, broken=300, blocking=200)


def weights_for(variant: Variant) -> Weights:
    if variant.runs and variant.runs.in_order:
        return FOR_RUNS
    # A low card is no more urgent than any other where suits leave whole.
    return FOR_GROUPS._replace(blocking=0) if variant.rules.one(RemoveWholeSuits) else FOR_GROUPS


def settled(pile: Pile, suits_leave: bool) -> Pile:
    """A pile once any whole suit has left it, and its top card has turned up."""
    while suits_leave and pile.endswith(WHOLE_SUITS):
        pile = pile[:-KING]
    return pile[:-1] + pile[-1:].translate(ALL_UP) if pile and pile[-1] >= FACE_DOWN else pile


def pile_costs(variant: Variant, weights: Weights) -> Memo[Pile, int]:
    """Looks up what a pile will cost once it has settled."""
    suits_leave = variant.rules.one(RemoveWholeSuits) is not None
    return Memo(partial(_cost, links(variant), weights, suits_leave), _REMEMBERED)


def _cost(table: tuple[bytes, ...], weights: Weights, suits_leave: bool, pile: Pile) -> int:
    if not (pile := settled(pile, suits_leave)):
        return 0
    hidden, deep, card, broken, unbonded, layers, blocking = weights
    down = count_face_down(pile)
    joints = [table[under][over] for under, over in pairwise(pile[down:])]
    breaks = joints.count(BROKEN)
    return (
        (hidden + deep * down) * down
        + card * len(pile)
        + broken * breaks
        + unbonded * joints.count(BUILT)
        + isqrt(layers * layers * (down + breaks + 1))
        + (blocking and blocking * _blockers(pile))
    )


def _blockers(pile: Pile) -> int:
    count, suits, blank = 0, len(SUIT_NAMES), len(CARDS)
    lowest = [blank] * suits
    for card in pile.translate(ALL_UP):
        if card <= lowest[card % suits]:
            lowest[card % suits] = card
        elif card < blank:
            count += 1
    return count
