"""What a pile costs. A position costs the sum of its piles, so only an empty tableau is free."""

from functools import partial
from itertools import pairwise
from math import isqrt

from patience.engine.cards import ALL_UP, CARDS, FACE_DOWN, KING, SUIT_NAMES, Pile, rank_of
from patience.engine.reflexes import WHOLE_SUITS, RemoveWholeSuits
from patience.engine.variant import Variant
from patience.solver.memo import Memo

from .fit import BROKEN, BUILT, RISING, count_hidden, links
from .weights import Weights

_REMEMBERED = 20_000
_BUT_KINGS = bytes(code for code in range(256) if code not in CARDS or rank_of(code) != KING)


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
    hidden, deep, card, broken, rising, king, unbonded, layers, blocking = weights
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
