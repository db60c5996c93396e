"""What iPhones and iPads need done differently, tried in Chromium with stand-ins."""

import pytest
from player import Player
from playwright.sync_api import expect

TEXT = '{"card": "Q♥"}'
# Python lends the page `download`, so that its outcome can be seen.
LEND = b"""main()
      import js
      from patience.web.sharing import download
      js.window.save = lambda name, text: download(name, text, js.outcomes.push)
"""
STAND_IN = """standalone => {
    Object.assign(window, { outcomes: [], shared: [] });
    outcomes.push = outcomes.push.bind(outcomes);
    navigator.standalone = standalone;
    navigator.share = (data) => {
        shared.push(data);
        return new Promise((resolve, reject) => Object.assign(window, { resolve, reject }));
    };
}"""


@pytest.fixture
def open_device(open_page, own_server, site):
    own_server.site["index.html"] = site["index.html"].replace(b"main()\n", LEND)

    def open_device(*, standalone, touch):
        page = open_page(server=own_server, touch=touch)
        page.evaluate(STAND_IN, standalone)
        return page

    return open_device


def save(page):
    page.evaluate("text => save('games.json', text)", TEXT)


def outcomes(page):
    """Those since the last call."""
    return page.evaluate("outcomes.splice(0)")


def test_an_installed_ios_app_shares_the_file_and_says_how_that_ended(open_device):
    page = open_device(standalone=True, touch=True)
    page.evaluate("() => { HTMLAnchorElement.prototype.click = () => outcomes.push('a download') }")
    for answer, outcome in [
        ("resolve()", "shared"),
        ("reject(new DOMException('', 'AbortError'))", "cancelled"),
        ("reject(new DOMException('', 'NotAllowedError'))", "failed"),
    ]:
        save(page)
        assert outcomes(page) == []
        page.evaluate(answer)
        page.wait_for_function("() => outcomes.length")
        assert outcomes(page) == [outcome]
    describe = "async ({ files: [file], ...rest }) => [file.name, file.type, await file.text(), rest]"
    assert page.evaluate(f"({describe})(shared[0])") == ["games.json", "application/json", TEXT, {}]

    page.evaluate("delete navigator.share")
    save(page)
    assert outcomes(page) == ["failed"]


@pytest.mark.parametrize(("standalone", "touch"), [(False, True), (True, False)], ids=["safari", "mac app"])
def test_elsewhere_the_file_is_downloaded(open_device, standalone, touch):
    page = open_device(standalone=standalone, touch=touch)
    with page.expect_download() as download:
        save(page)
    assert download.value.suggested_filename == "games.json"
    assert download.value.path().read_text(encoding="utf-8") == TEXT
    assert (outcomes(page), page.evaluate("shared")) == (["saved"], [])

    page.evaluate("() => { URL.createObjectURL = () => { throw new RangeError() } }")
    save(page)
    assert outcomes(page) == ["failed"]


def test_no_svg_text_in_the_picker_lies_under_content_visibility(open_page):
    """Early Safari 18 would not paint it."""
    page = open_page()
    Player(page).press("Games")
    expect(page.locator("dialog svg text").first).to_be_attached()
    assert not page.evaluate("""[...document.querySelectorAll("*")].some(
        (box) => getComputedStyle(box).contentVisibility === "auto" && box.querySelector("svg text")
    )""")
