"""The keyboard, the screen reader, and the settings that open the game to more people."""

import pytest
from player import Player
from playwright.sync_api import expect
from support import arranged, shortest_win

from patience.engine.moves import read_move

FOCUS = """() => {
  const element = document.activeElement;
  return [element.closest("[data-pile]")?.dataset.pile, Number(element.dataset.index ?? -1)];
}"""


def go_to(page, pile):
    if pile.startswith("t"):
        page.keyboard.press(pile[1:])
    for _ in range(20):
        if page.evaluate(FOCUS)[0] == pile:
            return
        page.keyboard.press("ArrowLeft")
    pytest.fail(f"the arrow keys never reach {pile}")


def test_a_game_is_won_by_keyboard_alone(open_page):
    win = shortest_win("klondike")
    player = Player(open_page(f"#klondike/{win['deal']}", reduced_motion="reduce"))
    page, press = player.page, player.page.keyboard.press
    while page.evaluate("document.activeElement.innerText?.trim()") != "Settings":
        press("Tab")
    for key in ("Enter", "Tab", "Space", "Escape", "Tab"):
        press(key)
    assert page.evaluate(FOCUS)[0] == "t1"
    for move in map(read_move, win["line"].split()):
        if move.verb == "transfer":
            go_to(page, move.source)
            for _ in range(move.cards - 1):
                press("ArrowUp")
            press("Space")
            while page.evaluate(FOCUS)[0] != move.target:
                press("t")
            press("Enter")
        else:
            press("d")
        player.position = player.position.play(move)
        player.check()
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


@pytest.mark.parametrize("game", ["pyramid", "tripeaks"])
def test_overlapping_rows_are_cleared_by_keys_that_visit_only_free_cards(open_page, game):
    win = shortest_win(game)
    player = Player(open_page(f"#{game}/{win['deal']}", reduced_motion="reduce")).by_hand()
    page, variant = player.page, player.position.variant
    page.keyboard.press("1")
    expect(page.get_by_role("group", name="free, covers").first.locator(":focus")).to_have_count(1)

    def reach(pile):
        for _ in range(15):
            here = page.evaluate(FOCUS)[0]
            assert here[0] != "t" or variant.index[here] in variant.free_now(player.position.piles)
            if here == pile:
                return
            page.keyboard.press("ArrowRight")
        pytest.fail(f"the arrow keys never reach {pile}")

    for move in map(read_move, win["line"].split()):
        if move.source:
            reach(move.source)
        page.keyboard.press({"pair": "Space", "transfer": "f"}.get(move.verb, "d"))
        if move.verb == "pair":
            reach(move.target)
            page.keyboard.press("Enter")
        player.position = player.position.play(move)
        player.check()
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


def test_the_focus_follows_an_undo_and_a_held_key_plays_one_card(open_position):
    position = arranged("game: klondike; t1: 3H 2H AH")
    player = Player(open_position(position), position)
    keyboard = player.page.keyboard
    for key in "1fu":
        keyboard.press(key)
    assert player.page.evaluate(FOCUS) == ["t1", 2]
    for _ in range(3):
        keyboard.down("Enter")
    assert player.table()["f3"] == ["AH"]


def test_a_screen_reader_hears_the_table_but_no_hidden_card(open_position):
    position = arranged("game: klondike; t1: [4C] 8H; t2: 9S; t3:")
    page = open_position(position)
    heard = page.locator("#table").aria_snapshot()
    assert "Pile 1: two cards, one face down, 8 of hearts on top" in heard
    assert "Pile 3: empty, takes a king" in heard
    assert "4 of clubs" not in heard
    assert page.locator("[data-in]:not([data-card]) svg").count() == 0
    page.get_by_role("button", name="8 of hearts", exact=True).dispatch_event("click")
    expect(page.locator("#speech")).to_have_text("8 of hearts to pile 2. Pile 1: 4 of clubs.")


def test_the_settings_take_effect_and_are_kept(open_page):
    player = Player(open_page("#klondike/42"))
    page = player.page

    def look():
        suit = "card => getComputedStyle(card.querySelector('path')).fill"
        return (
            page.locator("[data-pile=f1]").bounding_box()["x"] < 640,
            page.locator("[data-card='5C']").evaluate(suit)
            == page.locator("[data-card='5S']").evaluate(suit),
            page.locator("#clock").is_visible(),
        )

    assert look() == (True, True, True)
    player.switch("Left-handed layout", True)
    player.switch("Four-colour suits", True)
    player.switch("Show the clock", False)
    assert look() == (False, False, False)
    page.reload()
    page.wait_for_selector("html[data-ready]")
    assert look() == (False, False, False)
