"""Pictures of a game's layout: its thumbnail in the picker, and the diagram on its rules page."""

from functools import lru_cache

from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.engine.zones import KINDS, TABLEAU
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box
from patience.present.markup import Markup, tag
from patience.present.words.catalogue import families

from .miniature import WIDTH, Miniature

_CLOTHS = 9
"""How many colours of cloth picker.css has, to tell the families apart."""


def cloth(game: Game) -> str:
    """The class that colours the ground of its thumbnail."""
    return f"cloth-{[*families(), game.family].index(game.family) % _CLOTHS}"


@lru_cache(maxsize=128)
def thumbnail(variant: Variant) -> Markup:
    miniature = Miniature(variant)
    piles = map(miniature.draw, range(len(variant.names)))
    return tag("svg", piles, viewBox=miniature.view_box(margin=6), class_="miniature", aria_hidden="true")


@lru_cache(maxsize=1)
def diagram(variant: Variant, geometry: Geometry | None = None) -> Markup:
    """The layout with each kind of pile lettered and in a colour of its own, and the key to those."""
    miniature = Miniature(variant, geometry)
    names = {kind: _zone_name(variant, kind) for kind in KINDS if variant.piles_of(kind)}
    picture = tag(
        "svg",
        (
            tag("g", _zone(miniature, variant.piles_of(kind), name[0]), class_=f"zone-{kind}")
            for kind, name in names.items()
        ),
        viewBox=miniature.view_box(margin=20),
        class_="miniature",
        role="img",
        aria_label=f"The layout of {variant.game.name}",
    )
    key = (
        tag("li", tag("b", name[0], aria_hidden="true"), name, class_=f"zone-{kind}")
        for kind, name in names.items()
    )
    return tag("figure", picture, tag("figcaption", tag("ul", key)), class_="diagram")


def _zone_name(variant: Variant, kind: str) -> str:
    piles = variant.piles_of(kind)
    noun = variant.zones[piles[0]].noun.capitalize()
    return "Tableau" if kind == TABLEAU else noun if len(piles) == 1 else f"{noun}s"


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
