"""Every game can be won on the built site through real pointer input."""

import pytest
from player import Finger, Player
from playwright.sync_api import expect
from support import WINS, opening

import patience
from patience.engine.moves import read_move

SIZES = [(1280, 720), (360, 640), (640, 360)]
DRAGGED_BY_TOUCH = ["klondike", "spider", "yukon"]
TAPPED = ["pyramid", "tripeaks", "golf"]
BY_MOUSE = [game for game in patience.GAMES if game not in DRAGGED_BY_TOUCH[1:] + TAPPED]


def shortest_win(game):
    return min((win for win in WINS if win["game"] == game), key=lambda win: len(win["line"].split()))


def address(win):
    options = "&".join(f"{name}={value}" for name, value in opening(win).variant.changed_options.items())
    return f"#{win['game']}/{win['deal']}{'?' * bool(options)}{options}"


def on_a_phone(open_page, win):
    """With animations on, and Auto-play off."""
    finger = Finger(open_page(address(win), size=(360, 640), touch=True, is_mobile=True))
    finger.press("Settings")
    finger.page.get_by_role("checkbox", name="Auto-play").tap()
    finger.press("Close")
    return finger


@pytest.mark.parametrize(("number", "game"), list(enumerate(BY_MOUSE)))
def test_a_game_is_won_with_the_mouse(open_page, number, game):
    win = shortest_win(game)
    player = Player(open_page(address(win), size=SIZES[number % 3], reduced_motion="reduce")).by_hand()
    player.check()
    player.play(win["line"])
    player.check()
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()


@pytest.mark.parametrize("game", TAPPED)
def test_a_game_is_won_by_quick_taps(open_page, game):
    win = shortest_win(game)
    finger = on_a_phone(open_page, win)
    finger.page.wait_for_timeout(450)  # Or a card under the Close button would take a tap for its echo.
    for move in map(read_move, win["line"].split()):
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
    expect(finger.page.get_by_role("heading", name="You won!")).to_be_visible()


@pytest.mark.parametrize("game", [*DRAGGED_BY_TOUCH, "pyramid"])
def test_a_game_is_won_by_touch_alone(open_page, game):
    win = shortest_win(game)
    finger = on_a_phone(open_page, win)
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
