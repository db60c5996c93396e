"""One pile's element: its slot, its badges and, as children, its cards."""

from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.language import worded
from patience.present.geometry import Geometry
from patience.present.markup import Markup, tag
from patience.present.table.labels import badges, caption, is_shaded, is_silent, pile_summary, slot_mark

from .dom import Element, LiveElement, set_attribute


def pile_markup(variant: Variant, pile: int) -> Markup:
    """Piles that overlap are painted in the order of their elements, which puts front rows on top."""
    return tag(
        "div",
        tag("div", class_="base", role="button", tabindex="-1"),
        tag("div", class_="badges", aria_hidden="true", data_caption=caption(variant, pile) or None),
        class_="pile overlaps" if pile in variant.covers else "pile",
        role="group",
        data_pile=variant.names[pile],
    )


class PileElement:
    def __init__(self, element: Element, index: int) -> None:
        self.element = element
        self.base = element.firstChild
        self._index = index
        self._marked_for: tuple[int | None, int | None] | None = None
        self._shaded = False
        self._index_scale = 1.0
        self._badges_at = (0.0, 0.0)
        self._badges = LiveElement(element.lastChild)

    def place(self, geometry: Geometry) -> None:
        x, y = geometry.slot(self._index)
        self.element.style.left = f"{x:.1f}px"
        self.element.style.top = f"{y:.1f}px"
        self.element.setAttribute("data-fan", geometry.fan(self._index))
        tray = geometry.tray(self._index)
        self.element.classList.toggle("tray", tray is not None)
        if tray:
            self.element.style.setProperty("--tray-width", f"{tray.width:.1f}px")
            self.element.style.setProperty("--tray-height", f"{tray.height:.1f}px")

    def label(self, position: Position, geometry: Geometry) -> None:
        summary = worded(pile_summary(position, self._index))
        self.element.setAttribute("aria-label", summary)
        self.base.setAttribute("aria-label", summary)
        if (shaded := is_shaded(position, self._index)) != self._shaded:
            self._shaded = self.element.classList.toggle("shaded", shaded)
        if self._index in position.variant.covers:
            set_attribute(self.element, "aria-hidden", "true" if is_silent(position, self._index) else None)
        if (position.base, position.redeals) != self._marked_for:
            self._marked_for = position.base, position.redeals
            self.base.innerHTML = tag("span", slot_mark(position, self._index), aria_hidden="true")
        cards = position.piles[self._index]
        concealed, cramped = geometry.conceals(self._index, cards), geometry.cramps_backs(self._index, cards)
        scale = round(geometry.index_scale(self._index, cards), 2)
        if scale != self._index_scale:
            self._index_scale = scale
            self.element.style.setProperty("--fit", f"{scale:.2f}")
        notes = badges(position, self._index, concealed=concealed, cramped=cramped)
        self._badges.show(notes)
        if notes or caption(position.variant, self._index):
            # They ride on the top card's foot, where they cover no rank or suit.
            slot = geometry.slot(self._index)
            top = geometry.spread(self._index, cards)[-1] if cards else slot
            if (offset := (top.x - slot.x, top.y - slot.y)) != self._badges_at:
                self._badges_at = offset
                self._badges.element.style.translate = "{:.1f}px {:.1f}px".format(*offset)
