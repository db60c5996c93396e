"""Where a drop lands, and which twin is which."""

import pytest
from support import VARIANTS, arranged, walk

import patience
from patience.play.plays import Place, plays
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Point
from patience.present.table.aiming import Aim
from patience.present.table.cursor import followed, moved, settled, stops
from patience.present.table.identity import Tokens

POSITION = arranged("game: klondike; t1: 8H; t4: 9S; t5: 2C")
AIM = Aim(Geometry(POSITION.variant, 360, 496), POSITION)


def landing(pile, across=0.0, down=0.0):
    held, box = Place("t1", 0), AIM.box(Place(pile))
    card = box.moved(Point(across * box.width, down * box.height))
    return AIM.landing(held, card, card.centre, list(plays(POSITION, held)))


@pytest.mark.parametrize(("across", "down"), [(0, 0), (0.7, 0), (-0.7, 0.3), (0, 1), (0.9, 0.9)])
def test_a_drop_partly_over_a_legal_pile_lands_on_it(across, down):
    assert landing("t4", across, down) == Place("t4")


def test_a_drop_squarely_on_another_pile_is_that_piles_to_refuse():
    assert landing("t5") == Place("t5")


def test_a_drop_on_bare_table_or_back_home_is_no_move():
    assert landing("t4", down=3) is None
    assert landing("t1", 0.2) is None


@pytest.mark.parametrize(("across", "pointer"), [(0.15, Point(1.1, 0.5)), (0.3, Point(0.5, 1.1))])
def test_a_card_brought_nearly_home_does_not_land_next_door(across, pointer):
    held = Place("t3", 0)
    box = AIM.box(held)
    at = Point(box.x + pointer.x * box.width, box.y + pointer.y * box.height)
    assert AIM.landing(held, box.moved(Point(across * box.width, 0)), at, [Place("t4")]) is None


@pytest.mark.parametrize("size", [(1280, 620), (1920, 950), (1000, 700)])
def test_the_right_arrow_follows_an_arc(size):
    position = patience.deal("crescent", 1)
    geometry = Geometry(position.variant, *size)
    path = [stops(position, "t1")[-1]]
    for _ in range(15):
        path.append(moved(position, geometry, path[-1], "right"))
    assert [place.pile for place in path] == [f"t{pile}" for pile in range(1, 17)]


@pytest.mark.parametrize("left_handed", [False, True])
def test_a_finger_finds_the_front_row_and_then_what_it_covered(left_handed):
    dealt = patience.deal("tripeaks", 1)
    geometry = Geometry(dealt.variant, 360, 496, left_handed=left_handed)
    move = next(move for move in dealt.moves() if move.source not in ("", "t19", "t28"))
    card = Aim(geometry, dealt).box(Place(move.source))
    top, foot = (Point(card.centre.x, card.y + down * card.height) for down in (0.1, 0.9))
    assert Aim(geometry, dealt).under(top) == Place(move.source, 0)
    after = Aim(geometry, dealt.play(move))
    assert (
        dealt.variant.index[move.source] in dealt.variant.covers[dealt.variant.index[after.under(top).pile]]
    )
    assert after.under(foot) is None


def test_a_drop_just_above_a_partner_is_not_meant_for_the_covered_card():
    dealt = patience.deal("pyramid", 1)
    aim = Aim(Geometry(dealt.variant, 360, 496), dealt)
    card = aim.box(Place("t17"))
    pointer = Point(card.centre.x, card.y + 0.35 * card.height)
    assert aim.landing(Place("t28", 0), card, pointer, [Place("t23", 0)]) == Place("t23", 0)


def test_the_cursor_rises_with_its_pile_and_ignores_the_others():
    dealt = patience.deal("chessboard", 1)
    assert followed(dealt.play("t1-f3"), dealt, Place("t1", 4)) == Place("t1", 5)
    assert followed(dealt.play("t2-f3"), dealt, Place("t1", 4)) == Place("t1", 4)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_each_token_keeps_its_card(variant):
    path = walk(variant.deal(2), 4, 80)
    tokens = Tokens(path[0])

    def cards():
        pairs = zip(tokens.piles, tokens.position.piles, strict=True)
        return {
            token: card % 64 for numbers, pile in pairs for token, card in zip(numbers, pile, strict=True)
        }

    dealt = cards()
    for position in path + path[::-7]:
        tokens.advance(position)
        assert cards() == dealt


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_arrow_keys_reach_every_card_that_can_move(variant):
    position = walk(variant.deal(2), 4, 30)[-1]
    geometry = Geometry(variant, 1280, 620)
    reached = [settled(position, None)]
    for place in reached:
        steps = {moved(position, geometry, place, way) for way in ("left", "right", "up", "down")}
        reached.extend(steps.difference(reached))
    idle = variant.covers.keys() - variant.free_now(position.piles)
    assert {variant.index[place.pile] for place in reached} == set(range(len(variant.names))) - idle
    cards = (Place(pile, height) for pile in variant.names for height in range(len(position[pile])))
    assert {place for place in cards if plays(position, place)} <= set(reached)
