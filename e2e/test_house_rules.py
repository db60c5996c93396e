"""A game made in the form, by touch."""

from player import Finger
from playwright.sync_api import expect
from test_axe import Audit


def test_a_game_is_made_rated_kept_and_opened_by_a_friend(open_page):
    player = Finger(
        open_page("#klondike/42", size=(360, 640), touch=True, coach=True, reduced_motion="reduce")
    )
    page, audit = player.page, Audit(player.page)
    player.press("New game")
    player.press("House rules")
    page.get_by_label("A space takes").select_option("any")
    page.get_by_label("Name", exact=True).fill("<i>Gran")
    expect(page.locator("#dialog .standing")).to_contain_text("won", timeout=60_000)
    audit.screen("House rules")
    player.press("Share")
    link = page.get_by_role("textbox", name="Link").input_value()
    player.press("Back to the form")
    player.press("Keep and play")
    expect(page.locator("#game-name")).to_have_text("<i>Gran", timeout=60_000)
    assert audit.found == []

    friend = open_page(link[link.index("#") :] + "/42")
    expect(friend.locator("#game-name")).to_have_text("<i>Gran")
    assert friend.locator("[data-in=t1]").get_attribute("data-card") == "5S"
