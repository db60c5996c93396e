"""The numbers that guide this planner: the solver's, with changes for playing blind, and a few of its own."""

from typing import NamedTuple

from patience.engine.position import Position
from patience.games.pile_weights import CHANGES
from patience.solver.portfolio import weights_for
from patience.solver.weights import Weights


class Outlook(NamedTuple):
    effort: float = 40
    """How many positions a decision gets while there is a stock."""
    last_effort: float = 300
    """How many it gets afterwards."""
    solver_effort: float = 800
    """How many the solver gets first, when nothing is unseen."""
    margin: float = 80
    """How much worse than the start a position may be, and still be looked at while there is a stock."""
    haste: float = 1
    """More for each step before the first reveal, so that what can wait is decided knowing more."""
    unwelcome: float = 0
    """By the chance that the stock's next card will fit on no pile."""


class Style(NamedTuple):
    weights: Weights
    outlook: Outlook


def style_for(position: Position) -> Style:
    style = Style(weights_for(position), Outlook())
    words = (word.partition("=") for word in CHANGES.get(position.variant.game.id, "").split())
    return changed(style, {name: float(value) for name, _, value in words})


def changed(style: Style, changes: dict[str, float]) -> Style:
    own = {name: value for name, value in changes.items() if name in Outlook._fields}
    shared = {name: value for name, value in changes.items() if name not in own}
    return Style(style.weights._replace(**shared), style.outlook._replace(**own))
