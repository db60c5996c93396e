"""The cards that must go home or come back before a step of the model can be played.

The model asks only whether some heights of the foundations would seat every card. In the game they change a
card at a time, and each card must have a seat all the way there.
"""

from collections.abc import Iterator
from typing import NamedTuple

from patience.engine.cards import suit_of
from patience.engine.zones import FOUNDATION, TABLEAU
from patience.search.uninformed import breadth_first

from .model import Node
from .seats import Heights, Seats, changed


class Route(NamedTuple):
    heights: list[Heights]
    """From those that stand, one card apart."""
    target: str
    """The kind of pile that the step's card then goes to."""


def route(seats: Seats, start: Heights, before: Node, after: Node) -> Route | None:
    """The shortest, if there is any."""
    card, spaces, suit = after.card, before.spaces, suit_of(after.card)
    if not after.out >> card & 1:
        return Route([start], TABLEAU)
    arriving = before.balance - seats.needs[card]
    seated = arriving + (0 if before.roots >> card & 1 else seats.gives[card])
    ceiling = after.least or after.most
    limits = tuple(map(min, ceiling, before.most))
    # The last pile's deepest card has no seat but on its own run, so it must be the last card home.
    last_pile = bool(before.roots) and not after.roots and not seats.openers

    def steps(heights: Heights) -> Iterator[tuple[Heights, Heights]]:
        return (
            (near, near)
            for near in _near(seats, heights, limits)
            if seats.suffice(before.balance, near, spaces)
        )

    for heights, way in breadth_first(start, steps):
        next_home = heights[suit] == seats.levels[card] < ceiling[suit]
        if last_pile:
            if heights == before.most:
                return Route([start, *way], FOUNDATION)
        elif next_home and seats.suffice(seated, changed(heights, suit, heights[suit] + 1), spaces):
            return Route([start, *way], FOUNDATION)
        elif seats.suffice(arriving, heights, spaces):
            return Route([start, *way], TABLEAU)
    return None


def reached(seats: Seats, node: Node) -> Node | None:
    """The node with the heights that its route leaves, or None if it has none."""
    if not (parent := node.parent):
        return node
    if not (way := route(seats, parent.heights, parent, node)):
        return None
    heights, suit = way.heights[-1], suit_of(node.card)
    return node._replace(heights=changed(heights, suit, heights[suit] + (way.target == FOUNDATION)))


def _near(seats: Seats, heights: Heights, limits: Heights) -> Iterator[Heights]:
    for suit, height in enumerate(heights):
        if height < limits[suit]:
            yield changed(heights, suit, height + 1)
        if height > 1 and seats.takes_back:
            yield changed(heights, suit, height - 1)
