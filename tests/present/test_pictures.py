from xml.etree import ElementTree

import pytest
from support import VARIANTS

from patience import GAMES
from patience.present.dialogs.pictures import diagram, thumbnail
from patience.present.geometry import Geometry


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_thumbnail_frames_every_pile(variant):
    picture = ElementTree.fromstring(thumbnail(variant))
    left, top, width, height = map(float, picture.get("viewBox").split())
    cards = [
        [float(card.get(side)) for side in ("x", "y", "width", "height")] for card in picture.iter("rect")
    ]
    assert len(cards) >= len(variant.names)
    assert all(left <= x <= left + width - w and top <= y <= top + height - h for x, y, w, h in cards)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_diagram_letters_every_kind_of_pile_differently(variant):
    figure = ElementTree.fromstring(diagram(variant))
    key = {item[0].text for item in figure.iter("li")}
    lettered = {mark[1].text for mark in figure.iter("g") if mark.get("class") == "letter"}
    assert key == lettered
    assert len(key) == len({zone.kind for zone in variant.zones})


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("canfield", ["Stock", "Waste", "Reserve", "Foundations", "Tableau"]),
        ("freecell", ["Cells", "Foundations", "Tableau"]),
        ("even-up", ["Stock", "Discard pile", "Tableau"]),
    ],
)
def test_a_diagrams_key_names_the_piles(game, names):
    figure = ElementTree.fromstring(diagram(GAMES[game].variant()))
    assert [item[0].tail for item in figure.iter("li")] == names


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("size", [(360, 496), (552, 324), (1280, 620)], ids=str)
@pytest.mark.parametrize("game", ["spider", "yukon", "canfield"])
def test_a_diagram_has_the_foundations_where_this_screen_has_them(game, size, left_handed):
    variant = GAMES[game].variant()
    geometry = Geometry(variant, *size, left_handed=left_handed)
    figure = ElementTree.fromstring(diagram(variant, geometry))
    drawn = [figure.find(f".//g[@class='zone-{kind}']/rect") for kind in "ft"]
    home, pile = geometry.slot(variant.foundations[0]), geometry.slot(variant.tableau[0])
    assert [int(drawn[0].get(axis)) < int(drawn[1].get(axis)) - 20 for axis in "xy"] == [
        ours < theirs - geometry.card_width / 5 for ours, theirs in zip(home, pile, strict=True)
    ]
