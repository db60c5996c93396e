"""Installing the app, playing offline, and moving from one build to the next."""

import shutil
from collections import Counter
from pathlib import Path

import pytest
from player import Player
from playwright.sync_api import expect

from patience.site import assemble

CHECKOUT = Path(__file__).parents[1]
COUNT_CACHED = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """A later build, in which one static file is new."""
    frontend = tmp_path_factory.mktemp("frontend")
    shutil.copy(CHECKOUT / "index.html", frontend)
    shutil.copytree(CHECKOUT / "static", frontend / "static")
    (frontend / "static/news.txt").write_text("Now with news.")
    return assemble(frontend)


@pytest.fixture(scope="module")
def next_app(site, tmp_path_factory):
    """A later build, in which one Python file differs."""
    package = shutil.copytree(CHECKOUT / "py/patience", tmp_path_factory.mktemp("py") / "patience")
    with (package / "web/page.py").open("a") as source:
        source.write("document.documentElement.dataset.edition = 'next'\n")
    return assemble(package=package)


@pytest.fixture
def page(open_page, own_server):
    """A page at the end of its first visit."""
    page = open_page(server=own_server, service_workers="allow")
    wait_for(page, "[data-offline=ready]")
    return page


def wait_for(page, state):
    page.wait_for_selector(f"html{state}", state="attached")


def reload(page):
    page.reload()
    wait_for(page, "[data-ready]")


def build_of(page):
    return page.get_attribute("html", "data-assets")


def look_for_update(page):
    """Returns the state that the new service worker comes to rest in."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        const found = new Promise((resolve) => registration.onupdatefound = () => {
            const worker = registration.installing;
            worker.onstatechange = () => resolve(worker.state);
        });
        await registration.update();
        return found;
    }""")


def accept_update(page):
    with page.expect_event("load"):
        page.get_by_role("button", name="Update", exact=True).click()
    wait_for(page, "[data-ready]")


def test_the_app_is_installable_and_opens_at_its_own_path(chromium, launch_options, shared_server, tmp_path):
    with chromium.launch_persistent_context(tmp_path, **launch_options) as context:
        page = context.new_page()
        page.goto(shared_server.url)
        wait_for(page, "[data-ready]")
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = devtools.send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == manifest["scope"] == shared_server.url


def test_one_visit_is_enough_to_play_offline(page, own_server):
    own_server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(own_server.url + "?from=a-link")
    wait_for(page, "[data-ready][data-offline=ready]")
    expect(page.locator("#splash")).to_be_hidden()


def test_only_the_first_visit_says_that_the_app_works_offline(page):
    expect(page.locator("#notice")).to_have_text("New to Klondike?How to play")
    page.keyboard.press("d")
    expect(page.locator("#notice")).to_contain_text("Ready to play offline.")
    reload(page)
    wait_for(page, "[data-offline=ready]")
    assert "offline" not in page.inner_text("#notice")


def test_a_first_visit_downloads_python_once(page, own_server, site):
    requests = Counter(own_server.requested)
    heavy = [name for name in site if name.startswith(("pyodide", "pyscript", "app"))]
    assert {requests[name] for name in heavy} == {1}


def test_an_update_fetches_only_what_changed_and_waits_to_be_accepted(page, own_server, next_site):
    old = build_of(page)
    own_server.site, own_server.requested = next_site, []
    assert look_for_update(page) == "installed"
    fetched = {Path(name).name for name in own_server.requested}
    assert fetched == {"service-worker.js", "index.html", "manifest.webmanifest", "news.txt"}

    reload(page)
    assert build_of(page) == old

    own_server.stop()
    accept_update(page)
    assert build_of(page) + "news.txt" in next_site
    assert page.get_attribute("html", "data-update") is None


def test_the_game_its_history_and_the_coach_survive_a_change_to_the_python(open_page, own_server, next_app):
    page = open_page("#freecell/1", server=own_server, service_workers="allow", coach=True)
    player = Player(page).by_hand()
    opening = player.position
    player.play("t1-c1 t2-c2")

    own_server.site, own_server.requested = next_app, []
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for(page, "[data-update=waiting]")
    fetched = {Path(name).name for name in own_server.requested}
    assert fetched == {"service-worker.js", "index.html", "patience.pack"}

    own_server.stop()
    accept_update(page)
    assert page.get_attribute("html", "data-edition") == "next"
    player.check()
    player.press("Hint")
    expect(page.locator("#table .hinted")).to_be_visible(timeout=30_000)
    player.press("Undo")
    player.press("Undo")
    Player(page, opening).check()


