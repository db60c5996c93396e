"""Every game can be won on the built site through real pointer input.

One whole game is played with each kind of gesture, and the last moves of every game.
"""

import os

import pytest
from player import Finger, Player
from playwright.sync_api import expect
from support import positions, records, shortest_win

import patience
from patience.engine.moves import read_move

SIZES = [(1280, 720), (360, 640), (640, 360)]
LAST_MOVES = 4


@pytest.fixture(scope="module")
def mouse(open_shared_page):
    return Player(open_shared_page("#freecell/1", reduced_motion="reduce"))


@pytest.fixture(scope="module")
def finger(open_shared_page):
    """On a phone, with animations on."""
    return Finger(open_shared_page("#freecell/1", size=(360, 640), touch=True, is_mobile=True))


def resize(player, number):
    width, height = SIZES[number % len(SIZES)]
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def victory(player):
    return expect(player.page.get_by_role("heading", name="You won!"))


def drag_to_victory(player, win, start=0):
    player.resume(positions(win)[:-1][start])
    victory(player).to_be_hidden()
    for move in win["line"].split()[start:]:
        player.play(move)
        player.check()
    victory(player).to_be_visible()


def test_a_whole_game_is_won_with_the_mouse(mouse):
    resize(mouse, 0)
    drag_to_victory(mouse, shortest_win("klondike-by-threes"))


@pytest.mark.parametrize(("number", "game"), list(enumerate(patience.GAMES)))
def test_the_last_moves_win_a_game(mouse, number, game):
    resize(mouse, number * len(SIZES) // len(patience.GAMES))
    drag_to_victory(mouse, shortest_win(game), -LAST_MOVES)


def test_every_kind_of_move_is_made_with_the_mouse(mouse):
    kinds = {}
    for win in map(shortest_win, patience.GAMES):
        for position, move in zip(positions(win), map(read_move, win["line"].split()), strict=False):
            by_button = move.verb == "redeal" and "s" not in position.variant.names
            kinds[move.verb, move.source[:1], move.target[:1], move.cards > 1, by_button] = position, move
    resize(mouse, 1)
    for position, move in kinds.values():
        mouse.resume(position).play(str(move))
        mouse.check()


def test_a_pen_drags_a_card(mouse):
    player = mouse.resume(patience.deal("freecell", 1))
    devtools = player.page.context.new_cdp_session(player.page)
    start, end = player.spots(player.top("t1"), ("c2", None))
    for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
        pen = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
        devtools.send("Input.dispatchMouseEvent", pen)
    player.position = player.position.play("t1-c2")
    player.check()


def test_a_whole_game_is_won_by_dragging_a_finger(finger):
    drag_to_victory(finger, shortest_win("spider"))


@pytest.mark.parametrize("game", ["klondike", "yukon", "pyramid"])
def test_a_finger_drags_the_last_cards(finger, game):
    drag_to_victory(finger, shortest_win(game), -LAST_MOVES)


@pytest.mark.parametrize("game", sorted({win["game"] for win in records("wins-more.jsonl")}))
def test_a_newer_game_is_won_by_touch(finger, game):
    """With PATIENCE_WHOLE_WINS=1, from its first move."""
    drag_to_victory(finger, shortest_win(game), 0 if os.environ.get("PATIENCE_WHOLE_WINS") else -2)


@pytest.mark.parametrize(("game", "start"), [("pyramid", 0), ("golf", 0), ("tripeaks", -LAST_MOVES)])
def test_a_game_is_won_by_quick_taps(finger, game, start):
    win = shortest_win(game)
    finger.resume(positions(win)[:-1][start])
    victory(finger).to_be_hidden()
    finger.page.keyboard.press("Shift")  # Parts these taps from the last test's.
    for move in map(read_move, win["line"].split()[start:]):
        if move.verb == "pair":
            for card in reversed(finger.ends(move)):  # The stock comes second, since alone it draws.
                finger.tap(card)
        elif move.source == "s":
            finger.carry(*finger.ends(move))
        else:
            finger.tap(finger.top(move.source or "s"))
        finger.position = finger.position.play(move)
        finger.check()
        if finger.position.variant.pairing and move.source:
            finger.page.keyboard.press("Shift")  # Here a second tap on a pile is still a double tap.
    victory(finger).to_be_visible()
