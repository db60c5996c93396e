"""Where the arrow keys lead."""

from math import dist
from typing import Literal

from patience.engine.cards import count_face_down
from patience.engine.position import Position
from patience.engine.zones import TABLEAU
from patience.play.plays import Place, top_of
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Point

Direction = Literal["left", "right", "up", "down"]

_STEEPEST = 0.8
"""How far a pile may lie above or below a neighbour of its own kind, in card heights."""


def stops(position: Position, pile: str) -> list[Place]:
    """The places in a pile that can take the focus: a fan's face-up cards, the top of a stack, or
    the slot. Where piles overlap, only a free card can.
    """
    variant, cards = position.variant, position[pile]
    index = variant.index[pile]
    if index in variant.covers and (not cards or variant.is_covered(position.piles, index)):
        return []
    heights = range(count_face_down(cards), len(cards))
    return [Place(pile, height) for height in (heights if pile.startswith(TABLEAU) else heights[-1:])] or [
        Place(pile)
    ]


def settled(position: Position, cursor: Place | None) -> Place:
    """The cursor, or the nearest place to it that still exists."""
    if cursor is None or cursor.pile not in position.variant.index:
        cursor = top_of(position, position.variant.names[position.variant.tableau[0]])
    places = stops(position, cursor.pile) or stops(position, _nearest_free(position, cursor.pile))
    return cursor if cursor in places else places[-1]


def numbered(position: Position, number: int) -> Place | None:
    """The tableau pile that a digit leads to, from 0. Where piles overlap, it counts the free cards."""
    variant = position.variant
    piles = [variant.names[pile] for pile in variant.tableau]
    if variant.overlap:
        free = _free_places(position)
        piles = sorted(free, key=lambda name: free[name][1])
    return Place(piles[number]) if number < len(piles) else None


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
    here, slots = names.index(cursor.pile), _slots(position, geometry)
    if across:
        order = _reading_order(position, slots, geometry.card_height)
        return stops(position, names[order[(order.index(here) + step) % len(order)]])[-1]
    x, y = slots[here]
    beyond = [pile for pile, slot in slots.items() if (slot.y - y) * step > geometry.card_height / 2]
    nearest = min(beyond, key=lambda pile: 2 * abs(slots[pile].x - x) + abs(slots[pile].y - y), default=None)
    return cursor if nearest is None else stops(position, names[nearest])[-1]


def _is_one_row(position: Position) -> bool:
    return position.variant.is_one_row


def _free_places(position: Position) -> dict[str, tuple[int, int]]:
    return {name: place for name, place in _places(position).items() if stops(position, name)}


def _places(position: Position) -> dict[str, tuple[int, int]]:
    """The row and column of each overlapping pile."""
    variant = position.variant
    places = variant.overlap.places if variant.overlap else ()
    return {variant.names[pile]: place for pile, place in zip(variant.covers, places, strict=True)}


def _nearest_free(position: Position, pile: str) -> str:
    here, free = _places(position)[pile], _free_places(position)
    return min(free, key=lambda name: dist(free[name], here), default=position.variant.names[0])


def _slots(position: Position, geometry: Geometry) -> dict[int, Point]:
    """Where each pile that can take the focus lies. Free cards that overlap others count as one row."""
    variant = position.variant
    front = geometry.slot(variant.tableau[-1]).y
    return {
        pile: geometry.slot(pile)._replace(y=front) if pile in variant.covers else geometry.slot(pile)
        for pile, name in enumerate(variant.names)
        if stops(position, name)
    }


def _reading_order(position: Position, slots: dict[int, Point], card_height: float) -> list[int]:
    """Row by row. A row may curve, so each pile need only be about level with the one on its left."""
    zones = position.variant.zones

    def step(left: int, pile: int) -> float:
        """From one pile to the next, as a share of the most that a row allows."""
        most = _STEEPEST if zones[left].kind == zones[pile].kind else 0.5
        return abs(slots[left].y - slots[pile].y) / card_height / most

    rows: list[list[int]] = []
    for pile in sorted(slots, key=slots.__getitem__):
        steps = [step(row[-1], pile) for row in rows]
        if steps and min(steps) <= 1:
            rows[steps.index(min(steps))].append(pile)
        else:
            rows.append([pile])
    rows.sort(key=lambda row: min(slots[pile].y for pile in row))
    return [pile for row in rows for pile in row]
