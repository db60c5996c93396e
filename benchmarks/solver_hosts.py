"""Runs a script in a fresh interpreter that can import `patience`: CPython, or the site's Pyodide on Node."""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

import patience
from patience.site import runtime
from patience.site.compiler import precompile
from patience.site.files import Files, read_tree, write_tree, zipped

Host = Callable[[Path, str], str]
"""From a script and its standard input to its standard output."""


def cpython(script: Path, text: str) -> str:
    return _output([sys.executable, script], text)


def pyodide(script: Path, text: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        write_tree(_pyodide_files(), Path(folder))
        return _output(["node", Path(__file__).with_name("solver_host.mjs"), folder, script], text)


@cache
def _pyodide_files() -> Files:
    library = precompile(runtime.stock_stdlib(), stdlib=runtime.stock_stdlib())
    interpreter = {f"pyodide/{name}": content for name, content in runtime.pyodide(library.archive).items()}
    package = read_tree(Path(patience.__file__).parent)
    return interpreter | {"patience.zip": zipped({f"patience/{name}": package[name] for name in package})}


def _output(command: list[str | Path], text: str) -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
