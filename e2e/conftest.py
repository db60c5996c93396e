"""The built site, a server for it, and pages in Chromium that fail their test if anything goes wrong."""

import fcntl
import os
import shutil
import threading
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest
from playwright.sync_api import sync_playwright
from support import LimitedStorage, app_at

from patience.site import Server, assemble

# A second interpreter, forever thinking, would double the time of every test that is not about it.
IDLE_WORKER = "window.Worker = class { postMessage() {} terminate() {} }"
# Every test opens a window and starts Python, and these halve the cost: no second, optimising compilation
# of the interpreter, and no pages of Chromium's own for the address bar.
THRIFTY = ["--js-flags=--liftoff-only", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]


class Host(Server):
    """A running server. Assign to `site` to deploy another build; `requested` names the files asked for."""

    def __init__(self, site, path="/someone/patience/"):
        super().__init__(dict(site), path=path)
        self.requested = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def find(self, name):
        self.requested.append(name)
        return super().find(name)

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's files, by path."""
    folder = tmp_path_factory.getbasetemp()
    shared = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    with (shared / "build.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # The first worker does the slow steps; the rest find them cached.
        return assemble()


@pytest.fixture(scope="session")
def shared_server(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def own_server(site):
    """A server that the test may change or stop. Pass it to `open_page` as `server`."""
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def launch_options():
    """The Chromium on the PATH, or else Playwright's."""
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    return {"args": THRIFTY} | ({"executable_path": executable} if executable else {"channel": "chromium"})


@pytest.fixture(scope="session")
def browser(chromium, launch_options):
    """Chromium's headless shell where there is one, since it opens a page a quarter sooner."""
    shell = shutil.which("chromium-headless-shell")
    browser = chromium.launch(**launch_options | ({"executable_path": shell} if shell else {}))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def reported():
    return []


@pytest.fixture(autouse=True)
def problems(reported):
    """Console errors, uncaught exceptions and requests to other origins. Clear any that a test expects."""
    yield reported
    reported.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    problems = item.funcargs["problems"]
    try:
        result = yield
    except Exception as error:
        for problem in problems:  # Often the cause of what looks like a mere timeout.
            error.add_note(problem)
        raise
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)
    return result


@contextmanager
def pages(browser, shared_server, problems):
    """Gives the function behind `open_page`, and afterwards closes all that it opened."""
    contexts = []

    def open_page(
        address="", *, size=(1280, 720), touch=False, server=shared_server, wait=True, coach=False, **options
    ):
        viewport = {"width": size[0], "height": size[1]}
        defaults = {"viewport": viewport, "has_touch": touch, "service_workers": "block", "locale": "en-GB"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        report_problems(context, urljoin(server.url, "/"), problems.append)
        if not coach:
            context.add_init_script(IDLE_WORKER)
        page = context.new_page()
        page.goto(server.url + address)
        if wait:
            page.wait_for_selector("html[data-ready], #splash.failed", state="attached")
            assert page.locator("html[data-ready]").count(), page.inner_text("#splash")
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def open_page(browser, shared_server, problems):
    """Opens an address such as "#klondike/42" in a fresh profile, and waits until the table is ready.

    Other keywords go to Playwright's `new_context`: `service_workers="allow"`, for one.
    """
    with pages(browser, shared_server, problems) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def open_shared_page(browser, shared_server, reported):
    """The same, for a page that a module's tests share. Starting Python costs as much as thirty moves."""
    with pages(browser, shared_server, reported) as open_page:
        yield open_page


@pytest.fixture
def open_position(open_page, shared_server):
    """Opens a page whose saved game stands at a position."""

    def open_position(position, *, auto_play=False, **options):
        storage = LimitedStorage()
        app_at(position, storage, auto_play=auto_play)
        items = [{"name": key, "value": text} for key, text in storage.items()]
        origin = urljoin(shared_server.url, "/").rstrip("/")
        return open_page(storage_state={"origins": [{"origin": origin, "localStorage": items}]}, **options)

    return open_position


def report_problems(context, origin, report):
    def check_message(message):
        if message.type == "error":
            report(f"Console error: {message.text} ({message.location['url']})")

    def check_request(request):
        if not request.url.startswith((origin, f"blob:{origin}", "data:")):
            report(f"Request to another origin: {request.url}")

    context.on("console", check_message)
    context.on("request", check_request)
    context.on("weberror", lambda event: report(f"Uncaught: {event.error}"))
