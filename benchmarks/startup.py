"""How long a return visit takes to reach the table, beside a stock PyScript page's first line of Python."""

import json
import statistics
from collections.abc import Mapping
from typing import NamedTuple

from browser import chromium_profile, served
from playwright.sync_api import BrowserContext
from table import padded_save

from patience.site import Files, assemble, runtime
from patience.site.assembly import first_visit_size

ROUNDS = 9
WARM_UP = 4
"""Chromium keeps compiled code only for a page that has been visited a few times, and has stayed open."""

# PyScript at its quickest: self-hosted, with no plugins and nothing to install.
STOCK_PAGE = b"""<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{
  "interpreter": "pyodide/pyodide.mjs",
  "plugins": ["!codemirror", "!deprecations-manager", "!donkey", "!error", "!py-editor", "!py-game",
              "!py-terminal"]
}'>import js; js.document.documentElement.setAttribute("data-ready", "")</script>
"""

STOPWATCH = """window.ready = new Promise(resolve => new MutationObserver(() => resolve(performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]}));
addEventListener("DOMContentLoaded", () => "waking" in document.documentElement.dataset &&
  requestAnimationFrame(() => setTimeout(() => window.pictured = performance.now())));"""


class Visit(NamedTuple):
    label: str
    url: str
    stored: Mapping[str, str]


class Timing(NamedTuple):
    """Milliseconds from the start of the navigation."""

    ready: float
    pictured: float
    """When the picture of the table had been drawn, or 0 without one."""


def stock_site() -> Files:
    pyodide = {f"pyodide/{name}": content for name, content in runtime.PYODIDE.files.items()}
    pyscript = {f"pyscript/{name}": content for name, content in runtime.pyscript().items()}
    return pyodide | pyscript | {"index.html": STOCK_PAGE}


def time_to_ready(profile: BrowserContext, visit: Visit, *, linger: int = 0) -> Timing:
    """In a new tab, and with no service worker awake."""
    with profile.new_page() as page:
        devtools = profile.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        devtools.detach()
        page.add_init_script(
            f"{STOPWATCH} localStorage.clear(); Object.assign(localStorage, {json.dumps(visit.stored)})"
        )
        page.goto(visit.url, wait_until="commit")
        page.wait_for_selector("html[data-ready]", state="attached")
        timing = Timing(page.evaluate("ready"), page.evaluate("window.pictured ?? 0"))
        page.wait_for_timeout(linger)
    return timing


def as_left(profile: BrowserContext, visit: Visit) -> Visit:
    """The same visit, with the picture of its table in storage."""
    with profile.new_page() as page:
        page.add_init_script(f"localStorage.clear(); Object.assign(localStorage, {json.dumps(visit.stored)})")
        page.goto(visit.url)
        page.wait_for_function("() => localStorage['patience:picture']", timeout=120_000)
        return visit._replace(stored=page.evaluate("({...localStorage})"))


def medians(stock: Visit, saved: Visit, fresh: Visit) -> list[Timing]:
    with chromium_profile() as profile:
        visits = [stock, as_left(profile, saved), fresh]
        for visit in visits[:2] * WARM_UP:
            time_to_ready(profile, visit, linger=5000)
        rounds = [[time_to_ready(profile, visit) for visit in visits] for _ in range(ROUNDS)]
    return [Timing(*map(statistics.median, zip(*times, strict=True))) for times in zip(*rounds, strict=True)]


def main() -> None:
    site = assemble()
    with served(stock_site()) as stock, served(site) as ours:
        visits = [
            Visit("Stock PyScript, first line", stock, {}),
            Visit("Patience, a saved game", ours, padded_save(100)[0]),
            Visit("Patience, a new deal", ours, {}),
        ]
        times = medians(*visits)
    print(f"{f'Return visit, median of {ROUNDS}':30}{'ms':>6}{'ratio':>8}")
    rows = [(visit.label, time.ready) for visit, time in zip(visits, times, strict=True)]
    for label, time in [*rows, ("The saved game's picture", times[1].pictured)]:
        print(f"{label:30}{time:6.0f}{time / times[0].ready:8.2f}")
    print(f"\nA first visit, gzipped: {first_visit_size(site) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
