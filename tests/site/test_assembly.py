import gzip
import json
import re
import shutil
from pathlib import Path

import pytest

from patience.site import SiteError, assemble
from patience.site.assembly import first_visit_size
from patience.site.files import unzipped, write_tree

CHECKOUT = Path(__file__).parents[2]


def only(site, ending):
    [content] = (content for name, content in site.items() if name.endswith(ending))
    return content


def folders(site):
    return {name.partition("/")[0] for name in site if "/" in name}


def test_every_link_is_relative_and_leads_to_a_file(site):
    links = re.findall(r'(?:href|src)="([^"#]+)', site["index.html"].decode())
    links += [icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]]
    assert links
    assert set(links) <= site.keys()


def test_the_service_worker_lists_every_other_file(site):
    listing = re.search(r"const FILES = (.*?);", site["service-worker.js"].decode(), re.DOTALL)[1]
    assert json.loads(listing).keys() == site.keys() - {"service-worker.js"}


def test_the_app_is_shipped_as_bytecode_without_its_tools(site):
    names = unzipped(gzip.decompress(only(site, "/patience.pack")))
    assert "patience/engine/__init__.pyc" in names
    assert not [name for name in names if re.search(r"\.py$|^patience/(site|cli|census)/", name)]


def test_the_site_is_within_its_download_budget(site):
    assert first_visit_size(site) <= 6_000_000


def test_the_library_lacks_what_the_page_never_uses(site):
    unused = [
        "asyncio/windows_events",
        "calendar",
        "doctest",
        "html/entities",
        "tempfile",
        "zipfile/__init__",
    ]
    library = unzipped(only(site, "/python_stdlib.zip"))
    assert "asyncio/events.pyc" in library
    assert not [name for name in unused if f"{name}.pyc" in library]


def test_a_new_static_file_is_shipped_and_renames_only_its_own_folder(site, tmp_path):
    shutil.copy(CHECKOUT / "index.html", tmp_path)
    shutil.copytree(CHECKOUT / "static", tmp_path / "static")
    write_tree({"static/deep/down/new.txt": b"new"}, tmp_path)
    changed = assemble(tmp_path)
    [folder] = folders(changed) - folders(site)
    assert changed[f"{folder}/deep/down/new.txt"] == b"new"


def test_the_standard_library_follows_the_apps_imports_even_lazy_ones(tmp_path):
    write_tree({"late.py": b"def later():\n    from xml.dom import minidom"}, tmp_path)
    library = unzipped(only(assemble(package=tmp_path), "/python_stdlib.zip"))
    assert {"xml/__init__.pyc", "xml/dom/minidom.pyc", "xml/dom/minicompat.pyc"} <= library.keys()
    assert "mailbox.pyc" not in library


def test_an_optional_module_is_shipped_only_if_the_app_imports_it(site, tmp_path):
    write_tree({"squeeze.py": b"import lzma"}, tmp_path)
    assert "lzma.pyc" in unzipped(only(assemble(package=tmp_path), "/python_stdlib.zip"))
    assert "lzma.pyc" not in unzipped(only(site, "/python_stdlib.zip"))


def test_a_syntax_error_names_its_file(tmp_path):
    write_tree({"broken.py": b"def ("}, tmp_path)
    with pytest.raises(SiteError, match=r"patience/broken\.py"):
        assemble(package=tmp_path)
