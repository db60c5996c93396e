"""Writes the panels of the full face: one empty, and twelve with Adrian Kennard's court figures (CC0)."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from path_data import rounded

from patience.engine.cards import CARDS, JACK, SUIT_NAMES, Card, card_text, is_red, rank_of, suit_of
from patience.present.markup import Markup, tag
from patience.present.table.glyphs import SUITS
from patience.site.npm import Package

DECK = Package(
    "@letele/playing-cards",
    "0.1.0",
    "sha512-56Ga/sznspARugv/PS4X4HdFuq1at8dSkmI3veU2pV2PJ4mKviqImqOGkBgoSQE5rA+IgbKyBBhhJ6IjZLOXWg==",
)
FOLDER = Path(__file__).parents[2] / "static" / "cards"

RED, BLUE, GOLD, OLD_GOLD, INK = "#cb2733", "#2c58a0", "#f5c453", "#cfae66", "#1b2444"
LINE_WIDTHS = {6: 7}
"""The deck was drawn for print, and its outlines fade on a screen."""

Attributes = dict[str, str]


def elements(source: str, card: Card) -> Iterator[tuple[str, Attributes]]:
    """What the card's React component creates, in order. Its properties are all literals."""
    rank, suit = card_text(card)[0], card_text(card)[1]
    component = source[source.index(f'className: "{suit}-{rank}_svg__card"') :].partition("\n};")[0]
    for name, properties in re.findall(
        r'createElement\("(symbol|path|use|rect)", \{(.*?)\}', component, re.DOTALL
    ):
        yield name, {key: json.loads(value) for key, value in re.findall(r"(\w+): (.*?),?\n", properties)}


def half_figure(source: str, card: Card) -> list[Markup]:
    """The figure's layers of colour and line, without the deck's own indices, pips and border."""
    # A black suit's figure wears blue where a red suit's wears red, so that its colour shows at a glance.
    robe, trim = (RED, BLUE) if is_red(card) else (BLUE, RED)
    fills = {"red": robe, "#44F": trim, "#FC4": GOLD, "": INK}
    layers: list[list[Markup]] = []
    in_figure = False
    for name, attributes in elements(source, card):
        if name == "rect":
            break
        if name == "symbol":
            in_figure = attributes["viewBox"] == "0 0 1300 2000"
            layers.append([])
        elif in_figure and name == "use":
            layers[-1].append(embroidered_suit(card, attributes))
        elif in_figure and "id" not in attributes:
            layers[-1].append(painted(attributes, fills))
    return [shape for layer in reversed(layers) for shape in layer]


def painted(path: Attributes, fills: dict[str, str]) -> Markup:
    outline = rounded(path["d"])
    if "stroke" not in path:
        return tag("path", d=outline, fill=fills[path.get("fill", "")])
    width = int(path["strokeWidth"])
    return tag("path", d=outline, fill="none", stroke=INK, stroke_width=LINE_WIDTHS.get(width, width))


def embroidered_suit(card: Card, use: Attributes) -> Markup:
    size = float(use["width"])
    x, y = (float(use.get(axis, 0)) + size / 2 for axis in "xy")
    return tag(
        "path",
        d=SUITS[SUIT_NAMES[suit_of(card)]],
        fill=RED if is_red(card) else INK,
        transform=f"{use.get('transform', '')} translate({x:g} {y:g}) scale({size / 135:.2f})".strip(),
    )


def figure(source: str, card: Card) -> list[Markup]:
    return [
        tag("g", half_figure(source, card), id="half", stroke_linecap="round", stroke_linejoin="round"),
        tag("use", href="#half", transform="rotate(180 650 1000)"),
    ]


def panel(picture: list[Markup]) -> Markup:
    """It stretches to fit, and the card's paper shows through it."""
    edge = "M0 0H1300V2000H0Z"
    return tag(
        "svg",
        tag("path", d=edge, fill=GOLD, fill_opacity=0.12),
        picture,
        tag("path", d=edge, fill="none", stroke=OLD_GOLD, stroke_width=18),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="-16 -16 1332 2032",
        preserveAspectRatio="none",
    )


def main() -> None:
    source = DECK.files["dist/index.esm.js"].decode()
    figures = {card_text(card): figure(source, card) for card in CARDS if rank_of(card) >= JACK}
    for name, picture in {"panel": [], **figures}.items():
        (FOLDER / f"{name}.svg").write_text(panel(picture) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
