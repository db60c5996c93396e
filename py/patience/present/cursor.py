"""Where the arrow keys lead."""

from typing import Literal

from patience.engine.cards import count_face_down
from patience.engine.position import Position
from patience.engine.zones import TABLEAU
from patience.session.plays import Place, pairs_up, top_of

from .geometry import Geometry

Direction = Literal["left", "right", "up", "down"]


def stops(position: Position, pile: str) -> list[Place]:
    """The places in a pile that can take the focus: a fan's face-up cards, the top of a stack, or
    the slot.
    """
    cards = position[pile]
    heights = range(count_face_down(cards), len(cards))
    return [Place(pile, height) for height in (heights if pile.startswith(TABLEAU) else heights[-1:])] or [
        Place(pile)
    ]


def settled(position: Position, cursor: Place | None) -> Place:
    """The cursor, or the nearest place to it that still exists."""
    if cursor is None or cursor.pile not in position.variant.index:
        cursor = top_of(position, position.variant.names[position.variant.tableau[0]])
    places = stops(position, cursor.pile)
    return cursor if cursor in places else places[-1]


def moved(position: Position, geometry: Geometry, cursor: Place, direction: Direction) -> Place:
    """Left and right go round all the piles. Up and down go along a pile's cards, then to the pile beyond."""
    names = position.variant.names
    step = -1 if direction in ("left", "up") else 1
    across = direction in ("left", "right")
    places = stops(position, cursor.pile)
    along = places.index(cursor) + step
    if (not across or pairs_up(position)) and 0 <= along < len(places):
        return places[along]
    here = names.index(cursor.pile)
    if across:
        order = _reading_order(position, geometry)
        return stops(position, names[order[(order.index(here) + step) % len(order)]])[-1]
    x, y = geometry.slot(here)
    beyond = [
        pile for pile in range(len(names)) if (geometry.slot(pile).y - y) * step > geometry.card_height / 2
    ]
    nearest = min(
        beyond,
        key=lambda pile: 2 * abs(geometry.slot(pile).x - x) + abs(geometry.slot(pile).y - y),
        default=None,
    )
    return cursor if nearest is None else stops(position, names[nearest])[-1]


def _reading_order(position: Position, geometry: Geometry) -> list[int]:
    """Row by row, where a row is the piles that start less than half a card below its highest."""
    rows: list[list[int]] = []
    for pile in sorted(range(len(position.piles)), key=lambda pile: geometry.slot(pile).y):
        if not rows or geometry.slot(pile).y - geometry.slot(rows[-1][0]).y > geometry.card_height / 2:
            rows.append([])
        rows[-1].append(pile)
    return [pile for row in rows for pile in sorted(row, key=lambda pile: geometry.slot(pile).x)]
