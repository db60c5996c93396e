"""The picture of the table that a return visit opens on."""

import json
import re

from player import PAUSE, Timed
from playwright.sync_api import expect
from support import arranged, played

PICTURE = "patience:picture"
BLANK = '<link rel="icon" href="data:,">'
LIVE = "[data-card], [data-in], [data-pile], [data-index]"
BOXES = """cards => cards.map(card => JSON.stringify([
  card.getBoundingClientRect(), card.querySelector("path")?.getAttribute("d"),
  getComputedStyle(card.firstChild, "::after").opacity]))"""
# What a script on another site of this origin could do: change the picture, and mend its checksum.
FORGE = """([key, from, to]) => {
  const stored = JSON.parse(localStorage[key].replace(from, to));
  const add = (sum, unit) => Math.imul(sum ^ unit.charCodeAt(0), 0x01000193);
  stored.sum = JSON.stringify(stored.picture).split("").reduce(add, 0x811c9dc5) >>> 0;
  localStorage[key] = JSON.stringify(stored);
}"""


def hold_python(page):
    """Keeps each visit from starting Python. Returns the requests that wait."""
    held = []
    page.route("**/core.js", lambda route, _request: held.append(route))
    return held


def visit(page, url):
    page.goto(url, wait_until="domcontentloaded")


def test_a_return_visit_opens_on_the_table_and_plays_an_early_tap(open_page, shared_server):
    page = open_page("#klondike/42", size=(360, 640), touch=True, reduced_motion="reduce")
    page.evaluate("""localStorage["patience:setting:theme"] = '{"format": 1, "value": "dark"}'""")
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    page.keyboard.press("d")
    left = set(page.locator(".card").evaluate_all(BOXES))
    stock = page.locator("[data-pile=s]").bounding_box()

    held = hold_python(page)
    visit(page, shared_server.url)
    expect(page.locator("html[data-waking][data-theme=dark]:not([data-ready])")).to_be_attached()
    expect(page.locator("#splash")).to_be_hidden()
    expect(page.locator("#moves")).to_have_text("1 move")
    expect(page.locator(LIVE)).to_have_count(0)
    assert set(page.locator(".card").evaluate_all(BOXES)) == left

    for _ in range(2):
        page.touchscreen.tap(stock["x"] + 10, stock["y"] + 10)
    expect(page.locator("#early-tap")).to_be_visible()
    held.pop().continue_()
    page.wait_for_selector("html[data-ready]:not([data-waking])")
    expect(page.locator("#moves")).to_have_text("3 moves")
    expect(page.locator("[data-pictured-pile], #early-tap:visible")).to_have_count(0)

    # A drag may begin on the picture and end on the live table.
    visit(page, shared_server.url)
    page.locator("[data-pictured-in=t5]").last.hover()
    page.mouse.down()
    page.mouse.move(180, 400)
    held.pop().continue_()
    expect(page.locator("[data-in=t5].held")).to_be_attached(timeout=30_000)
    page.mouse.up()

    # In full storage, the picture makes room for the game.
    page.wait_for_function("key => localStorage[key].includes('3 moves')", arg=PICTURE)
    page.evaluate("""() => {
      for (let size = 2 ** 22, n = 0; size; size >>= 1) try { localStorage[n++] = "x".repeat(size); } catch {}
    }""")
    for _ in range(6):
        page.keyboard.press("d")
    assert '"cursor":9' in page.evaluate("Object.values(localStorage).filter(text => text[0] == '{').join()")


