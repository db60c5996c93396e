"""What the browser benchmarks share: a served site, Chromium, and a way to report."""

import shutil
import statistics
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from patience.site import Server


@contextmanager
def served(site: Mapping[str, bytes]) -> Iterator[str]:
    """Serves a site on loopback, and gives its address."""
    with Server(dict(site), path="/patience/") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        executable = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(
            executable_path=executable, channel=None if executable else "chromium"
        )


def ready_page(browser: Browser, url: str, stored: Mapping[str, str] | None = None, script: str = "") -> Page:
    page = browser.new_context(viewport={"width": 1280, "height": 720}, service_workers="block").new_page()
    page.goto(f"{url}manifest.webmanifest")
    page.evaluate("stored => Object.assign(localStorage, stored)", dict(stored or {}))
    page.add_init_script(script)
    page.goto(url)
    page.wait_for_selector("html[data-ready]")
    return page


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]
