"""What fingers do at the table, alone and together."""

import pytest
from support import TABLES, WINS, app_at, arranged, played, positions

import patience
from patience.app.intents import Draw, Undo
from patience.engine.moves import read_move
from patience.play.plays import Place, top_of
from patience.present.geometry import Geometry, row_length
from patience.present.geometry.shapes import Point
from patience.present.table.aiming import Aim
from patience.present.table.fingers import Fingers
from patience.present.table.gestures import Echoes

KLONDIKE = arranged("game: klondike; w: 3H 2H AH; t1: 8H; t2: 9S; t3: 9C; t4: 5D; t5: 6S")
FELT = Point(180, 300)


class Table:
    """Feeds presses to the app as the page does. Each event comes 20 ms after the last."""

    def __init__(self, position, size=(360, 496)):
        self.app, self.size, self.now = app_at(position), size, 0
        self.state, self.echoes, self.at = self.app.state, Echoes(), {}
        self.fingers = Fingers(self.state, self.echoes, self.geometry, self.dispatch)

    def geometry(self):
        return Geometry(self.state.variant, *self.size, row=row_length(self.state.position))

    def dispatch(self, intent):
        self.app.dispatch(intent)
        self.fingers.check()

    def spot(self, where):
        if isinstance(where, Point):
            return where
        place = top_of(self.state.position, where) if isinstance(where, str) else where
        return Aim(self.geometry(), self.state.position).box(place).centre

    def down(self, finger, where, after=20):
        self.now += after
        point = self.spot(where)
        self.echoes.down(finger, self.now, point, "table", [], alone=not self.at)
        self.at[finger] = point
        self.fingers.down(finger, self.now, point)

    def move(self, finger, where):
        self.at[finger] = self.spot(where)
        self.fingers.move(finger, self.at[finger])

    def up(self, finger, after=20):
        self.now += after
        point = self.at.pop(finger)
        self.echoes.up(finger, self.now, point)
        return finger in self.fingers and self.fingers.up(finger, self.now, point)

    def tap(self, where, after=20):
        self.down(9, where, after)
        return self.up(9)

    def shows(self, position, line):
        return self.state.position == played(position, line) and not self.fingers.loads


def test_two_thumbs_act_in_the_order_that_they_lift():
    deal = next(
        deal
        for deal in (patience.deal("golf", number) for number in range(1, 50))
        if "t1-f1" in map(str, deal.play("draw").moves()) and "t1-f1" not in map(str, deal.moves())
    )
    table = Table(deal)
    table.down(1, "s")
    table.down(2, "t1")
    table.up(1)
    table.down(1, "s")
    table.up(2)
    table.up(1)
    assert table.shows(deal, "draw t1-f1 draw")


def test_two_thumbs_on_the_stock_draw_twice():
    table = Table(KLONDIKE)
    table.down(1, "s")
    table.down(2, "s")
    assert not any([table.up(1), table.up(2)])
    assert table.shows(KLONDIKE, "draw draw")


def test_two_fingers_on_one_card_are_a_double_tap():
    table = Table(KLONDIKE)
    table.down(1, "w")
    table.down(2, "w")
    assert [table.up(1), table.up(2)] == [False, True]
    assert table.shows(KLONDIKE, "w-f3")


@pytest.mark.parametrize(("rest", "time"), [(FELT, 20), (FELT, 900), ("w", 900), ("t1", 900), ("s", 900)])
def test_a_resting_finger_does_nothing_and_hinders_nothing(rest, time):
    table = Table(KLONDIKE)
    table.down(1, rest)
    table.tap("s")
    table.tap("t1")
    table.up(1, after=time)
    assert (table.state.hand.held, table.state.dialog) == (Place("t1", 0), None)
    table.tap("t3")
    assert table.shows(KLONDIKE, "draw t1-t3")


def test_a_long_press_alone_looks_through_a_pile_and_a_tap_on_the_felt_lets_go():
    table = Table(KLONDIKE)
    table.tap("t1")
    table.tap(FELT)
    table.down(1, "w")
    table.up(1, after=900)
    assert table.state.dialog


