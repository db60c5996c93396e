"""Pictures of a game's layout: its thumbnail in the picker, and the diagram on its rules page."""

from functools import lru_cache
from typing import NamedTuple

from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.engine.zones import CELL, FOUNDATION, KINDS, RESERVE, STOCK, TABLEAU, WASTE, Discards
from patience.language import (
    Language,
    msg,
    spoken,
    term,
)
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box
from patience.present.markup import Markup, tag
from patience.present.words.catalogue import families

from .miniature import WIDTH, Miniature

_CLOTHS = 9
"""How many colours of cloth picker.css has, to tell the families apart."""


class _Key(NamedTuple):
    letter: str
    one: str
    several: str


_KEYS = {
    # Translators: One character that marks the stock in a diagram. Each kind of pile needs its own.
    STOCK: _Key(term("letter for the stock", "S"), term("diagram", "Stock"), term("diagram", "Stock")),
    WASTE: _Key(term("letter for the waste", "W"), term("diagram", "Waste"), term("diagram", "Wastes")),
    RESERVE: _Key(term("letter for a reserve", "R"), term("diagram", "Reserve"), term("diagram", "Reserves")),
    CELL: _Key(term("letter for a cell", "C"), term("diagram", "Cell"), term("diagram", "Cells")),
    FOUNDATION: _Key(
        term("letter for a foundation", "F"), term("diagram", "Foundation"), term("diagram", "Foundations")
    ),
    TABLEAU: _Key(
        term("letter for the tableau", "T"), term("diagram", "Tableau"), term("diagram", "Tableau")
    ),
}
_DISCARDS = _Key(
    term("letter for a discard pile", "D"), term("diagram", "Discard pile"), term("diagram", "Discard piles")
)


def cloth(game: Game) -> str:
    """The class that colours the ground of its thumbnail."""
    return f"cloth-{[*families(), game.family].index(game.family) % _CLOTHS}"


@lru_cache(maxsize=128)
def thumbnail(variant: Variant) -> Markup:
    miniature = Miniature(variant)
    piles = map(miniature.draw, range(len(variant.names)))
    return tag("svg", piles, viewBox=miniature.view_box(margin=6), class_="miniature", aria_hidden="true")


def diagram(variant: Variant, geometry: Geometry | None = None) -> Markup:
    """The layout with each kind of pile lettered and in a colour of its own, and the key to those."""
    return _diagram(variant, geometry, spoken())


@lru_cache(maxsize=1)
def _diagram(variant: Variant, geometry: Geometry | None, _: Language) -> Markup:
    """Not `per_language`, which would keep one for every size that the window has had."""
    miniature = Miniature(variant, geometry)
    names = {kind: _letter_and_name(variant, kind) for kind in KINDS if variant.piles_of(kind)}
    picture = tag(
        "svg",
        (
            tag("g", _zone(miniature, variant.piles_of(kind), letter), class_=f"zone-{kind}")
            for kind, (letter, _name) in names.items()
        ),
        viewBox=miniature.view_box(margin=20),
        class_="miniature",
        role="img",
        aria_label=msg("The layout of {game}", game=variant.game.name),
    )
    key = (
        tag("li", tag("b", letter, aria_hidden="true"), name, class_=f"zone-{kind}")
        for kind, (letter, name) in names.items()
    )
    return tag("figure", picture, tag("figcaption", tag("ul", key)), class_="diagram")


def _letter_and_name(variant: Variant, kind: str) -> tuple[str, str]:
    piles = variant.piles_of(kind)
    key = _DISCARDS if isinstance(variant.zones[piles[0]], Discards) else _KEYS[kind]
    return key.letter, key.one if len(piles) == 1 else key.several


def _zone(miniature: Miniature, piles: tuple[int, ...], letter: str) -> list[Markup]:
    """The piles, with a letter on the first of each cluster, such as one wing of a tableau."""
    outlines = [miniature.outline(pile) for pile in piles]
    letters = (
        _letter(letter, miniature.top(pile))
        for place, pile in enumerate(piles)
        if not any(outlines[place].grown(WIDTH * 0.6).overlap(earlier) for earlier in outlines[:place])
    )
    return [*(miniature.draw(pile, ranks=True) for pile in piles), *letters]


def _letter(letter: str, card: Box) -> Markup:
    x, y = card.centre.x, card.centre.y + 12
    return tag("g", tag("circle", cx=x, cy=y, r=40), tag("text", letter, x=x, y=y + 18), class_="letter")
