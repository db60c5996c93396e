"""Every card stays on the table, clear of other piles and readable, whatever the game and the screen."""

from dataclasses import replace
from functools import cache, reduce
from itertools import combinations, pairwise

import pytest
from support import TABLES, VARIANTS, WINS, positions

import patience
from patience.engine.cards import FACE_DOWN, KING, card_of, face_down, wrap
from patience.engine.layout import Layout, Sketch
from patience.present.geometry import Geometry
from patience.present.geometry.scale import TOLERANCE
from patience.present.geometry.shapes import Box

NARROW, SHORT, WIDE = SIZES = list(TABLES.values())
OTHER_SIZES = [
    (320, 424),
    (480, 284),
    (390, 700),
    (756, 354),
    (768, 880),
    (1024, 668),
    (1920, 980),
    (3400, 500),
]
ROUNDING = 0.02

each_size = pytest.mark.parametrize("size", SIZES, ids=str)
each_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)
each_game = pytest.mark.parametrize("game", patience.GAMES)


class Table:
    """A geometry, asked about by the names of piles."""

    def __init__(self, game, size, **options):
        self.variant = patience.GAMES[game].variant()
        self.geometry = Geometry(self.variant, *size, **options)

    def __getitem__(self, name):
        return self.geometry.box(self.geometry.slot(self.variant.index[name]))

    def fan(self, name):
        return self.geometry.fan(self.variant.index[name])

    def steps(self, name, cards):
        """How much shows of each card but the top one, in card widths."""
        shown = showing(self.geometry, self.variant.index[name], cards)
        return [round(length / self.geometry.card_width, 3) for length in shown]

    def conceals(self, name, cards):
        return self.geometry.conceals(self.variant.index[name], cards)


@cache
def known_wins(game):
    return [positions(win) for win in WINS if win["game"] == game]


@cache
def piles_met(game):
    """For each pile of a game, all that it holds along the known wins."""
    return [set(held) for held in zip(*(p.piles for path in known_wins(game) for p in path), strict=True)]


def junk(count):
    """Face-up cards, none of which builds on the last."""
    return bytes([card_of(KING, 0)]) * count


def run(count):
    """Face-up cards that go down in alternate colours, wrapping."""
    return bytes(card_of(wrap(KING - place), place % 2) for place in range(count))


def backs(count):
    return bytes(map(face_down, junk(count)))


def outline(geometry, pile, holdings):
    corners = {corner for cards in holdings for corner in geometry.spread(pile, cards)}
    return reduce(Box.union, map(geometry.box, corners), geometry.box(geometry.slot(pile)))


def showing(geometry, pile, cards):
    corners = geometry.spread(pile, cards)
    assert len(corners) == len(cards)
    return [max(abs(over.x - under.x), abs(over.y - under.y)) for under, over in pairwise(corners)]


def index_strip(geometry, pile):
    """How much of a card the faces need, to show both rank and suit."""
    compact, full = (0.36, 0.27) if geometry.fan(pile) == "down" else (0.40, 0.25)
    return geometry.card_width * (full if geometry.face == "classic" else compact) - TOLERANCE


def check_room(variant, geometry, size, holdings):
    outlines = {name: outline(geometry, pile, holdings[pile]) for pile, name in enumerate(variant.names)}
    for name, box in outlines.items():
        assert 0 < box.x < box.right < size[0], name
        assert 0 < box.y < box.bottom < size[1], name
    for one, other in combinations(outlines, 2):
        if not {variant.index[one], variant.index[other]} <= variant.covers.keys():
            assert not outlines[one].grown(0.5).overlap(outlines[other]), (one, other)


def check_longest_piles(variant, size, **options):
    """No pile can be longer than the pack."""
    most = len(variant.pack.cards)
    holdings = [junk(most), run(most), backs(most), backs(6) + run(13), backs(most - 1) + junk(1)]
    geometry = Geometry(variant, *size, **options)
    check_room(variant, geometry, size, [holdings] * len(variant.names))
    return geometry


@each_size
@each_variant
def test_along_the_known_wins_every_card_is_on_the_table_and_readable_or_said_not_to_be(variant, size):
    geometry, holdings = Geometry(variant, *size), piles_met(variant.game.id)
    in_one_row = sum(
        geometry.slot(pile).y == geometry.slot(variant.tableau[-1]).y for pile in variant.tableau
    )
    assert geometry.card_width >= {9: 37, 10: 32, 13: 25}.get(in_one_row, 32 if in_one_row > 10 else 38)
    check_room(variant, geometry, size, holdings)
    for pile in variant.tableau:
        strip = index_strip(geometry, pile)
        for cards in holdings[pile]:
            shown = zip(cards, showing(geometry, pile, cards), strict=False)
            covered = any(card < FACE_DOWN and length < strip for card, length in shown)
            assert geometry.conceals(pile, cards) == covered


