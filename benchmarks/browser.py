"""What the browser benchmarks share: a served site, Chromium, and a way to report."""

import shutil
import statistics
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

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
        yield playwright.chromium.launch(**_launch_options())


@contextmanager
def chromium_profile() -> Iterator[BrowserContext]:
    """Chromium with its caches on disk. The ones in memory turn away a file as large as the interpreter."""
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(folder, **_launch_options()) as profile,
    ):
        yield profile


def _launch_options() -> dict[str, Any]:
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    return {"executable_path": executable} if executable else {"channel": "chromium"}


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
