"""The New game sheet by touch, and the box that shares a link."""

from player import Finger, Player, seen
from playwright.sync_api import expect

import patience


def test_a_typed_number_outlasts_other_choices_and_closing_drops_them_all(open_page):
    finger = Finger(open_page("#klondike/42", size=(360, 640), touch=True, is_mobile=True))
    page = finger.page
    draw_three = page.get_by_role("radio", name="Draw three")
    finger.press("New game")
    draw_three.tap()
    page.keyboard.press("Escape")
    finger.check()
    page.keyboard.press("n")
    expect(draw_three).not_to_be_checked()
    page.get_by_label("Deal number").fill("7")
    draw_three.tap()
    page.get_by_role("radio", name="Three", exact=True).press("ArrowRight")
    expect(page.get_by_role("radio", name="Unlimited")).to_be_focused()
    finger.button("Paste one").scroll_into_view_if_needed()
    expect(finger.button("Deal")).to_be_in_viewport()
    finger.press("Deal")
    assert page.url.endswith("#klondike-by-threes/7?passes=unlimited")
    assert finger.table() == seen(patience.deal("klondike-by-threes", 7))


def test_the_share_box_shows_all_of_the_longest_link(open_page):
    player = Player(open_page("#spider/1", size=(360, 640)))
    player.press("New game")
    player.press("Copy this position")
    box = player.page.get_by_role("textbox", name="Link")
    assert box.input_value().count("/t") == 10
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
