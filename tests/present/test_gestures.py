"""What a press amounts to, and which presses only echo the last."""

import pytest

from patience.present.geometry.shapes import Point
from patience.present.table.gestures import Echoes, Press, surroundings

HERE = Point(100, 100)


@pytest.mark.parametrize(
    ("path", "time", "carries", "lands", "gesture"),
    [
        ([], 80, True, False, "tap"),
        ([10], 80, True, True, "tap"),
        ([25], 80, False, False, "tap"),
        ([], 800, True, False, "long press"),
        ([10], 800, True, True, "long press"),
        ([200], 0, True, True, "drop"),
        ([200], 3000, True, True, "drop"),
        ([200, 0], 80, True, False, "taken back"),
        ([200, 0], 800, True, False, "taken back"),
        ([200, 0], 80, False, False, "taken back"),
    ],
)
def test_a_press_is_judged_by_its_whole_path(path, time, carries, lands, gesture):
    press = Press(HERE, 0, carries)
    for across in path:
        press.move(Point(HERE.x + across, HERE.y))
    assert press.gesture(time, 60, lands=lands) == gesture


def tap(echoes, time, target, across=0, around=()):
    """Taps, and says whether the click gets through."""
    point = Point(HERE.x + across, HERE.y)
    echoes.down(1, time, point, target, around, alone=True)
    echoes.up(1, time + 50, point)
    return not echoes.stray(time + 50, target, click=True)


@pytest.mark.parametrize(
    ("time", "target", "across", "counts"),
    [
        (200, "close", 0, False),
        (200, "close", 15, False),
        (200, "undo", 0, True),
        (200, "redo", 15, True),
        (200, "close", 40, True),
        (600, "close", 0, True),
    ],
)
def test_a_second_tap_misses_only_what_has_just_appeared_under_the_first(time, target, across, counts):
    echoes = Echoes()
    assert tap(echoes, 0, "undo", around=["redo"])
    assert tap(echoes, time, target, across) == counts


def test_a_run_of_taps_reaches_nothing_new_until_it_pauses():
    echoes = Echoes()
    tap(echoes, 0, "table")
    assert [tap(echoes, time, "new deal") for time in (300, 600, 900, 1500)] == [False, False, False, True]


def test_a_trailing_click_misses_what_its_own_press_brought_up():
    echoes = Echoes()
    echoes.down(1, 0, HERE, "table", [], alone=True)
    echoes.up(1, 800, HERE)
    assert echoes.stray(800, "backdrop", click=False) == "trailing"
    assert not echoes.stray(2000, "close", click=True)
    assert echoes.stray(800, "backdrop", click=True) == "trailing"


@pytest.mark.parametrize(
    ("alone", "replayed", "held", "owed"),
    [(True, False, 50, False), (True, True, 50, True), (False, False, 50, True), (False, False, 900, False)],
)
def test_the_page_makes_a_click_only_where_the_browser_will_not(alone, replayed, held, owed):
    echoes = Echoes()
    echoes.down(2, 0, HERE, "undo", [], alone=alone)
    echoes.up(2, held, HERE)
    assert echoes.owes_click(replayed=replayed) == owed
    assert bool(echoes.stray(held, "undo", click=True)) == owed


def test_a_label_passes_its_click_on():
    echoes = Echoes()
    tap(echoes, 0, "label")
    assert not echoes.stray(50, "field", click=True)


def test_a_tap_after_a_drag_is_new():
    echoes = Echoes()
    echoes.down(1, 0, HERE, "table", [], alone=True)
    echoes.up(1, 50, Point(300, 100))
    assert tap(echoes, 100, "new deal")


def test_a_double_tap_plays_one_card_from_a_pile():
    echoes = Echoes()
    tap(echoes, 0, "table")
    echoes.played(1, "w", 50)
    tap(echoes, 300, "table")
    assert (echoes.repeats(1, "w"), echoes.repeats(1, "s")) == (True, False)
    tap(echoes, 600, "table")
    assert not echoes.repeats(1, "w")


def test_a_double_tap_in_a_dialog_plays_no_card():
    echoes = Echoes()
    tap(echoes, 0, "open")
    tap(echoes, 200, "table")
    assert echoes.repeats(1, "s")


def test_the_surroundings_lie_on_every_side():
    sides = {(round((x - HERE.x) / 20), round((y - HERE.y) / 20)) for x, y in surroundings(HERE)}
    assert sides == {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)} - {(0, 0)}
