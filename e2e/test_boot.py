"""Starting Python: what it can use once it runs, and what the player sees if it does not."""

import json

import pytest
from playwright.sync_api import expect

from patience.site import assemble
from patience.site.files import write_tree

EXERCISE = """
def main():
    import sys

    assert not {"asyncio.events", "logging", "pyscript.context", "shutil", "_colorize"} & sys.modules.keys()
    import datetime, fractions, js, traceback
    from pathlib import Path

    for codec in ("utf-16", "utf-8-sig", "cp1252"):
        assert "é".encode(codec).decode(codec) == "é"
    assert f"{datetime.date(1999, 12, 1):%b}" == "Dec"
    try:
        fractions.Fractoin
    except AttributeError:
        assert "Did you mean: 'Fraction'" in traceback.format_exc()
    promise = js.Promise.resolve(Path(__file__).with_name("title.txt").read_text())
    promise.then(lambda text: setattr(js.document, "title", text))
    js.document.documentElement.dataset.ready = ""
"""

CARDS = """
import re
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

RANK = re.compile("[2-9]")

@dataclass(frozen=True)
class Card:
    ranks: ClassVar[int] = 13
    rank: int

class Pile(NamedTuple):
    top: Card
"""

COUNT_COMPILATIONS = """
def main():
    import js, pyscript, sys

    events = []
    sys.addaudithook(lambda event, _: events.append(event))
    from .cards import RANK, Card, Pile

    pile = Pile(Card(int(RANK.search("x7")[0])))
    js.document.title = f"{pile} {events.count('compile')} {pyscript.__file__}"
    js.document.documentElement.dataset.ready = ""
"""


@pytest.fixture
def site_running(tmp_path):
    """Builds the site around another `patience.web.page`, with other files beside it."""

    def site_running(source, beside=None):
        web = {"__init__.py": "", "page.py": source, **(beside or {})}
        write_tree(
            {"__init__.py": b""} | {f"web/{name}": text.encode() for name, text in web.items()}, tmp_path
        )
        return assemble(package=tmp_path)

    return site_running


def test_lazy_imports_codecs_tracebacks_and_data_files_all_work(open_page, own_server, site_running):
    own_server.site = site_running(EXERCISE, {"title.txt": "All is well"})
    expect(open_page(server=own_server)).to_have_title("All is well")


def test_records_patterns_and_pyscript_come_compiled(open_page, own_server, site_running):
    own_server.site = site_running(COUNT_COMPILATIONS, {"cards.py": CARDS})
    expect(open_page(server=own_server)).to_have_title("Pile(top=Card(rank=7)) 0 pyscript/__init__.pyc")


def test_a_browser_without_webassembly_is_told_so(open_page, problems):
    page = open_page(wait=False)
    page.add_init_script("delete globalThis.WebAssembly")
    page.reload()
    expect(page.locator("#splash")).to_contain_text("needs WebAssembly")
    problems.clear()


def test_the_game_starts_with_all_storage_blocked(chromium, launch_options, shared_server, tmp_path):
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(block_site_data))
    with chromium.launch_persistent_context(tmp_path, **launch_options) as context:
        page = context.new_page()
        page.goto(shared_server.url)
        assert page.evaluate("try { localStorage.length } catch (error) { error.name }") == "SecurityError"
        expect(page.locator("#splash")).to_be_hidden(timeout=30_000)


def test_a_python_error_at_start_is_shown(open_page, own_server, site_running, problems):
    own_server.site = site_running("def main(): raise ValueError('no cards')")
    page = open_page(server=own_server, wait=False)
    expect(page.locator("#splash")).to_contain_text("ValueError: no cards", timeout=30_000)
    problems.clear()


@pytest.mark.parametrize(
    "lost", ["core.js", "pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "patience.pack"]
)
def test_a_failed_download_offers_a_retry(open_page, own_server, site, problems, lost):
    own_server.site = {name: file for name, file in site.items() if not name.endswith(f"/{lost}")}
    page = open_page(server=own_server, wait=False, service_workers="allow")
    expect(page.locator("#splash")).to_contain_text("could not start", timeout=30_000)

    own_server.site = site
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("html[data-ready][data-offline=ready]", state="attached")
    problems.clear()
