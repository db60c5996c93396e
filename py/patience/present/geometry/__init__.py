"""Where every slot and card lies on a table of a given size."""

from functools import lru_cache
from itertools import pairwise

from patience.engine.actions import Draw
from patience.engine.cards import FACE_DOWN, Pile, count_face_down
from patience.engine.layout import Fan, plain_layout
from patience.engine.routes import run_length
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU, WASTE
from patience.present.shapes import Box, Point

from .berths import berths
from .fans import offsets, wrapped
from .scale import ASPECT, TOLERANCE
from .sizing import best_plan

__all__ = ["ASPECT", "Fan", "Geometry"]

_HEADINGS = {"down": (0, 1), "right": (1, 0), "left": (-1, 0)}


class Geometry:
    """Depends on the game and the table but not on the position, so no move shifts a slot."""

    def __init__(self, variant: Variant, width: float, height: float, *, left_handed: bool = False) -> None:
        plan = best_plan(variant.game.layout or plain_layout(variant), variant, width, height)
        self._variant = variant
        self._scale = plan.scale
        self.card_width, self.card_height = plan.scale.width, plan.scale.height
        self.compact = plan.scale.compact
        self._berths = berths(plan)
        if left_handed:
            self._berths = {pile: berth.mirrored(width) for pile, berth in self._berths.items()}
        draw = variant.rules.one(Draw)
        self._drawn = draw.cards if draw else 1
        self._spread = lru_cache(maxsize=256)(self._lay_out)

    def box(self, corner: Point) -> Box:
        """The outline of a card or slot that lies here."""
        return Box(*corner, self.card_width, self.card_height)

    def slot(self, pile: int) -> Point:
        area, fan, _ = self._berths[pile]
        return Point(area.right - self.card_width if fan == "left" else area.x, area.y)

    def fan(self, pile: int) -> Fan:
        kind = self._variant.zones[pile].kind
        return "none" if kind == WASTE and self._drawn == 1 else self._berths[pile].fan

    def spread(self, pile: int, cards: Pile) -> tuple[Point, ...]:
        """The top left corner of each card of a pile."""
        return self._spread(pile, cards)

    def conceals(self, pile: int, cards: Pile) -> bool:
        """Whether some face-up card of a pile cannot be read where it lies."""
        if self.fan(pile) == "none":
            return count_face_down(cards[:-1]) < len(cards[:-1])
        strip = self._scale.strip(self.fan(pile)) - TOLERANCE
        return any(
            card < FACE_DOWN and abs(over.x - under.x) + abs(over.y - under.y) < strip
            for card, (under, over) in zip(cards, pairwise(self.spread(pile, cards)), strict=False)
        )

    def _lay_out(self, pile: int, cards: Pile) -> tuple[Point, ...]:
        slot, fan, berth = self.slot(pile), self.fan(pile), self._berths[pile]
        if fan == "none" or len(cards) < 2:
            return (slot,) * len(cards)
        if berth.wraps:
            return wrapped(len(cards), berth.area, self._scale)
        room = berth.area.height - self.card_height if fan == "down" else berth.area.width - self.card_width
        squared = max(len(cards) - self._drawn, 0) if self._variant.zones[pile].kind == WASTE else 0
        fanned = cards[squared:]
        hidden = count_face_down(fanned[:-1])
        along = offsets(hidden, len(fanned) - hidden, self._run(pile, fanned), room, self._scale, fan)
        right, down = _HEADINGS[fan]
        return (slot,) * squared + tuple(Point(slot.x + right * far, slot.y + down * far) for far in along)

    def _run(self, pile: int, cards: Pile) -> int:
        """How many cards at the top of a pile a player might pick up together."""
        variant, zone = self._variant, self._variant.zones[pile]
        if zone.kind != TABLEAU or TABLEAU not in zone.sources or not zone.build:
            return 1
        return variant.runs.length(variant, cards) if variant.runs else run_length(zone.build, cards)
