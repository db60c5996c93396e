"""Where the arrow keys lead."""

from typing import Literal

from patience.engine.cards import count_face_down
from patience.engine.position import Position
from patience.engine.zones import TABLEAU
from patience.play.plays import Place, top_of
from patience.present.geometry import Geometry

Direction = Literal["left", "right", "up", "down"]

_STEEPEST = 0.8
"""How far a pile may lie above or below a neighbour of its own kind, in card heights."""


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


def followed(before: Position, position: Position, cursor: Place | None) -> Place:
    """The cursor after a change. It goes to the top of a pile that has changed, so nothing buries it."""
    if cursor and cursor.pile in position.variant.index and not _is_one_row(position):
        same = before.variant == position.variant and before[cursor.pile] == position[cursor.pile]
        cursor = cursor if same else cursor.whole
    return settled(position, cursor)


def moved(position: Position, geometry: Geometry, cursor: Place, direction: Direction) -> Place:
    """Left and right go round all the piles. Up and down go along a pile's cards, then to the pile beyond."""
    names = position.variant.names
    step = -1 if direction in ("left", "up") else 1
    across = direction in ("left", "right")
    places = stops(position, cursor.pile)
    along = places.index(cursor) + step
    if (not across or _is_one_row(position)) and 0 <= along < len(places):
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


def _is_one_row(position: Position) -> bool:
    return len(position.variant.tableau) == 1


def _reading_order(position: Position, geometry: Geometry) -> list[int]:
    """Row by row. A row may curve, so each pile need only be about level with the one on its left."""
    zones = position.variant.zones
    slots = [geometry.slot(pile) for pile in range(len(zones))]

    def step(left: int, pile: int) -> float:
        """From one pile to the next, as a share of the most that a row allows."""
        most = _STEEPEST if zones[left].kind == zones[pile].kind else 0.5
        return abs(slots[left].y - slots[pile].y) / geometry.card_height / most

    rows: list[list[int]] = []
    for pile in sorted(range(len(slots)), key=slots.__getitem__):
        steps = [step(row[-1], pile) for row in rows]
        if steps and min(steps) <= 1:
            rows[steps.index(min(steps))].append(pile)
        else:
            rows.append([pile])
    rows.sort(key=lambda row: min(slots[pile].y for pile in row))
    return [pile for row in rows for pile in row]