def test_early_input_is_read_as_live_input_is(open_position, shared_server):
    position = arranged("game: klondike; w: 3H 2H AH; t1: 8H; t2: 9S; t3: 9C; t4: 5D; t5: 6S")
    page = open_position(position, size=(360, 640), touch=True, is_mobile=True)
    player, held = Timed(page, position), hold_python(page)
    stock, waste, eight, nine, five, six = player.spots(*map(player.top, ("s", "w", "t1", "t3", "t4", "t5")))
    undo, rules = player.middle("Undo"), player.middle("Rules")

    def wake(line):
        held.pop().continue_()
        page.wait_for_selector("html[data-ready]")
        player.position = played(position, line)
        player.check()

    visit(page, shared_server.url)
    expect(page.locator("html[data-waking]")).to_be_attached()
    player.stroke(five, (180, 300), five)
    player.stroke(five, hold=0.8)
    player.stroke(eight)
    player.stroke(nine)
    player.taps(waste, 2)
    player.taps(stock, 3)
    player.stroke(undo)  # The picture has it disabled.
    for key in ("n", "Escape", "Control+z"):
        page.keyboard.press(key)
    player.stroke(rules)
    player.fingers("Start", PAUSE, a=five)
    player.fingers("Move", a=(180, 300))
    player.fingers("Start", a=(180, 300), b=stock)
    player.fingers("End", b=stock)
    wake(line := "t1-t3 w-f3 draw draw")
    player.fingers("Move", a=six)
    player.fingers("End", a=six)
    expect(page.locator("[data-card='5D']")).to_have_attribute("data-in", "t5")

    visit(page, shared_server.url)
    player.stroke(stock)
    player.fingers("Start", PAUSE, a=stock)
    page.set_viewport_size({"width": 640, "height": 360})
    expect(page.locator("#splash")).to_be_visible()
    wake(line := f"{line} t4-t5 draw")
    player.fingers("End", a=stock)
    page.wait_for_function(
        "() => [...document.querySelectorAll('.card')].every(c => c.getBoundingClientRect().bottom < 360)"
    )
    player.check()

    visit(page, shared_server.url)
    page.keyboard.press("d")
    page.evaluate("location.hash = '#golf/1'")
    expect(page.locator("#splash")).to_be_visible()
    held.pop().continue_()
    expect(page.locator("#notice")).to_contain_text("your moves were not played", timeout=30_000)
    Timed(page).check()


def test_a_stale_damaged_or_forged_picture_is_skipped(open_page, shared_server):
    page = open_page("#klondike/42")
    page.keyboard.press("d")
    elsewhere = shared_server.url + "elsewhere"
    page.route(elsewhere, lambda route: route.fulfill(body=BLANK, content_type="text/html"))
    visit(page, elsewhere)
    stored = page.evaluate("({...localStorage})")
    [save] = (key for key in stored if key.startswith("patience:deal:"))
    hold_python(page)

    def is_pictured(changes=(), forged=None, address=""):
        visit(page, elsewhere)
        page.evaluate("items => Object.assign(localStorage, items)", stored | dict(changes))
        if forged:
            assert forged[0] in stored[PICTURE]
            page.evaluate(FORGE, [PICTURE, *forged])
        visit(page, shared_server.url + address)
        pictured = page.locator("html[data-waking]").count() == 1
        assert (page.locator("#table > *").count() > 0) == pictured != page.is_visible("#splash")
        return pictured

    assert is_pictured(address="#klondike/42")
    assert not is_pictured(address="#klondike/43")
    assert not is_pictured({save: json.dumps(json.loads(stored[save]) | {"cursor": 0})})
    assert not is_pictured({PICTURE: stored[PICTURE][:-9]})
    assert not is_pictured({PICTURE: stored[PICTURE].replace("1 move", "2 moves")})
    assert not is_pictured(forged=['["svg"', '["script"'])
    assert not is_pictured(forged=['"viewBox"', '"onclick"'])
    assert not is_pictured(forged=['"data-pictured-card"', '"data-card"'])
    assert not is_pictured(forged=['"z-index":"1"', '"--felt":"url(x)"'])
    assert is_pictured(forged=["1 move", "<img src=x>"])
    expect(page.locator("#moves")).to_have_text("<img src=x>")

    page.set_viewport_size({"width": 900, "height": 720})
    expect(page.locator("#splash")).to_be_visible()
    assert not is_pictured()
    page.set_viewport_size({"width": 1280, "height": 720})
    assert is_pictured()

    newer = re.sub(rb'"sync_main_only"', rb' "sync_main_only"', shared_server.site["index.html"])
    page.route(shared_server.url, lambda route: route.fulfill(body=newer, content_type="text/html"))
    assert not is_pictured()
