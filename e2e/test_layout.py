"""The tallest positions of the known wins fit each screen, drawn where the geometry says."""

import pytest
from player import Finger, Player
from playwright.sync_api import expect
from support import TABLES, WINS, LimitedStorage, first_win, perform, positions

from patience.app.controller import Controller
from patience.app.intents import Choose
from patience.present.geometry import Geometry

_BOXES = """() => {
  const table = document.querySelector("#table").getBoundingClientRect();
  return [...document.querySelectorAll("[data-in]")].map(card => {
    const {x, y, width, height} = card.getBoundingClientRect();
    return [card.dataset.in, Number(card.dataset.index), [x - table.x, y - table.y, width, height]];
  });
}"""
_SCROLLS = """() => [document.documentElement, document.body, document.querySelector("main")]
  .some(element => element.scrollWidth > innerWidth || element.scrollHeight > innerHeight)"""


def tallest(game):
    """The win in which a tableau pile grows longest, and after how many moves."""
    moments = (
        (max(len(position.piles[pile]) for pile in position.variant.tableau), moves, win)
        for win in WINS
        if win["game"] == game and not win.get("options")
        for moves, position in enumerate(positions(win))
    )
    _, moves, win = max(moments, key=lambda moment: moment[0])
    return win, moves


def show_tallest(page, game):
    win, moves = tallest(game)
    address, storage = f"#{game}/{win['deal']}", LimitedStorage()
    app = Controller(storage, address)
    app.dispatch(Choose("auto_play", "off"))
    perform(app, " ".join(win["line"].split()[:moves]))
    page.evaluate("saves => Object.assign(localStorage, saves)", storage)
    page.evaluate("address => location.hash = address", address)
    expect(page.locator("#game-name")).to_have_text(app.state.variant.game.name)
    return Player(page, app.state.position)


def check_every_screen(player):
    page, position = player.page, player.position
    for (width, height), size in TABLES.items():
        geometry = Geometry(position.variant, *size)
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            "width => document.querySelector('[data-in]').offsetWidth === width", arg=geometry.card_width
        )
        player.check()
        table = page.locator("#table").bounding_box()
        assert (table["width"], table["height"]) == size
        assert 0 <= table["x"] <= width - table["width"]
        assert 0 <= table["y"] <= height - table["height"]
        assert not page.evaluate(_SCROLLS)
        assert page.locator("#facts").evaluate("facts => facts.scrollWidth <= facts.clientWidth")
        for name, index, box in page.evaluate(_BOXES):
            pile = position.variant.index[name]
            corner = geometry.spread(pile, position.piles[pile])[index]
            # A card stands on the nearest whole pixel of a slot that is placed to a tenth of one.
            assert box == pytest.approx(tuple(geometry.box(corner)), abs=0.6)


def test_the_tallest_positions_fit_every_screen(open_page):
    page = open_page("#freecell/1", reduced_motion="reduce")
    for game in ["klondike-by-threes", "chameleon", "diplomat", "crescent", "fanny"]:
        check_every_screen(show_tallest(page, game))


def test_so_do_ten_piles_and_overlapping_rows(open_page):
    page = open_page("#freecell/1", reduced_motion="reduce")
    for game in ["spider", "yukon", "golf", "tripeaks", "pyramid"]:
        check_every_screen(show_tallest(page, game))


def test_front_rows_lie_on_top_and_a_card_that_has_gone_leaves_nothing(open_page):
    win = first_win("pyramid")
    player = Player(open_page(f"#pyramid/{win['deal']}", reduced_motion="reduce")).by_hand()

    def uppermost(pile, across, down):
        box = player.page.locator(f"[data-pile={pile}]").bounding_box()
        point = [box["x"] + across * box["width"], box["y"] + down * box["height"]]
        return player.page.evaluate("at => document.elementFromPoint(...at).dataset.in ?? null", point)

    assert [uppermost("t1", 0.2, 0.1), uppermost("t1", 0.2, 0.6)] == ["t1", "t2"]
    moves = iter(win["line"].split())
    while player.position["t22"]:
        player.play(next(moves))
    assert uppermost("t22", 0.2, 0.9) is None
    expect(player.page.locator("[data-pile=t22] > .base")).to_be_hidden()


def test_even_ups_cards_make_room_as_the_row_grows_and_can_still_be_dragged(open_page):
    player = Finger(open_page("#even-up/4", size=(360, 640), touch=True)).by_hand()
    stock, table = player.page.locator("[data-pile=s]"), player.page.locator("#table").bounding_box()
    assert stock.bounding_box()["width"] > 100
    while player.position["s"]:
        player.page.keyboard.press("d")
        player.position = player.position.play("draw")
    assert 50 < stock.bounding_box()["width"] < 60
    assert all(box[1] + box[3] < table["height"] for *_, box in player.page.evaluate(_BOXES))
    player.play(str(player.position.moves()[0]))
    player.check()
