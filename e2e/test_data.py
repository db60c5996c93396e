"""Stored data in a real browser: damage, full storage, two tabs, backups and pasted positions."""

import pytest
from player import Player, seen
from playwright.sync_api import expect
from support import DATA, played

import patience

FILL_STORAGE = """() => {
  localStorage.removeItem("patience:picture");
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
COUNT_REQUESTS = """void (navigator.storage.persist = async () => {
  sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
})"""
MARKUP = "<img src=x onerror=alert(1)>"


def reloaded(page):
    page.reload()
    page.wait_for_selector("html[data-ready]")


def open_data(player):
    player.press("Settings")
    player.press("Your data")


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.press(button)
    return download.value.path()


def test_a_damaged_save_is_reported_and_can_be_downloaded(open_page):
    page = open_page("#klondike/42")
    Player(page).play("draw")
    # The damage is done between two visits, since a running page would save over it.
    page.add_init_script(f"Object.keys(localStorage).forEach(key => (localStorage[key] = {MARKUP!r}))")
    reloaded(page)
    player = Player(page)
    player.check()
    assert "damaged" in player.notice()
    player.press("Details")
    assert MARKUP in downloaded(player, "Download the raw text").read_text()


def test_play_goes_on_with_storage_full_and_says_so(open_page):
    player = Player(open_page("#klondike/42")).by_hand()
    player.page.evaluate(FILL_STORAGE)
    player.play("draw draw")
    player.check()
    assert "not being saved" in player.notice()
    player.page.evaluate("localStorage.removeItem('filler0')")
    player.play("draw")
    assert "not being saved" not in player.notice()
    reloaded(player.page)
    player.check()


def test_persistent_storage_is_asked_for_once_when_there_is_something_to_keep(open_page):
    player = Player(open_page("#klondike/42"))
    page = player.page
    page.add_init_script(COUNT_REQUESTS)
    page.evaluate(COUNT_REQUESTS)
    player.play("draw draw")
    assert page.evaluate("sessionStorage.asked") == "1"
    reloaded(page)
    player.deal()
    Player(page).play("draw")
    assert page.evaluate("sessionStorage.asked") == "1"


def test_two_tabs_do_not_overwrite_each_other(open_page):
    one = Player(open_page("#klondike/42")).by_hand()
    one.play("draw")
    page = one.page.context.new_page()
    page.goto(one.page.url)
    page.wait_for_selector("html[data-ready]")
    other = Player(page, one.position)
    other.play("draw")
    expect(one.page.locator("[data-in=w]")).to_have_count(2)
    one.position = other.position

    other.deal()
    other.position = other.dealt()
    for player in (other, one, other):
        player.play("draw")
    for player in (one, other):
        reloaded(player.page)
        player.check()
    one.press("Statistics")
    expect(one.page.get_by_role("dialog")).to_contain_text("Played 2")


def test_a_backup_moves_everything_to_another_device(open_page, tmp_path):
    old = Player(open_page("#freecell/1")).by_hand()
    old.play("t1-c1")
    open_data(old)
    backup = downloaded(old, "Export everything")

    new = Player(open_page("#klondike/1"))
    page, stored = new.page, "({...localStorage, 'patience:picture': null})"
    open_data(new)
    before = page.evaluate(stored)
    (tmp_path / "bad.json").write_bytes(backup.read_bytes()[:-30])
    page.get_by_label("Import a backup").set_input_files(tmp_path / "bad.json")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.get_by_label("Import a backup").set_input_files(backup)
    expect(page.get_by_role("dialog")).to_contain_text("1 result added")
    assert page.evaluate(stored) == before
    new.press("Import")
    page.evaluate("location.hash = '#freecell'")
    page.wait_for_url("**/#freecell/1")
    assert new.table() == old.table()


def test_a_frozen_backup_imports_even_after_a_file_nested_too_deep_for_the_stack(open_page, tmp_path):
    player = Player(open_page("#freecell/5"))
    open_data(player)
    (tmp_path / "deep.json").write_text("[" * 50_000 + "]" * 50_000)
    player.page.get_by_label("Import a backup").set_input_files(tmp_path / "deep.json")
    expect(player.page.get_by_role("alert")).to_contain_text("not a Patience backup")
    player.page.get_by_label("Import a backup").set_input_files(DATA / "format-1" / "backup.json")
    player.press("Import")
    assert player.table() == seen(played(patience.deal("freecell", 1), "t1-c1 t2-c2"))
    assert player.page.get_attribute("html", "data-theme") == "dark"


@pytest.mark.parametrize("form", ["text", "link"])
def test_a_position_is_copied_and_pasted(open_page, form):
    player = Player(
        open_page("#klondike/42?passes=3", permissions=["clipboard-read", "clipboard-write"])
    ).by_hand()
    page = player.page
    player.play("draw")
    player.press("New game")
    player.press("Copy this position")
    player.press(f"Copy {form}")
    expect(page.get_by_role("alert")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    page.evaluate("location.hash = '#freecell/1'")
    player.press("New game")
    player.press("Paste one")
    page.get_by_label("Position", exact=True).fill(copied)
    player.press("Ask the coach")
    player.check()
    assert "Thinking" in player.notice()
    reloaded(page)
    player.check()


def test_a_pasted_board_says_which_game_it_was_taken_for(open_page):
    player = Player(open_page("#klondike/42", size=(390, 720)), patience.deal("freecell", 1))
    board = "\n".join(f"> {' '.join(cards)}" for cards in seen(player.position).values() if cards)
    player.press("New game")
    player.press("Paste one")
    player.page.get_by_label("Position", exact=True).fill(f"Try this:\n{board}\nCan you win it?")
    expect(player.page.get_by_role("dialog")).to_contain_text("so it was read as FreeCell")
    player.press("Play it")
    player.check()


def test_pasted_text_that_is_wrong_gets_the_cause_as_plain_text(open_page):
    player = Player(open_page("#klondike/42"))
    page, text = player.page, str(player.position).replace("t1: 5S", "t1: <b>5S</b>")
    player.press("New game")
    player.press("Paste one")
    page.get_by_label("Position", exact=True).fill(text)
    player.press("Play it")
    expect(page.get_by_role("alert")).to_contain_text("<b>5S</b>")
    expect(page.get_by_label("Position", exact=True)).to_have_value(text)


def test_a_refused_paste_leaves_its_buttons_in_view_on_a_phone_held_sideways(open_page):
    player = Player(open_page("#klondike/42", size=(640, 360)))
    player.press("New game")
    player.press("Paste one")
    player.page.get_by_label("Position", exact=True).fill("no cards here")
    player.press("Play it")
    expect(player.page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    expect(player.page.get_by_label("Position", exact=True)).to_be_in_viewport(ratio=0.99)
    expect(player.button("Play it")).to_be_in_viewport(ratio=0.99)
