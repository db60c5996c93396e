import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from patience.engine.cards import CARDS, TEN, card_text, rank_of
from patience.present.table.faces import face

STYLESHEET = Path(__file__).parents[2] / "static" / "css" / "faces.css"
NUMBERS = [card for card in CARDS if rank_of(card) <= TEN]
COURTS = [card for card in CARDS if rank_of(card) > TEN]


def outline(card, part):
    paths = ElementTree.fromstring(face(card))
    return next(path.get("d") for path in paths if part in path.get("class").split())


def test_the_index_alone_tells_all_the_cards_apart():
    assert len({(outline(card, "rank"), outline(card, "suit")) for card in CARDS}) == 52


@pytest.mark.parametrize("card", NUMBERS, ids=card_text)
def test_a_number_card_has_that_many_pips_and_none_overlap(card):
    centres = [(int(x), int(y)) for x, y in re.findall(r"M(-?\d+) (-?\d+)", outline(card, "pips"))]
    assert len(centres) == rank_of(card)
    for index, (x, y) in enumerate(centres):
        assert all(max(abs(x - u), abs(y - v)) >= 100 for u, v in centres[:index])


@pytest.mark.parametrize("card", COURTS, ids=card_text)
def test_a_court_card_has_its_own_figure(card):
    name = ElementTree.fromstring(face(card)).get("data-court")
    address = re.search(rf'\[data-court="{name}"\][^}}]*url\((.*?)\)', STYLESHEET.read_text("utf-8"))[1]
    assert Path(address).stem == card_text(card)
    assert ElementTree.parse(STYLESHEET.parent / address).find("{*}g/{*}path") is not None


def test_a_face_is_a_handful_of_nodes():
    assert max(len(list(ElementTree.fromstring(face(card)).iter())) for card in CARDS) <= 5