@pytest.mark.parametrize(("other", "line"), [("s", "draw"), ("t4", "t4-t5"), (FELT, "")])
def test_a_drag_outlasts_another_fingers_tap(other, line):
    table = Table(KLONDIKE)
    table.down(1, "t1")
    table.move(1, FELT)
    table.tap(other)
    assert [table.state.hand.held] == list(table.fingers.loads) == [Place("t1", 0)]
    table.move(1, "t2")
    table.up(1)
    assert table.shows(KLONDIKE, f"{line} t1-t2")


@pytest.mark.parametrize("first", [1, 2])
def test_two_cards_can_be_dragged_at_once(first):
    table = Table(KLONDIKE)
    for finger, source, target in [(1, "t1", "t2"), (2, "t4", "t5")]:
        table.down(finger, source)
        table.move(finger, target)
    assert len(table.fingers.loads) == 2
    table.up(first)
    table.up(3 - first)
    assert table.shows(KLONDIKE, "t1-t2 t4-t5")


def test_a_second_finger_cannot_take_a_dragged_card():
    table = Table(KLONDIKE)
    table.down(1, "t1")
    table.down(2, "t1")
    table.move(1, "t3")
    table.move(2, "t2")
    table.up(2)
    table.up(1)
    assert table.shows(KLONDIKE, "t1-t3")


@pytest.mark.parametrize(
    "interrupt",
    [lambda table: table.tap("s"), lambda table: table.dispatch(Draw())],
    ids=["finger", "key"],
)
def test_a_dragged_card_that_gets_covered_goes_back(interrupt):
    table = Table(KLONDIKE)
    table.down(1, "w")
    table.move(1, "f3")
    interrupt(table)
    assert not table.fingers.loads
    table.up(1)
    assert table.shows(KLONDIKE, "draw")
    assert not table.state.hand.held


def test_a_key_that_changes_the_card_under_a_press_ends_it():
    table = Table(KLONDIKE)
    table.tap("s")
    table.down(1, "w")
    table.dispatch(Undo())
    table.up(1)
    assert table.shows(KLONDIKE, "")


def test_a_cancelled_finger_leaves_the_other_its_card():
    table = Table(KLONDIKE)
    for finger, source in [(1, "t1"), (2, "t4")]:
        table.down(finger, source)
        table.move(finger, FELT)
    table.fingers.cancel(finger=2)
    assert [table.state.hand.held] == list(table.fingers.loads) == [Place("t1", 0)]


def test_the_stock_draws_just_after_its_card_is_paired():
    win = next(win for win in WINS if win["game"] == "pyramid" and " s+t" in win["line"])
    steps = zip(positions(win), win["line"].split(), strict=False)
    position, move = next(step for step in steps if step[1].startswith("s+t"))
    table = Table(position)
    table.tap(read_move(move).target)
    assert not any([table.tap("s"), table.tap("s", after=200)])
    assert table.shows(position, f"{move} draw")


@pytest.mark.parametrize(("number", "game"), list(enumerate(patience.GAMES)))
def test_a_whole_game_is_won_by_dragging(number, game):
    win = min((win for win in WINS if win["game"] == game), key=lambda win: len(win["line"]))
    path = positions(win)
    table = Table(path[0], list(TABLES.values())[number % len(TABLES)])
    for move, position, after in zip(map(read_move, win["line"].split()), path, path[1:], strict=False):
        if move.verb in ("draw", "redeal"):
            table.tap("s") if "s" in position.variant.names else table.dispatch(Draw())
        else:
            aim = Aim(table.geometry(), position)
            source, target = (
                position.variant.pairing.places(position, move)
                if move.verb == "pair"
                else (Place(move.source, len(position[move.source]) - move.cards), move.target)
            )
            table.down(1, uncovered(aim, source))
            table.move(1, uncovered(aim, target) if move.verb == "pair" else target)
            table.up(1)
        assert table.state.position == after, move
    assert table.state.position.won


def uncovered(aim, place):
    """A point at which a finger finds this card."""
    box, parts = aim.box(place), (0.5, 0.03, 0.97)
    points = (Point(box.x + box.width * x, box.y + box.height * y) for y in parts for x in parts)
    return next(point for point in points if aim.under(point) == place)
