from xml.etree import ElementTree

import pytest
from support import VARIANTS

from patience import GAMES
from patience.present.dialogs.pictures import diagram, thumbnail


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
