"""A sample deal as a table lays it out, drawn small enough for a picture."""

from collections.abc import Iterable
from functools import reduce
from itertools import pairwise, zip_longest

from patience.engine.cards import CARDS, SUIT_SYMBOLS, Card, is_face_down, is_red, rank_of, suit_of
from patience.engine.moves import DRAW
from patience.engine.names import rank_index
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import WASTE
from patience.present.geometry import ASPECT, Geometry
from patience.present.geometry.shapes import Box, Point
from patience.present.markup import Markup, join

WIDTH, HEIGHT = 100, round(100 * ASPECT)
"""A card's size in every miniature, so that one style sheet suits them all."""

_TABLE = (1100, 720)
"""A table wide enough for every game's traditional layout."""
_LOOSENESS = 1.14
"""Cards lie this much further apart than on the table, so that small ones do not run together."""
_WIDEST_GAP = 70
"""The table leaves room for piles to grow. A picture closes it up to this."""
_SAMPLE_ROW = 8

_INKS = ["red" if is_red(card) else "black" for card in CARDS]
_PIPS = [f"{SUIT_SYMBOLS[suit_of(card)]}\N{VARIATION SELECTOR-15}" for card in CARDS]  # Text, not emoji.


class Miniature:
    def __init__(
        self, variant: Variant, geometry: Geometry | None = None, position: Position | None = None
    ) -> None:
        self._geometry = geometry = geometry or Geometry(variant, *_TABLE)
        self._covers = variant.covers
        scale = _LOOSENESS * WIDTH / geometry.card_width
        self._piles: list[list[tuple[int, int, Card | None]]] = []
        for pile, cards in enumerate((position or _sample(variant)).piles):
            # Of cards that share a corner, only the last can be seen.
            seen: dict[Point, Card | None] = dict(zip(geometry.spread(pile, cards), cards, strict=True))
            seen = seen or {geometry.slot(pile): None}
            self._piles.append([(int(x * scale), int(y * scale), card) for (x, y), card in seen.items()])
        across = _closed_up((x for pile in self._piles for x, _, _ in pile), WIDTH)
        down = _closed_up((y for pile in self._piles for _, y, _ in pile), HEIGHT)
        self._piles = [[(across[x], down[y], card) for x, y, card in pile] for pile in self._piles]
        self._frame = Box(0, 0, max(across.values()) + WIDTH, max(down.values()) + HEIGHT)

    def view_box(self, *, margin: int) -> str:
        return " ".join(map(str, self._frame.grown(margin)))

    def outline(self, pile: int) -> Box:
        return reduce(Box.union, (Box(x, y, WIDTH, HEIGHT) for x, y, _ in self._piles[pile]))

    def top(self, pile: int) -> Box:
        x, y, _ = self._piles[pile][-1]
        return Box(x, y, WIDTH, HEIGHT)

    def draw(self, pile: int, *, ranks: bool = False, suits: bool = False) -> Markup:
        """Ranks are in the player's language. A drawing without them is the same in all."""
        # The picker draws a thousand of these at once, and none holds outside text, so they do without `tag`.
        shapes = []
        laid = self._piles[pile]
        for (x, y, card), over in zip_longest(laid, laid[1:]):
            side = "gap" if card is None else "down" if is_face_down(card) else "up"
            shapes.append(f'<rect class="{side}" x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="10"/>')
            if suits and card is not None and side == "up":
                shapes += self._index(pile, card, x, y)
            elif ranks and card is not None and side == "up":
                inset = WIDTH - 18 if self._geometry.fan(pile) == "left" else 18
                shapes.append(_text("rank", card, _rank(card), x + inset, y + 30))
            in_sight = not over or abs(over[0] - x) > WIDTH * 0.8
            if card is not None and side == "up" and in_sight and not self._covers.get(pile):
                shapes.append(_text("pip", card, _PIPS[card], x + 50, y + 102))
        return Markup("".join(shapes))

    def _index(self, pile: int, card: Card, x: int, y: int) -> list[str]:
        """The rank and suit, along the edge that a fan leaves in view."""
        rank, fan = _rank(card), self._geometry.fan(pile)
        if fan not in ("left", "right"):
            return [_text("rank", card, rank + _PIPS[card], x + WIDTH // 2, y + 34)]
        x += WIDTH - 22 if fan == "left" else 22
        return [_text("rank", card, rank, x, y + 34), _text("rank", card, _PIPS[card], x, y + 68)]


def _sample(variant: Variant) -> Position:
    """A deal just begun, with something to see on the waste, or in a row that starts short."""
    position = variant.deal(1)
    draws = _SAMPLE_ROW - 1 if variant.is_one_row else len(variant.piles_of(WASTE))
    for _ in range(draws):
        position = position.play(DRAW)
    return position


def _closed_up(edges: Iterable[int], size: int) -> dict[int, int]:
    """Where each card's edge goes along one axis, starting from 0, once the empty bands are narrowed."""
    ordered = sorted(set(edges))
    moved = {ordered[0]: 0}
    for before, edge in pairwise(ordered):
        moved[edge] = moved[before] + min(edge - before, size + _WIDEST_GAP)
    return moved


def _rank(card: Card) -> Markup:
    return join(rank_index(rank_of(card)))


def _text(kind: str, card: Card, text: str, x: int, y: int) -> str:
    return f'<text class="{kind} {_INKS[card]}" x="{x}" y="{y}">{text}</text>'
