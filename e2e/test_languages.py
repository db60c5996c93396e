"""The page in other languages: what it fetches, what it keeps, and that every screen is whole."""

import json

import pytest
from player import Player
from playwright.sync_api import expect
from pseudo import english_in, pseudo_catalogue
from test_axe import Audit
from test_large_text import FAULTS
from tour import tour

from patience.present.table.glyphs import RANKS
from patience.site.translations import files_for

PHONE = {"coach": True, "reduced_motion": "reduce", "size": (360, 640)}
WORDS = """() => {
  const words = [document.title], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (!parentElement.closest("noscript, textarea, kbd")) words.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "placeholder", "data-words", "data-caption"]) {
    const holders = document.querySelectorAll(`[${name}]:not(lean-qr)`);
    words.push(...Array.from(holders, (each) => each.getAttribute(name)));
  }
  return words.join(" | ");
}"""


def choose(page, name, value):
    page.click("#settings")
    if name == "language":
        page.select_option("#choose-language", value)
    else:
        page.check(f"#choose-{name}-{value}")


def test_no_text_bypasses_the_catalogue(open_page, own_server):
    folder = next(name for name in own_server.site if name.startswith("languages")).partition("/")[0]
    own_server.site |= {
        f"{folder}/{name}": file for name, file in files_for("ru", pseudo_catalogue()).items()
    }
    page = open_page(server=own_server, locale="ru", **PHONE)
    assert {name: found for name in tour(page) if (found := english_in(page.evaluate(WORDS)))} == {}


@pytest.mark.parametrize("size", ["normal", "largest"])
@pytest.mark.parametrize("locale", ["de", "ru"])
def test_nothing_is_cut_off_and_axe_passes(open_page, locale, size):
    page = open_page(locale=locale, **PHONE)
    choose(page, "text_size", size)
    page.keyboard.press("Escape")
    audit = Audit(page)
    for name in tour(page):
        audit.found += [f"{name}: {fault}" for fault in page.evaluate(FAULTS)]
        if name == "a hint in crescent":  # It has the fullest toolbar.
            page.set_viewport_size({"width": 640, "height": 360})
            audit.found += [f"landscape: {fault}" for fault in page.evaluate(FAULTS)]
            page.set_viewport_size({"width": 360, "height": 640})
        if (locale, size) == ("de", "normal"):
            audit.screen(name)
    assert not audit.found, "\n".join(audit.found)


@pytest.mark.parametrize(
    ("locale", "tag", "query"),
    [
        ("es-MX", "es", "solitario"),
        ("pt-PT", "pt-BR", "paciência"),
        ("zh-CN", "zh-Hans", "纸牌"),
        ("nl", "en", "klon"),
    ],
)
def test_it_follows_the_browser_and_fetches_that_language_alone(open_page, own_server, locale, tag, query):
    page = open_page(server=own_server, locale=locale, service_workers="allow")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    assert page.get_attribute("html", "lang") == tag
    fetched = {name.partition("/")[2] for name in own_server.requested if name.startswith("languages")}
    assert fetched == (set() if tag == "en" else {f"{tag}.json", f"{tag}.pack"})
    assert sum(name.endswith(f"{tag}.pack") for name in own_server.requested) <= 1
    page.click("#games")
    page.fill("#search", query)
    assert '"klondike"' in page.locator("#matches [data-intent]").first.get_attribute("data-arguments")


def test_a_change_keeps_the_game_lasts_offline_and_says_when_it_needs_a_connection(
    open_page, own_server, problems
):
    player = Player(page := open_page("#klondike/42", server=own_server, service_workers="allow"))
    player.play("t7-t6")
    queen = page.locator("[data-card=QH] .rank")
    choose(page, "language", "de")
    expect(page.locator("#dialog-title")).to_have_text("Einstellungen")
    expect(queen).to_have_attribute("d", RANKS["D"])
    page.check("#choose-letters-english")
    expect(queen).to_have_attribute("d", RANKS["Q"])
    player.check()
    page.wait_for_selector("html[data-offline=ready]", state="attached")

    own_server.stop()
    page.reload()
    page.wait_for_selector("html[data-ready][lang=de]", state="attached")
    player.check()
    choose(page, "language", "ja")
    expect(page.locator("#dialog [role=alert]")).to_contain_text("Verbindung", ignore_case=True)
    expect(page.locator("#choose-language")).to_have_value("de")
    assert json.loads(page.evaluate("localStorage['patience:setting:language']"))["value"] == "de"
    page.select_option("#choose-language", "en")
    expect(player.button("Your data")).to_be_visible()
    problems.clear()  # The request that failed.