def test_an_interrupted_update_leaves_the_old_build_and_is_taken_up_again(page, own_server, next_app):
    class Unreliable(dict):
        def get(self, name):
            if name.endswith("patience.pack"):
                raise ConnectionResetError
            return self[name]

    own_server.site = Unreliable(next_app)
    assert look_for_update(page) == "redundant"
    reload(page)
    assert page.get_attribute("html", "data-edition") is None
    assert not page.get_by_role("button", name="Update", exact=True).count()

    own_server.site = next_app
    reload(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    accept_update(page)
    assert page.get_attribute("html", "data-edition") == "next"


def test_update_is_offered_after_a_hard_reload_only_while_it_can_do_something(
    page, own_server, site, next_site
):
    update = page.get_by_role("button", name="Update", exact=True)

    def hard_reload(build):
        own_server.site = build
        with page.expect_event("load"):
            page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
        wait_for(page, "[data-ready]")

    # With no other tab to keep the old build in use, the new one takes over unasked. The browser may put
    # that off for half a minute, so the test hurries it.
    hard_reload(next_site)
    page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        setInterval(() => registration.waiting?.postMessage("take over"), 50);
    }""")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    wait_for(page, "[data-offline=ready]:not([data-update])")
    expect(update).to_have_count(0)

    other = page.context.new_page()
    other.goto(own_server.url)
    hard_reload(site)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    accept_update(page)
    assert build_of(page) + "boot.js" in site
    expect(update).to_have_count(0)


def test_every_tab_follows_an_accepted_update(page, own_server, next_site):
    other = page.context.new_page()
    other.goto(own_server.url)
    wait_for(other, "[data-ready]")
    own_server.site = next_site
    look_for_update(page)
    accept_update(page)
    wait_for(other, f"[data-ready][data-assets='{build_of(page)}']")


@pytest.mark.parametrize("news", [None, b"From some other build."], ids=["missing", "wrong"])
def test_a_broken_update_leaves_the_old_build_working(page, own_server, next_site, news):
    old = build_of(page)
    own_server.site = {name: news if "news" in name else file for name, file in next_site.items()}
    assert look_for_update(page) == "redundant"
    own_server.stop()
    reload(page)
    assert build_of(page) == old


def test_an_update_deletes_our_old_cache_and_nobody_elses(page, own_server, next_site):
    [ours] = page.evaluate("caches.keys()")
    neighbours = {"recipes-v1", ours.replace("/someone/", "/another/"), ours.replace("/:", "/beta/:")}
    for name in neighbours:
        page.evaluate("name => caches.open(name)", name)
    own_server.site = next_site
    look_for_update(page)
    accept_update(page)
    remaining = set(page.evaluate("caches.keys()"))
    assert neighbours < remaining
    assert ours not in remaining


def test_a_cache_that_a_neighbour_deleted_fills_again(page, own_server, site):
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    reload(page)
    wait_for(page, "[data-offline=ready]")
    assert page.evaluate(COUNT_CACHED) == len(
        [name for name in site if not name.startswith(("service", "languages"))]
    )
    own_server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)


def lose(page, server, ending):
    """Takes a file from the cache and from the server, and gives its name."""
    [name] = (name for name in server.site if name.endswith(ending))
    del server.site[name]
    assert page.evaluate("async name => (await caches.open((await caches.keys())[0])).delete(name)", name)
    return name


def record_status(page):
    page.evaluate("""() => {
        window.heard = [];
        const { dataset } = document.documentElement;
        document.addEventListener("patience:status", () => heard.push(dataset.offline));
    }""")


@pytest.mark.parametrize(
    ("target", "event"),
    [("document", "patience:check"), ("document", "visibilitychange"), ("window", "online")],
)
def test_ready_offline_is_withdrawn_until_a_lost_file_is_back(page, own_server, site, target, event):
    record_status(page)
    name = lose(page, own_server, ".wasm")
    own_server.requested = []
    page.evaluate(f"{target}.dispatchEvent(new Event('{event}'))")
    wait_for(page, ":not([data-offline])")
    while own_server.requested.count(name) < 2:  # A refill has failed, and been tried again unasked.
        with page.context.expect_event("response", lambda response: response.url.endswith(name)):
            pass
    assert page.evaluate("heard") == [None]

    own_server.site[name] = site[name]
    wait_for(page, "[data-offline=ready]")
    assert page.evaluate("heard") == [None, "ready"]
    assert set(own_server.requested) - {"service-worker.js"} == {name}
    own_server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)


def test_a_new_tab_finds_that_a_file_is_lost_and_every_tab_is_told(page, own_server, site):
    name = lose(page, own_server, "/worker.js")
    other = page.context.new_page()
    other.goto(own_server.url)
    wait_for(other, "[data-ready]")
    wait_for(page, ":not([data-offline])")
    assert other.get_attribute("html", "data-offline") is None

    own_server.site[name] = site[name]
    for tab in (page, other):
        wait_for(tab, "[data-offline=ready]")


def test_a_whole_cache_is_not_ready_without_its_service_worker(page):
    page.evaluate("async () => (await navigator.serviceWorker.getRegistration()).unregister()")
    page.evaluate("document.dispatchEvent(new Event('patience:check'))")
    wait_for(page, ":not([data-offline])")


def test_the_coach_starts_under_a_path_with_brackets(open_page, own_server):
    own_server.root = "/games(old)/"
    player = Player(open_page("#freecell/1", server=own_server, coach=True))
    player.press("Hint")
    expect(player.page.locator("#table .hinted")).to_be_visible(timeout=30_000)


def test_an_update_brings_the_players_language_for_offline_use(open_page, own_server, next_site):
    page = open_page(server=own_server, service_workers="allow", locale="de")
    wait_for(page, "[data-offline=ready]")
    own_server.site = next_site
    assert look_for_update(page) == "installed"
    own_server.stop()
    with page.expect_navigation():
        page.evaluate("document.dispatchEvent(new Event('patience:update'))")
    wait_for(page, "[data-ready][lang=de]")
    assert "Zug" in page.inner_text("#moves").replace("ü", "u")
