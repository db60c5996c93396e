"""Puts the site together from the front end, the Python package and the runtime."""

import gzip
import json
import re
from pathlib import Path

from patience.language import LANGUAGES
from patience.site import runtime, stdlib, styles
from patience.site.compiler import precompile
from patience.site.files import Files, digest, fingerprint, packed, read_tree, zipped

_PACKAGE = Path(__file__).parents[1]
_CUSTOMIZER = Path(__file__).with_name("sitecustomize.py")
_NOT_FOR_THE_BROWSER = ("site/", "cli/", "census/", "training/", "language/catalogues/", "__main__.py")

# An installed copy carries index.html and static/ with it. A checkout has them at its top.
_PACKAGED_FRONTEND = _PACKAGE / "site" / "frontend"
_FRONTEND = _PACKAGED_FRONTEND if _PACKAGED_FRONTEND.is_dir() else _PACKAGE.parents[1]


def assemble(frontend: Path = _FRONTEND, package: Path = _PACKAGE) -> Files:
    """The complete site. `frontend` holds index.html and static/; `package` is the source of `patience`."""
    from patience.site import translations  # It needs Babel, which the other commands do without.

    page, static = styles.joined((frontend / "index.html").read_bytes(), read_tree(frontend / "static"))
    static |= runtime.qr_element()
    page = page.replace(b'data-tags=""', f'data-tags="{" ".join(LANGUAGES)}"'.encode())
    languages = translations.compiled()
    folders = {"static": static, "languages": languages, "pyscript": runtime.pyscript(), **_python(package)}
    # A browser remembers these three by their addresses, so they stay at the top under fixed names.
    service_worker = static.pop("service-worker.js")
    entrances = {
        "manifest.webmanifest": translations.localised_manifest(
            static.pop("manifest.webmanifest"), languages
        ),
        "index.html": _with_preloads(page, folders),
    }

    site: Files = {}
    for folder, files in folders.items():
        # With its content in each folder's name, no page can load a file from another build.
        versioned = f"{folder}-{fingerprint(files)}"
        site |= {f"{versioned}/{name}": content for name, content in files.items()}
        entrances = {name: _relinked(text, folder, versioned) for name, text in entrances.items()}
    site |= entrances
    return site | {"service-worker.js": _inventory(site) + service_worker}


def first_visit_size(site: Files) -> int:
    """In bytes, as a host would compress them, for a visitor whose language has the largest files."""
    sizes = {name: len(gzip.compress(content, 6)) for name, content in site.items()}
    optional = {name: sizes.pop(name) for name in site if name.startswith("languages-")}
    of_each = (sum(size for name, size in optional.items() if f"/{tag}." in name) for tag in LANGUAGES)
    return sum(sizes.values()) + max(of_each)


def _python(package: Path) -> dict[str, Files]:
    """The folders `app` and `pyodide`, the second with as much standard library as the first needs."""
    shipped = {
        f"patience/{name}": content
        for name, content in read_tree(package).items()
        if not name.startswith(_NOT_FOR_THE_BROWSER)
    }
    library = precompile(runtime.stock_stdlib(), stdlib=runtime.stock_stdlib())
    app = precompile(zipped(shipped), stdlib=library.archive)
    start_up = {_CUSTOMIZER.name: _CUSTOMIZER.read_bytes()}
    if any(module.imports("pyscript") for module in app.modules.values()):
        # PyScript carries its own package as source, which it would compile at every start.
        start_up |= runtime.pyscript_sources()
    extras = precompile(zipped(start_up), stdlib=library.archive)
    data = {name: content for name, content in shipped.items() if not name.endswith(".py")}
    reachable = stdlib.pruned(library, [*extras.modules.values(), *app.modules.values()])
    return {
        "app": {"patience.pack": packed(data | app.files)},
        "pyodide": runtime.pyodide(zipped(extras.files | reachable | library.generated)),
    }


def _with_preloads(page: bytes, folders: dict[str, Files]) -> bytes:
    """Lists the runtime's scripts in the page, so that boot.js can ask for them all at once."""
    links = "".join(
        f'<link rel="modulepreload" href="{folder}/{name}">'
        for folder in ("pyodide", "pyscript")
        for name in folders[folder]
        if name.endswith((".js", ".mjs")) and not name.startswith("codemirror")
    )
    return page.replace(b"<!-- runtime scripts -->", links.encode())


def _relinked(text: bytes, folder: str, versioned: str) -> bytes:
    """Point every quoted path that starts in `folder` at `versioned`."""
    return re.sub(f"""(?<=["']){folder}(?=/)""".encode(), versioned.encode(), text)


def _inventory(site: Files) -> bytes:
    """The lines that tell the service worker which build it serves."""
    files = {name: {"sha256": digest(content), "size": len(content)} for name, content in site.items()}
    return f'const BUILD = "{fingerprint(site)}";\nconst FILES = {json.dumps(files, indent=2)};\n\n'.encode()
