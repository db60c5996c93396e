"""At the largest text size, no word is cut off, broken or overlapped, even on the smallest screens."""

from player import Player
from playwright.sync_api import expect
from support import arranged

FAULTS = r"""() => {
  const found = new Set(), placed = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest("#table, svg, textarea, #moves")) continue;
    words: for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const box = range.getBoundingClientRect(), slack = box.height / 4;
      const faults = range.getClientRects().length > 1 ? ["broken"] : [];
      let scrolls = null;
      if (!box.width) continue;
      for (let holder = parent; holder; holder = holder.parentElement) {
        const style = getComputedStyle(holder), edge = holder.getBoundingClientRect();
        if (style.clipPath !== "none") continue words;  // For screen readers only.
        if (style.overflowY === "auto" || style.position === "sticky") scrolls ??= holder;
        const framed = holder.matches("button, li, .tiles > div, .segments span, #notice");
        if (style.overflow === "visible" && !framed) continue;
        if (box.left < edge.left - 1 || box.right > edge.right + 1) faults.push("too wide");
        const tall = box.top < edge.top - slack || box.bottom > edge.bottom + slack;
        if (tall && !scrolls) faults.push("too tall");
      }
      const overlaps = ([other, layer]) => layer === scrolls
        && Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1
        && Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 2 * slack;
      if (placed.some(overlaps)) faults.push("overlaps");
      placed.push([box, scrolls]);
      for (const fault of faults) found.add(`${word[0]}: ${fault}`);
    }
  }
  return [...found];
}"""
SCREENS = [(320, 568), (640, 360)]
LAST_CARD = "game: klondike; s: 9C; w: ... 9S; t1: 2C; t2: 2S; t3: 4C; t4: 4S; t5: 6C; t6: 6S; t7: 7C"


def test_nothing_is_cut_off_at_the_largest_size(open_position):
    position = arranged(LAST_CARD)
    page = open_position(position, coach=True, size=SCREENS[0], reduced_motion="reduce")
    player, faults = Player(page, position), []

    def check(name, *buttons):
        for button in buttons:
            player.button(button).last.press("Enter")
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            faults.extend(f"{name} at {width} px: {fault}" for fault in page.evaluate(FAULTS))
            table = page.locator("#table").bounding_box()
            assert table["width"] * table["height"] > 0.55 * width * height
        if page.get_by_role("dialog").is_visible():
            page.keyboard.press("Escape")

    player.press("Settings")
    page.get_by_role("radio", name="Largest").check()
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 22
    check("Settings")
    page.keyboard.press("d")
    expect(page.locator("#notice .dead-end")).to_contain_text("Review")
    check("a lost game")
    for path in (
        *(["Review"], ["Coach"], ["New game"], ["Games"], ["Statistics"], ["Rules"]),
        *(["Settings", "Your data"], ["Settings", "Keys and gestures"], ["New game", "Match"]),
    ):
        check(path[-1], *path)
    page.click("#daily")
    check("Daily")
    player.press("New game")
    page.get_by_role("radio", name="Vegas").check()
    player.button("Deal").press("Enter")
    for address in ("klondike-by-threes/1234567890", "crescent/3"):
        page.evaluate(f"location.hash = '#{address}'")
        expect(page.locator("#deal-name")).to_have_text(f"Deal {address.partition('/')[2]}")
        player.button("Hint").press("Enter")
        page.locator("#notice .hint").wait_for(timeout=60_000)
        check(address)
    assert not faults, "\n".join(faults)
