"""Where every slot and card lies on a table of a given size."""

from __future__ import annotations

from functools import cache, lru_cache, partial
from math import dist

from patience.engine.actions import Draw
from patience.engine.cards import ALL_UP, FACE_DOWN, Pile, count_face_down
from patience.engine.layout import Fan
from patience.engine.position import Position
from patience.engine.routes import run_length
from patience.engine.variant import Variant
from patience.engine.zones import STOCK, TABLEAU, WASTE

from .fans import SLIVER, Room, offsets, wrapped
from .regions import regions
from .scale import ASPECT, TOLERANCE, Face
from .shapes import Box, Point
from .sizing import best_fit, capacity

__all__ = ["ASPECT", "Geometry", "row_length"]

_HEADINGS = {"down": (0, 1), "right": (1, 0), "left": (-1, 0)}
_SHORT_ROW = 3


def row_length(position: Position) -> int:
    """The cards in a tableau that is a single row, or 0 for any other."""
    tableau = position.variant.tableau
    return len(position.piles[tableau[0]]) if position.variant.is_one_row else 0


class Geometry:
    """Depends on the game and the table but not on the position, so no move shifts a slot.

    The one exception is a wrapping row, whose cards are smaller once it is `row` cards long.
    """

    def __init__(
        self,
        variant: Variant,
        width: float,
        height: float,
        *,
        left_handed: bool = False,
        low_stock: bool = False,
        face: Face | None = None,
        row: int = 0,
        every_card: bool = False,
    ) -> None:
        """With `every_card`, a face-down card is given as much room as one that is face up."""
        self.variant, self._every_card = variant, every_card
        self._size = width, height
        self._like = partial(Geometry, left_handed=left_handed, low_stock=low_stock, face=face)
        self._others: dict[Variant, Geometry] = {}
        self._fit = cache(partial(best_fit, variant, width, height, row, face))
        fit = self._fit(low_stock=low_stock and self.can_lower_stock())
        self._row, self._capacity = row, capacity(fit.panels)
        self._scale = fit.scale
        self.card_width, self.card_height = fit.scale.width, fit.scale.height
        self.face = fit.scale.face
        self._regions = regions(fit)
        if left_handed:
            self._regions = {pile: region.mirrored(width) for pile, region in self._regions.items()}
        draw = variant.rules.one(Draw)
        self._drawn = draw.cards if draw else 1
        self._fans: dict[int, Fan] = {pile: region.fan for pile, region in self._regions.items()}
        if self._drawn == 1:
            self._fans |= dict.fromkeys(variant.piles_of(WASTE), "none")
        self._slots = {
            pile: Point(area.right - self.card_width if fan == "left" else area.x, area.y)
            for pile, (area, fan, *_) in self._regions.items()
        }
        self._spread = lru_cache(maxsize=256)(self._lay_out)

    def for_picture(self, variant: Variant) -> Geometry:
        """A table like this one for any game, but wide, as a picture of it is."""
        if variant not in self._others:
            width, height = self._size
            self._others[variant] = self._like(variant, width, min(height, 0.8 * width))
        return self._others[variant]

    def can_lower_stock(self) -> bool:
        """Whether there is a stock, and `low_stock` brings it down by enough to matter."""
        if STOCK not in self.variant.index:
            return False
        stock = self.variant.index[STOCK]
        usual, low = (regions(self._fit(low_stock=low))[stock].area for low in (False, True))
        return low.bottom - usual.bottom > usual.height / 2

    def suits(self, row: int) -> bool:
        """Cards shrink when the row outgrows them, and grow only once it is short, so they do not flicker."""
        return row <= self._capacity and not row <= _SHORT_ROW < self._row

    def box(self, corner: Point) -> Box:
        """The outline of a card or slot that lies here."""
        return Box(*corner, self.card_width, self.card_height)

    def slot(self, pile: int) -> Point:
        return self._slots[pile]

    def fan(self, pile: int) -> Fan:
        return self._fans[pile]

    def spread(self, pile: int, cards: Pile) -> tuple[Point, ...]:
        """The top left corner of each card of a pile."""
        return self._spread(pile, self._shown(cards))

    def conceals(self, pile: int, cards: Pile) -> bool:
        """Whether some face-up card of a pile cannot be read where it lies."""
        deepest, fan = count_face_down(self._shown(cards)), self.fan(pile)
        if deepest >= len(cards) - 1:
            return False
        # No face shows less of itself than the deepest.
        return dist(*self.spread(pile, cards)[deepest : deepest + 2]) < self._scale.strip(fan) - TOLERANCE

    def tray(self, pile: int) -> Box | None:
        """The part of the table that is set aside for a row that wraps."""
        region = self._regions[pile]
        return region.area if region.wraps else None

    def index_scale(self, pile: int, cards: Pile) -> float:
        """How far a fan's ranks and suits must shrink to fit what shows of its cards."""
        if self.fan(pile) == "none" or len(cards) < 2 or self._shown(cards)[-2] >= FACE_DOWN:
            return 1
        return min(dist(*self.spread(pile, cards)[-2:]) / self._scale.full_strip(self.fan(pile)), 1)

    def cramps_backs(self, pile: int, cards: Pile) -> bool:
        """Whether a fan's face-down cards lie too close to be seen one by one."""
        if len(cards) < 2 or self._shown(cards)[0] < FACE_DOWN or self.fan(pile) == "none":
            return False
        return dist(*self.spread(pile, cards)[:2]) < self.card_width * SLIVER * 1.5

    def _shown(self, cards: Pile) -> Pile:
        return cards.translate(ALL_UP) if self._every_card else cards

    def _lay_out(self, pile: int, cards: Pile) -> tuple[Point, ...]:
        slot, fan, region = self.slot(pile), self.fan(pile), self._regions[pile]
        if fan == "none" or len(cards) < 2:
            return (slot,) * len(cards)
        if region.wraps:
            return wrapped(len(cards), region.area, self._scale)
        across = region.area.width - self.card_width
        downward = Room(region.area.height - self.card_height, region.shared - self.card_height)
        room = downward if fan == "down" else Room(across, across)
        squared = max(len(cards) - self._drawn, 0) if self.variant.zones[pile].kind == WASTE else 0
        fanned = cards[squared:]
        hidden = count_face_down(fanned[:-1])
        along = offsets(hidden, len(fanned) - hidden, self._run(pile, fanned), room, self._scale, fan)
        right, down = _HEADINGS[fan]
        x, y = slot
        return (slot,) * squared + tuple([Point(x + right * far, y + down * far) for far in along])

    def _run(self, pile: int, cards: Pile) -> int:
        """How many cards at the top of a pile a player might pick up together."""
        variant, zone = self.variant, self.variant.zones[pile]
        if zone.kind != TABLEAU or TABLEAU not in zone.sources or not zone.build:
            return 1
        return variant.runs.length(variant, cards) if variant.runs else run_length(zone.build, cards)
