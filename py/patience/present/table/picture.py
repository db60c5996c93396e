"""A position drawn as it lies on the table, with arrows for moves. Nothing in it can be played."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from math import atan2, cos, dist, sin

from patience.engine.cards import SUIT_NAMES, Card, Pile, face_up, is_face_down, suit_of
from patience.engine.moves import DRAW, Move
from patience.engine.position import Position
from patience.engine.zones import STOCK, TABLEAU, WASTE
from patience.play.plays import Place, top_of
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box, Point
from patience.present.markup import Markup, join, tag

from .faces import compact_face
from .highlights import hint_path
from .labels import is_shaded


def picture(
    position: Position,
    geometry: Geometry,
    frame: Box,
    arrows: Iterable[tuple[Move, str]],
    label: str,
    marks: Iterable[Place] = (),
) -> Markup:
    """Each arrow is a move and its CSS class. A marked card is ringed, and shown even if it is hidden."""
    arrows, marks, covers = list(arrows), list(marks), position.variant.covers
    drawn = (
        tag("g", _move(position, geometry, move, bow=0.18 if number else -0.18), class_=f"arrow {name}")
        for number, (move, name) in enumerate(arrows)
    )
    named = [*marks, *(place for move, _ in arrows for place in hint_path(position, move) or ())]
    return tag(
        "svg",
        (
            _pile(geometry, pile, cards, shaded=is_shaded(position, pile))
            for pile, cards in enumerate(position.piles)
            if cards or pile not in covers
        ),
        tag("g", (_mark(position, geometry, place) for place in marks), class_="marked"),
        _clear_of(frame, (_box(position, geometry, place) for place in named if position[place.pile])),
        tag("g", drawn, mask="url(#clear-of-ranks)"),
        viewBox=" ".join(f"{length:.0f}" for length in frame),
        preserveAspectRatio="xMidYMin",
        class_="picture compact close" if geometry.face == "classic" else "picture compact",
        role="img",
        aria_label=label,
    )


def _clear_of(frame: Box, cards: Iterable[Box]) -> Markup:
    """A mask that keeps arrows off the ranks and suits of some cards."""
    indexes = (
        tag("rect", x=x + width * 0.07, y=y + width * 0.06, width=width * 0.86, height=width * 0.36)
        for x, y, width, _ in cards
    )
    whole = dict(zip(("x", "y", "width", "height"), map(float, frame), strict=True))
    return tag(
        "mask",
        tag("rect", fill="#fff", **whole),
        indexes,
        id="clear-of-ranks",
        maskUnits="userSpaceOnUse",
        **whole,
    )


def _mark(position: Position, geometry: Geometry, place: Place) -> Markup:
    """A ring round what shows of a card. One that cannot be read is drawn again, on top of its pile."""
    box, cards = _box(position, geometry, place), position[place.pile]
    if place.height is None:
        return _ring(box)
    above = Place(place.pile, place.height + 1)
    over = _box(position, geometry, above) if place.height + 1 < len(cards) else None
    hidden = is_face_down(cards[place.height]) or (over and dist(over[:2], box[:2]) < box.width / 4)
    if hidden:
        if place.pile.startswith(TABLEAU) and over:  # Smaller, or it would pass for the pile's top card.
            box = box._replace(width=box.width * 0.7, height=box.height * 0.7)
        scale = f"translate({box.x:.1f} {box.y:.1f})scale({box.width / 100:.3f})"
        return join(
            tag("g", _card(face_up(cards[place.height])), transform=scale, class_="exposed"), _ring(box)
        )
    if over and over.x != box.x:
        return _ring(box._replace(x=over.right if over.x < box.x else box.x, width=abs(over.x - box.x)))
    return _ring(box._replace(height=over.y - box.y) if over else box)


def extent(positions: Iterable[Position], geometry: Geometry) -> Box:
    """The part of the table that holds every card of some positions."""
    piles = {pile for position in positions for pile in enumerate(position.piles)}
    corners = {
        corner
        for pile, cards in piles
        for corner in (geometry.slot(pile), *geometry.spread(pile, cards)[-1:])
    }
    return reduce(Box.union, map(geometry.box, corners)).grown(geometry.card_width / 8)


@lru_cache(maxsize=64)
def _pile(geometry: Geometry, pile: int, cards: Pile, *, shaded: bool) -> Markup:
    # Of cards that share a corner, only the last can be seen.
    seen: dict[Point, Card | None] = dict(zip(geometry.spread(pile, cards), cards, strict=True))
    scale = f"scale({geometry.card_width / 100:.3f})"
    return tag(
        "g",
        (
            tag("g", _card(card), transform=f"translate({x:.1f} {y:.1f}){scale}")
            for (x, y), card in (seen or {geometry.slot(pile): None}).items()
        ),
        class_=" ".join(["overlaps"] * (pile in geometry.variant.covers) + ["shaded"] * shaded) or None,
        data_fan=geometry.fan(pile),
    )


@lru_cache(maxsize=128)
def _card(card: Card | None) -> Markup:
    side = "gap" if card is None else "down" if is_face_down(card) else "up"
    outline = tag("rect", class_=side, width=100, height=140, rx=8)
    if card is None or side == "down":
        return outline
    return join(outline, tag("g", compact_face(card), class_=f"face {SUIT_NAMES[suit_of(card)]}"))


def _move(position: Position, geometry: Geometry, move: Move, *, bow: float) -> Markup:
    """A ring round what moves, and an arrow to where it goes. Two arrows bow apart, to be told apart."""
    names = position.variant.index
    if path := hint_path(position, move):
        start, end = (_box(position, geometry, place) for place in path)
        lifted = start if move.verb == "pair" else start.union(_box(position, geometry, Place(move.source)))
        return join(_ring(lifted), _arrow(_foot(lifted), _foot(end), bow, geometry.card_width))
    if STOCK not in names:
        return Markup()
    stock = _box(position, geometry, Place(STOCK))
    if WASTE not in names:
        return _ring(stock)
    ends = _foot(stock), _foot(_box(position, geometry, Place(WASTE)))
    return join(_ring(stock), _arrow(*(ends if move == DRAW else ends[::-1]), bow, geometry.card_width))


def _box(position: Position, geometry: Geometry, place: Place) -> Box:
    name, height = place if place.height is not None else top_of(position, place.pile)
    pile = position.variant.index[name]
    return geometry.box(
        geometry.slot(pile) if height is None else geometry.spread(pile, position[name])[height]
    )


def _foot(box: Box) -> Point:
    """Well below the rank."""
    return Point(box.centre.x, box.bottom - box.width * 0.35)


def _ring(box: Box) -> Markup:
    return tag("rect", class_="ring", x=box.x, y=box.y, width=box.width, height=box.height, rx=box.width / 12)


def _arrow(start: Point, end: Point, bow: float, card_width: float) -> Markup:
    across, down = end.x - start.x, end.y - start.y
    bend = Point(start.x + across / 2 - down * bow, start.y + down / 2 + across * bow)
    heading, barb = atan2(end.y - bend.y, end.x - bend.x), min(card_width / 3, dist(start, end) / 2)
    left, right = (
        Point(end.x - barb * cos(heading + turn), end.y - barb * sin(heading + turn)) for turn in (0.5, -0.5)
    )
    shape = f"M{_at(start)}Q{_at(bend)} {_at(end)}M{_at(left)}L{_at(end)}L{_at(right)}"
    return join(tag("path", d=shape, class_="edge"), tag("path", d=shape))


def _at(point: Point) -> str:
    return f"{point.x:.1f} {point.y:.1f}"
