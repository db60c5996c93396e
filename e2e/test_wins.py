"""Every game can be won on the built site through real pointer input."""

import pytest
from player import Finger, Player
from playwright.sync_api import expect
from support import WINS

import patience

SIZES = [(1280, 720), (360, 640), (640, 360)]


def shortest_win(game):
    return min((win for win in WINS if win["game"] == game), key=lambda win: len(win["line"].split()))


@pytest.mark.parametrize(("number", "game"), list(enumerate(patience.GAMES)))
def test_a_game_is_won_with_the_mouse(open_page, number, game):
    win = shortest_win(game)
    player = Player(
        open_page(f"#{game}/{win['deal']}", size=SIZES[number % 3], reduced_motion="reduce")
    ).by_hand()
    player.check()
    player.play(win["line"])
    player.check()
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_a_game_is_won_by_touch_alone(open_page):
    win = shortest_win("klondike")
    finger = Finger(open_page(f"#klondike/{win['deal']}", size=(360, 640), touch=True, is_mobile=True))
    finger.press("Settings")
    finger.page.get_by_role("checkbox", name="Auto-play").tap()
    finger.press("Close")
    for move in win["line"].split():
        finger.play(move)
        finger.check()
    expect(finger.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_a_pen_drags_a_card(open_page):
    player = Player(open_page("#freecell/1")).by_hand()
    devtools = player.page.context.new_cdp_session(player.page)
    start, end = player.spots(player.top("t1"), ("c2", None))
    for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
        pen = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
        devtools.send("Input.dispatchMouseEvent", pen)
    player.position = player.position.play("t1-c2")
    player.check()
