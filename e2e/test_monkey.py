"""Random taps, drags, keys, reloads and resizes leave the page equal to the engine."""

import json
import random

import pytest
from player import Player, seen

import patience
from patience.play.history import History

SIZES = [(360, 640), (640, 360), (1280, 720), (820, 1100)]
GAMES = ["klondike-by-threes", "freecell", "congress", "crescent", "even-up"]
GAMES += ["spider", "yukon", "golf", "tripeaks", "pyramid"]
KEYS = [*"ddddhhuurftls123", "Space", "Enter", "Escape", "Tab", "ArrowLeft", "ArrowUp", "ArrowDown"]
SAVE = """() => {
  const {game, id} = JSON.parse(localStorage["patience:last"]);
  return localStorage[`patience:deal:${game}:${id}`];
}"""


def replayed(page):
    """The engine's position after the moves that the page says it has made."""
    save = json.loads(page.evaluate(SAVE))
    opening = patience.parse(save["opening"])
    assert opening == opening.variant.deal(save["number"])
    return History.from_log(opening, save["moves"]).seek(save["cursor"]).position


@pytest.mark.parametrize("game", GAMES)
def test_the_monkey(open_page, game):
    chance = random.Random(game)
    player = Player(open_page(f"#{game}/3", coach=game == "freecell"))
    page = player.page

    def anywhere():
        pile = chance.choice(player.position.variant.names)
        cards = len(player.position[pile])
        ((x, y),) = player.spots((pile, chance.randrange(cards) if cards else None))
        return x + chance.uniform(-20, 20), y + chance.uniform(-20, 20)

    def drag_legally():
        moves = [move for move in player.position.moves() if move.verb in ("transfer", "pair")]
        if moves:
            player.carry(*player.ends(chance.choice(moves)))

    def press_in_mid_drag():
        page.mouse.move(*anywhere())
        page.mouse.down()
        page.mouse.move(*anywhere())
        page.keyboard.press(chance.choice(KEYS))
        page.mouse.up()

    def reload():
        page.reload()
        page.wait_for_selector("html[data-ready]")

    antics = {
        drag_legally: 20,
        press_in_mid_drag: 8,
        reload: 1,
        lambda: player.drag(anywhere(), anywhere()): 10,
        lambda: page.mouse.click(*anywhere(), button=chance.choice(["left", "left", "right"])): 15,
        lambda: page.mouse.dblclick(*anywhere()): 4,
        lambda: page.keyboard.press(chance.choice(KEYS)): 30,
        lambda: page.set_viewport_size(dict(zip(("width", "height"), chance.choice(SIZES), strict=True))): 3,
        player.deal_at_once: 1,
    }
    visited = set()
    for antic in chance.choices(list(antics), list(antics.values()), k=100):
        antic()
        if page.locator("dialog[open]").count():
            page.keyboard.press("Escape")
        player.position = replayed(page)
        assert player.table() == seen(player.position)
        visited.add(player.position)
    assert len(visited) > 8
