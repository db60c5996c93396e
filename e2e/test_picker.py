"""Finding a game, and reading its rules."""

import re

from player import Finger, Player
from playwright.sync_api import expect

import patience


def test_every_game_has_one_button_with_its_name(open_page):
    player = Player(open_page("#klondike/1"))
    player.play("draw")
    player.press("Games")
    for game in patience.GAMES.values():
        expect(player.button(game.name)).to_have_accessible_description(
            re.compile(r"\d+ min (All in view|Hidden cards)")
        )
    expect(player.button("Klondike")).to_have_accessible_description(re.compile("of 52 home"))


def test_a_press_on_a_thumbnail_opens_its_game(open_page):
    player = Player(page := open_page("#klondike/1"))
    player.press("Games")
    page.get_by_role("listitem").filter(has=player.button("Agnes")).click(position={"x": 40, "y": 40})
    expect(page).to_have_url(re.compile("#agnes/"))


def test_typing_searches_and_enter_opens_the_first_match(open_page):
    player = Player(page := open_page("#freecell/1"))
    player.press("Games")
    page.keyboard.type("Canfiéld")
    offered = page.get_by_role("dialog").get_by_role("listitem")
    expect(offered).to_have_text(
        [re.compile(text) for text in ("Canfield", "Klondike.*Also called Canfield", "Chameleon")]
    )
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("#canfield/"))
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_search_that_finds_nothing_says_so_and_the_dialog_holds_still(open_page):
    player = Player(page := open_page("#klondike/1"))
    player.press("Games")
    dialog = page.get_by_role("dialog")
    before = dialog.bounding_box()
    page.get_by_role("searchbox").fill("<b>poker")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("status")).to_have_text(re.compile("Nothing found.*<b>poker"))
    expect(dialog.get_by_role("listitem")).to_have_count(0)
    assert dialog.bounding_box() == before

    page.get_by_role("searchbox").fill("")
    expect(dialog.get_by_role("listitem")).to_have_count(len(patience.GAMES))
    page.keyboard.type("fr")
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()


def test_on_a_phone_the_picker_raises_no_keyboard_and_neither_dialog_scrolls_sideways(open_page):
    player = Finger(page := open_page("#klondike/1", size=(360, 640), touch=True))
    overflow = "body => body.scrollWidth - body.clientWidth"
    player.press("Games")
    expect(page.get_by_role("searchbox")).not_to_be_focused()
    assert page.locator("#dialog-body").evaluate(overflow) == 0
    for game in ("Crescent", "Spider", "TriPeaks", "Pyramid"):
        player.button(game).click()
        page.keyboard.press("Shift")  # A key ends a run of taps, so that the next is no echo.
        player.press("Rules")
        expect(page.get_by_role("img", name=f"The layout of {game}")).to_be_visible()
        assert page.locator("#dialog-body").evaluate(overflow) == 0
        page.keyboard.press("Escape")
        player.press("Games")


def test_the_rules_follow_the_options_and_lead_to_relatives(open_page):
    player = Player(page := open_page("#klondike/1?passes=3"))
    player.press("Rules")
    expect(page.get_by_role("dialog")).to_contain_text("You may do this twice.")
    expect(page.get_by_role("img", name="The layout of Klondike")).to_be_visible()
    player.press("Agnes")
    expect(page).to_have_url(re.compile("#agnes/"))


def test_a_star_given_in_a_search_opens_no_game_and_leads_the_list_next_time(open_page):
    player = Player(page := open_page("#klondike/1"))
    player.press("Games")
    page.keyboard.type("40 thieves")
    star = page.get_by_role("checkbox", name="Favourite: Forty Thieves")
    star.check()
    page.get_by_role("searchbox").fill("")
    expect(star).to_be_checked()
    page.keyboard.press("Escape")
    player.press("Games")
    expect(page.locator(".tile").first).to_contain_text("Forty Thieves")
