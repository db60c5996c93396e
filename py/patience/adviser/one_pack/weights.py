"""What each trait costs. Lower is nearer a win."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from patience.engine.variant import Variant
from patience.games.one_pack_weights import WEIGHTS

from .traits import TRAITS

SCALE = 100
"""Costs are whole numbers, so that every Python adds them alike. This many make one unit of weight."""

_UNTUNED = """
    effort=40 step=1/0.3 covered=0/1 hidden=0/20 hidden_squared=0/1 card=0/3 own=0/2 loose=0/12 talon=0/4
    waste=0/4 redeals=0/-30 reserve=0/25
"""


class Weights(NamedTuple):
    effort: int
    """How many positions a decision would look at, were the whole pack yet to come into play."""
    now: tuple[int, ...]
    """For the position where a line first reveals a card, which the player is committed to."""
    later: tuple[int, ...]
    """For the position at the end of the line, which can be reached whatever is revealed."""


@cache
def weights_of(variant: Variant) -> Weights:
    """A variant with no weights of its own takes those of its game."""
    text = WEIGHTS.get(str(variant)) or WEIGHTS.get(variant.game.id, _UNTUNED)
    given = dict(word.split("=") for word in text.split())
    return Weights(int(given["effort"]), _side(given, 0), _side(given, 1))


def _side(given: Mapping[str, str], side: int) -> tuple[int, ...]:
    return tuple(round(SCALE * float(given.get(name, "0/0").split("/")[side])) for name in TRAITS)
