"""What lies under a finger, and where a dropped card was meant to land."""

from collections.abc import Sequence
from math import dist

from patience.engine.position import Position
from patience.engine.zones import FOUNDATION
from patience.play.plays import Place, top_of
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box, Point

_SLACK = 0.25
"""How far a drop may miss, in card widths."""


class Aim:
    def __init__(self, geometry: Geometry, position: Position) -> None:
        self._geometry = geometry
        self._position = position

    def box(self, place: Place) -> Box:
        """The outline of a card, or of a whole pile with its slot."""
        geometry, pile = self._geometry, self._position.variant.index[place.pile]
        corners = geometry.spread(pile, self._position.piles[pile])
        if place.height is not None:
            return geometry.box(corners[place.height])
        slot = geometry.box(geometry.slot(pile))
        return slot.union(geometry.box(corners[-1])) if corners else slot

    def under(self, point: Point) -> Place | None:
        """The uppermost card at a point, or else the slot there. Overlapping piles have no slots."""
        geometry, position = self._geometry, self._position
        width, height = geometry.card_width, geometry.card_height
        for name, pile in reversed(position.variant.index.items()):  # Front rows come last.
            corners = geometry.spread(pile, position.piles[pile])
            for index in range(len(corners) - 1, -1, -1):
                x, y = corners[index]
                if x <= point.x <= x + width and y <= point.y <= y + height:
                    return Place(name, index)
            if pile not in position.variant.covers and geometry.box(geometry.slot(pile)).contains(point):
                return top_of(position, name)
        return None

    def landing(self, held: Place, card: Box, pointer: Point, targets: Sequence[Place]) -> Place | None:
        """A target if the drop is anywhere near one, else the place that must refuse it, else None."""
        origin = self.box(held)
        if dist(card.centre, origin.centre) < card.width * _SLACK:
            return None  # Taken back, though a card held by its edge may leave the pointer on a neighbour.
        pointed = self.under(pointer)
        if pointed and (pointed.whole in targets or not self._position.variant.pairing):
            pointed = pointed.whole
        if pointed in targets:
            return pointed
        if pointed in (held, held.whole):
            return None
        if pointed and pointed.pile.startswith(FOUNDATION):
            # The foundations are one target: the card finds its own.
            homes = [target for target in targets if target.pile.startswith(FOUNDATION)]
            if homes:
                return max(homes, key=lambda home: self.box(home).overlap(card))
        if pointed and self._squarely_on(pointed, pointer):
            return pointed
        reach = card.grown(card.width * _SLACK)
        nearest = max(targets, key=lambda target: self.box(target).overlap(reach), default=None)
        covered = self.box(nearest).overlap(reach) if nearest else 0
        if origin.overlap(reach) > covered:
            return None
        return nearest if covered else pointed

    def _squarely_on(self, place: Place, pointer: Point) -> bool:
        variant = self._position.variant
        if variant.is_covered(self._position.piles, variant.index[place.pile]):
            return False  # Nobody aims at a covered card while a target is in reach.
        card = place if place.height is not None else top_of(self._position, place.pile)
        core = -self._geometry.card_width * 0.3
        return any(self.box(each).grown(core).contains(pointer) for each in (card, place))
