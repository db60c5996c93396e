"""Links that carry a game, from one profile to another."""

import io

import zxingcpp
from PIL import Image
from player import Finger, Player
from playwright.sync_api import expect
from support import opening, shortest_win, well_used
from test_axe import Audit

PHONE = {"size": (360, 640), "touch": True, "reduced_motion": "reduce"}
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data.text; }; 0"


def test_a_code_read_from_the_screen_plays_on_in_a_second_profile(open_page):
    phone = Finger(open_page("#klondike/42", **PHONE))
    phone.page.evaluate("stored => Object.assign(localStorage, stored)", dict(well_used()))
    phone.by_hand().play("t7-t6 draw draw")
    for name in ("Settings", "Your data", "Continue on another device"):
        phone.press(name)
    expect(phone.page.locator("lean-qr[title]")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(phone.page.screenshot())))
    assert code.text == phone.page.get_by_role("textbox", name="Link").input_value()
    (audit := Audit(phone.page)).screen("code")
    assert audit.found == []

    laptop = Player(open_page(code.text[code.text.index("#") :], reduced_motion="reduce"), phone.position)
    laptop.press("Import")
    expect(laptop.page.locator("#notice")).to_contain_text("brought over")
    laptop.check()
    laptop.play("draw")
    laptop.check()
    for _ in range(4):
        laptop.press("Undo")
    Player(laptop.page).check()


def test_a_win_is_shared_pasted_beaten_and_watched(open_page):
    win = shortest_win("tripeaks")
    sender = Player(open_page(f"#tripeaks/{win['deal']}", reduced_motion="reduce")).by_hand()
    sender.page.evaluate(SHARE_SHEET)
    sender.play(win["line"])
    sender.press("Share")
    sender.press("Send…")
    message = sender.page.evaluate("shared")
    assert message.endswith(sender.page.get_by_role("textbox", name="Link").input_value())

    friend = Finger(open_page(**PHONE), opening(win)).by_hand()
    audit = Audit(friend.page)
    friend.press("Settings")
    friend.press("Your data")
    friend.page.get_by_label("Paste a link").fill(message[:-20])
    friend.press("Open the link")
    expect(friend.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cut off")
    friend.page.get_by_label("Paste a link").fill(message)
    friend.press("Open the link")
    expect(friend.page.locator("#notice")).to_contain_text("To beat")
    Player(friend.page).play(win["line"])
    expect(friend.page.locator("#ending")).to_contain_text("Your friend")
    audit.screen("both results")
    friend.press("Watch their game")
    expect(friend.page.get_by_role("dialog")).to_contain_text("Move 2:")
    friend.press("Pause")
    audit.screen("their game")
    assert audit.found == []
