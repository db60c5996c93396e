"""Starting Python: what it can use once it runs, and what the player sees if it does not."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from patience.site import assemble

CHECKOUT = Path(__file__).parents[1]

EXERCISE = """
import asyncio
from pyscript import create_named_worker, document

async def exercise():
    import datetime, fractions, traceback

    for codec in ("utf-16", "utf-8-sig", "cp1252"):
        assert "é".encode(codec).decode(codec) == "é"
    assert datetime.datetime.strptime("1999", "%Y").year == 1999
    try:
        fractions.Fractoin
    except AttributeError:
        assert "Did you mean: 'Fraction'" in traceback.format_exc()
    worker = await create_named_worker(document.documentElement.dataset.assets + "double.py", "double")
    document.title = await worker.double(21)

def main():
    document.documentElement.dataset.ready = ""
    asyncio.ensure_future(exercise())
"""


@pytest.fixture
def site_running(tmp_path):
    """Builds the site around another `patience.web.page`."""

    def site_running(source):
        shutil.copy(CHECKOUT / "index.html", tmp_path)
        shutil.copytree(CHECKOUT / "static", tmp_path / "static")
        (tmp_path / "static/double.py").write_text("def double(n): return 2 * n\n__export__ = ['double']")
        (tmp_path / "package/web").mkdir(parents=True)
        (tmp_path / "package/web/page.py").write_text(source, encoding="utf-8")
        return assemble(tmp_path, tmp_path / "package")

    return site_running


def test_lazy_imports_codecs_tracebacks_and_a_worker_all_work(open_page, own_server, site_running):
    own_server.site = site_running(EXERCISE)
    expect(open_page(server=own_server)).to_have_title("42", timeout=30_000)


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
    "lost", ["core.js", "pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "patience.zip"]
)
def test_a_failed_download_offers_a_retry(open_page, own_server, site, problems, lost):
    own_server.site = {name: file for name, file in site.items() if not name.endswith(f"/{lost}")}
    page = open_page(server=own_server, wait=False, service_workers="allow")
    expect(page.locator("#splash")).to_contain_text("could not start", timeout=30_000)

    own_server.site = site
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("html[data-ready][data-offline=ready]", state="attached")
    problems.clear()
