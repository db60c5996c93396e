"""A browser that holds the first release's data opens all of it."""

import json

from player import Player, seen
from playwright.sync_api import expect
from support import played, well_used

import patience

# That release kept only the attempt's id in a history entry. This one is not the last deal played.
AS_LEFT = """stored => {
  localStorage.clear();
  Object.assign(localStorage, stored);
  history.replaceState("1800014531000", "", "./#klondike/114");
}"""


def rows(page):
    return [row.split() for row in page.locator("dialog .figures").last.locator("tbody tr").all_inner_texts()]


def test_every_game_result_match_and_setting_survives_the_update(open_page):
    stored = well_used()
    page = open_page()
    page.add_init_script(f"({AS_LEFT})({json.dumps(stored)})")
    page.reload()
    page.wait_for_selector("html[data-ready]")
    player = Player(page, patience.deal("klondike", 114).play("draw"))
    player.check()

    def visit(address, name):
        page.evaluate("address => location.hash = address", address)
        expect(page.locator("#deal-name")).to_have_text(name)

    assert page.get_attribute("html", "data-theme") == "dark"
    player.press("Settings")
    expect(page.get_by_role("checkbox", name="Auto-play", exact=True)).not_to_be_checked()
    player.press("Close")
    player.press("Statistics")
    assert sorted(rows(page)) == [
        ["Agnes", "0", "0", "–"],
        ["Eight", "Off", "1", "0", "100%"],
        ["FreeCell", "0", "0", "–"],
        ["Klondike", "1", "14", "7%"],
    ]
    player.press("Close")

    for number in (111, 112, 113):
        visit(f"#klondike/{number}", f"Deal {number}")
        assert player.table() == seen(patience.deal("klondike", number).play("draw"))

    visit("#freecell", "Deal 1")
    assert player.table() == seen(played(patience.deal("freecell", 1), "t1-c1 t2-c2"))
    player.press("Redo")
    assert player.table() == seen(played(patience.deal("freecell", 1), "t1-c1 t2-c2 t3-c3"))

    visit("#agnes", "Deal 1063938750")
    assert player.table() == seen(patience.deal("agnes", 1063938750).play("draw"))
    player.press("Score sheet")
    assert [row[:3] for row in rows(page)[:3]] == [
        ["1", "547756575", "1"],
        ["2", "253228485", "1"],
        ["3", "1063938750", "1"],
    ]
    expect(page.get_by_role("dialog")).to_contain_text("Best score without help: 5.")

    page.evaluate("location.hash = '#easthaven'")
    page.wait_for_url("**/#easthaven/*?spaces=any")

    now = page.evaluate("({...localStorage})")
    assert not [key for key in now if "damaged" in key]
    for key in ("patience:daily:2027-01-15", "patience:deal:eight-off:1800014532000"):
        assert json.loads(now[key]) == json.loads(stored[key])
