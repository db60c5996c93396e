"""Pyodide, PyScript and lean-qr: the pinned versions, and which of their files the page needs."""

import json
from fnmatch import fnmatch

from patience.site.files import Files
from patience.site.npm import Package

# 314.0.8 dropped the guard that keeps iPhones and iPads off wasm-gc, with which Pyodide has hung or crashed
# iOS 18. Move on only to a version that has it again (search for "iPad"), or that is known to run there.
PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)

LEAN_QR = Package(
    "lean-qr",
    "2.7.4",
    "sha512-tlMPFfqhAAZN7+j/djRSvl/2+AYT2+7RRuyq8bvcbV8gMiENiscquQ9WTfCSyeEdxsVaEB+tU7e9nFZC63BFnQ==",
)

# PyScript's core, and the plugins that it may fetch even when they are switched off.
_PYSCRIPT_CHUNKS = (
    "core.js",
    "core-*.js",
    "codemirror-*.js",
    "deprecations-manager-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
)


def pyodide(stdlib: bytes) -> Files:
    """The interpreter, with the archive `stdlib` for its standard library and no packages on offer."""
    lock = json.loads(PYODIDE.files["pyodide-lock.json"]) | {"packages": {}}
    return {name: PYODIDE.files[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")} | {
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": stdlib,
    }


def stock_stdlib() -> bytes:
    """Pyodide's own archive of the standard library: all of it, as source."""
    return PYODIDE.files["python_stdlib.zip"]


def pyscript() -> Files:
    chunks = {
        name: content
        for name, content in _folder(PYSCRIPT, "dist/").items()
        if any(fnmatch(name, pattern) for pattern in _PYSCRIPT_CHUNKS)
    }
    return chunks | {"LICENSE.txt": PYSCRIPT.files["LICENSE"]}


def qr_element() -> Files:
    return {
        "lean-qr/webcomponent.mjs": LEAN_QR.files["webcomponent.mjs"],
        "lean-qr/LICENSE.txt": LEAN_QR.files["LICENSE"],
    }


def pyscript_sources() -> Files:
    """The `pyscript` Python package, which the core carries inside it."""
    return {name: text for name, text in _folder(PYSCRIPT, "src/stdlib/").items() if name.endswith(".py")}


def _folder(package: Package, prefix: str) -> Files:
    return {
        name.removeprefix(prefix): file for name, file in package.files.items() if name.startswith(prefix)
    }
