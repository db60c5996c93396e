"""The numbers that guide this planner: the solver's, with changes for playing blind, and a few of its own."""

from typing import NamedTuple

from patience.engine.position import Position
from patience.games.pile_weights import CHANGES
from patience.solver.portfolio import weights_for
from patience.solver.weights import Weights


class Outlook(NamedTuple):
    effort: float = 40
    """How many positions a decision gets while there is a stock."""
    growth: float = 0
    """How many more, for each card that has left the stock or was never in it."""
    last_effort: float = 200
    """How many it gets afterwards."""
    margin: float = 80
    """How much worse than the start a position may be, and still be looked at while there is a stock."""
    haste: float = 1
    """More for each step before the first reveal, so that what can wait is decided knowing more."""
    unwelcome: float = 0
    """By the chance that the stock's next card will fit on no pile."""
    last_space: float = 0
    """For having just one space."""
    blank: float = 0
    """For a pile with no card known."""


class Style(NamedTuple):
    weights: Weights
    outlook: Outlook


def style_for(position: Position) -> Style:
    words = (word.partition("=") for word in CHANGES.get(position.variant.game.id, "").split())
    shared = {name: float(value) for name, _, value in words}
    own = {name: shared.pop(name) for name in Outlook._fields if name in shared}
    return Style(weights_for(position)._replace(**shared), Outlook(**own))