@each_size
@each_game
def test_the_tableau_seldom_conceals_a_card(game, size):
    variant = patience.GAMES[game].variant()
    conceals = cache(Geometry(variant, *size).conceals)
    seen = [position.piles for path in known_wins(game) for position in path]
    crowded = sum(any(conceals(pile, piles[pile]) for pile in variant.tableau) for piles in seen)
    # These two are won by way of piles of thirty cards, which no screen has room for.
    assert crowded / len(seen) < {"scorpion": 0.5, "spiderette": 0.06}.get(game, 0.04)


@each_variant
@pytest.mark.parametrize("left_handed", [False, True])
def test_the_longest_piles_fit_any_table(variant, left_handed):
    for size in SIZES + OTHER_SIZES:
        # Ten cards side by side cannot have 32 pixels each on the narrowest screen.
        least = min(32, size[0] // (15 if variant.has_gaps else 11))
        assert least <= check_longest_piles(variant, size, left_handed=left_handed).card_width <= 140


@each_size
@each_game
def test_a_game_without_a_layout_gets_one(game, size):
    plain = replace(patience.GAMES[game], layout=None).variant()
    assert check_longest_piles(plain, size).card_width >= 24


def test_a_fan_squeezes_its_backs_then_its_faces_and_only_then_conceals():
    table = Table("klondike", SHORT)
    roomy, tight, tighter, full = (table.steps("t7", backs(6) + run(faces)) for faces in (3, 9, 11, 13))
    assert roomy[0] > tight[0] >= tighter[0] > full[0]
    assert roomy[-1] == tight[-1] > tighter[-1] > full[-1] == 0.36
    assert not table.conceals("t7", backs(6) + run(13))
    assert table.conceals("t7", junk(20))


@each_size
def test_a_pile_that_is_too_long_covers_its_deepest_cards(size):
    table = Table("frog", size)
    steps = table.steps("t1", junk(92))
    assert max(steps[:60]) < 0.1
    assert min(steps[-12:]) >= 0.27


@each_size
@pytest.mark.parametrize("game", ["easthaven", "emperor", "freecell", "diplomat"])
def test_each_card_of_a_run_can_be_grabbed_however_much_lies_beneath(game, size):
    assert min(Table(game, size).steps("t1", junk(20) + run(13))[-12:]) > 0.2


@each_size
@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("row", [2, 6, 8, 9, 15, 25, 40])
def test_even_ups_row_wraps_and_leaves_every_number_in_view(size, left_handed, row):
    table = Table("even-up", size, left_handed=left_handed, row=row)
    boxes = list(map(table.geometry.box, table.geometry.spread(table.variant.index["t1"], junk(row))))
    assert table.fan("t1") == "right"
    assert table.geometry.card_width >= (95 if row <= 8 else 49)
    assert boxes == sorted(boxes, key=lambda box: (box.y, box.x))
    for under, over in combinations(boxes, 2):
        assert under.overlap(over) <= under.width * under.height * (1 / 3 if row > 6 else 0)
    assert not table.conceals("t1", junk(row))


def test_even_ups_cards_shrink_for_a_long_row_and_grow_only_when_it_is_short_again():
    large, small = (Table("even-up", NARROW, row=row).geometry for row in (1, 9))
    assert [large.suits(row) for row in (0, 8, 9)] == [True, True, False]
    assert [small.suits(row) for row in (3, 8, 9)] == [False, True, True]


@pytest.mark.parametrize("size", SIZES + OTHER_SIZES, ids=str)
def test_golfs_piles_are_all_as_long(size):
    table = Table("golf", size)
    assert len({tuple(table.steps(f"t{number}", junk(5))) for number in range(1, 5)}) == 1


def test_spiders_fans_use_a_phones_height():
    table = Table("spider", NARROW)
    assert table.steps("t1", backs(5) + run(13))[-1] * table.geometry.card_width > 19


@pytest.mark.parametrize("game", ["emperor", "spider", "klondike", "yukon"])
def test_a_fan_too_long_for_its_room_shrinks_its_ranks_and_still_shows_a_back(game):
    table, cards = Table(game, (662, 304)), backs(3) + junk(8) + run(13)
    geometry, pile, steps = table.geometry, table.variant.index["t1"], table.steps("t1", cards)
    assert steps[2] >= 0.15
    assert geometry.cramps_backs(pile, cards)
    assert not geometry.cramps_backs(pile, backs(3) + run(2))
    # A card shows its whole rank, at the pile's scale, or no more than its edge.
    whole = 0.36 * geometry.index_scale(pile, cards) - 0.001
    assert all(step >= whole or step <= 0.05 for step in steps[3:])


@each_size
@pytest.mark.parametrize("game", ["klondike-by-threes", "canfield"])
def test_a_draw_three_waste_fans_its_top_three_cards(game, size):
    table = Table(game, size)
    assert [bool(step) for step in table.steps("w", junk(6))] == [False, False, False, True, True]
    assert not table.conceals("w", junk(3))
    assert table.conceals("w", junk(4))


@each_size
@pytest.mark.parametrize(
    ("game", "pile"), [("klondike", "w"), ("klondike", "f1"), ("canfield", "s"), ("frog", "r1")]
)
def test_other_piles_are_squared_and_conceal_only_faces(game, pile, size):
    table = Table(game, size)
    assert table.fan(pile) == "none"
    assert not any(table.steps(pile, junk(5)))
    assert table.conceals(pile, junk(2))
    assert not table.conceals(pile, backs(5) + junk(1))


@each_size
@pytest.mark.parametrize(
    "game", ["klondike-by-threes", "citadel", "crescent", "deuces", "pyramid", "tripeaks"]
)
def test_the_left_handed_layout_is_a_mirror_image(game, size):
    variant = patience.GAMES[game].variant()
    right, left = Geometry(variant, *size), Geometry(variant, *size, left_handed=True)
    for pile in range(len(variant.names)):
        for one, other in zip(right.spread(pile, run(5)), left.spread(pile, run(5)), strict=True):
            assert other == pytest.approx((size[0] - right.box(one).right, one.y))


@pytest.mark.parametrize(
    "game", ["beleaguered-castle", "citadel", "streets-and-alleys", "diplomat", "congress"]
)
def test_wings_open_away_from_the_foundations(game):
    table = Table(game, WIDE)
    for row in range(1, 5):
        left, home, right = f"t{row}", f"f{row}", f"t{row + 4}"
        assert table[left].x < table[home].x < table[right].x
        assert table[left].y == table[home].y == table[right].y
        assert (table.fan(left), table.fan(right)) == ("left", "right")


def test_crescent_is_an_arc_over_two_rows_of_foundations():
    table = Table("crescent", WIDE)
    tops = [table[f"t{number}"].y for number in range(1, 17)]
    assert tops == pytest.approx(tops[::-1])
    assert all(outer > inner for outer, inner in pairwise(tops[:8]))
    assert table["t8"].bottom < table["f1"].y < table["f5"].y


@pytest.mark.parametrize(
    ("game", "left", "above", "right"), [("deuces", "t2", "t5", "t9"), ("double-or-quits", "t2", "t4", "t6")]
)
def test_a_horseshoe_surrounds_the_foundations(game, left, above, right):
    table = Table(game, WIDE)
    assert table[left].right < table["f1"].x < table[right].x
    assert table[above].bottom < table["f1"].y


@each_size
def test_spiders_ten_piles_lie_in_one_row(size):
    table = Table("spider", size)
    assert len({table[f"t{number}"].y for number in range(1, 11)}) == 1


@each_size
@pytest.mark.parametrize("game", ["pyramid", "tripeaks"])
def test_a_card_lies_under_those_that_cover_it_and_shows_its_index(game, size):
    table = Table(game, size)
    names = table.variant.names
    for pile, covers in table.variant.covers.items():
        box = table[names[pile]]
        over = {other: table[names[other]] for other in table.variant.tableau if other > pile}
        beside = {other: over.pop(other) for other in list(over) if over[other].y == box.y}
        assert all(each.x - box.x > 0.69 * box.width for each in beside.values())
        assert all(each.y - box.y > 0.5 * box.width for each in over.values() if each.overlap(box))
        near = [
            other for other, each in over.items() if each.overlap(box) and each.y < box.y + 0.7 * box.height
        ]
        assert tuple(near) == covers


def test_side_piles_lie_where_the_books_put_them():
    agnes, eight_off = Table("agnes", WIDE), Table("eight-off", WIDE)
    assert agnes["t1"].bottom < agnes["r1"].y == agnes["r7"].y
    assert eight_off["t8"].right < eight_off["f1"].x == eight_off["f4"].x
    for table in (Table("chameleon", WIDE), Table("fanny", WIDE)):
        assert table["r1"].right < min(table["t1"].x, table["f1"].x)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("f* t▲ w s", "do not overlap"),
        ("f* t* w", "shows s 0 times"),
        ("f* t* w s t3", "shows t3 2 times"),
        ("f* ←t*→ w s", 'say "←t\\*→"'),
    ],
)
def test_a_faulty_sketch_says_what_is_wrong(line, complaint):
    variant = replace(patience.GAMES["klondike"], layout=Layout(Sketch(line))).variant()
    with pytest.raises(ValueError, match=complaint):
        Geometry(variant, *WIDE)
