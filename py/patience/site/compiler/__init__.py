"""Compiles Python for the browser ahead of time, with the very Pyodide that will run it."""

import io
import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from zipfile import is_zipfile

from patience.site import node, runtime
from patience.site.cache import cached
from patience.site.files import Files, fingerprint, unzipped, write_tree

_SCRIPTS = ("run.mjs", "precompile.py")
_GENERATED = "generated.marshal"


@dataclass(frozen=True)
class Module:
    path: str
    bytecode: bytes
    eager_imports: frozenset[str]
    lazy_imports: frozenset[str]
    """Those inside functions. In both sets `from a import b` counts as `a.b`, module or not."""

    def imports(self, package: str) -> bool:
        return any(name.partition(".")[0] == package for name in self.eager_imports | self.lazy_imports)


@dataclass(frozen=True)
class Compiled:
    archive: bytes
    """A zip of all the bytecode, fit for `sys.path`."""
    modules: dict[str, Module]
    frozen: frozenset[str]
    """What is built into the interpreter, and so needs no file."""
    generated: Files
    """What the modules compile as they load, as the file that `sitecustomize.py` looks for."""

    @property
    def files(self) -> Files:
        return {module.path: module.bytecode for module in self.modules.values()} | self.generated


def precompile(sources: bytes, *, stdlib: bytes) -> Compiled:
    """Compile the modules in the zip `sources`, on a Pyodide whose standard library is the zip `stdlib`."""
    job = {name: Path(__file__).with_name(name).read_bytes() for name in _SCRIPTS} | {"sources.zip": sources}
    entry = f"bytecode/{runtime.PYODIDE}-{fingerprint(job)}.zip"
    return _read(cached(entry, lambda: _run(job, stdlib), _is_whole))


def _run(job: Files, stdlib: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tree(job, folder)
        write_tree(runtime.pyodide(stdlib), folder / "pyodide")
        node.run("node", folder / "run.mjs", folder, purpose="compile Python for the browser")
        return (folder / "compiled.zip").read_bytes()


def _is_whole(archive: bytes) -> bool:
    return is_zipfile(io.BytesIO(archive))


def _read(archive: bytes) -> Compiled:
    files = unzipped(archive)
    record = json.loads(files["imports.json"])
    modules = {
        path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."): Module(
            path,
            files[path],
            eager_imports=frozenset(name for name, when in imports if when == "eager"),
            lazy_imports=frozenset(name for name, when in imports if when == "lazy"),
        )
        for path, imports in record["modules"].items()
    }
    return Compiled(
        archive,
        modules,
        frozenset(record["frozen"]),
        {_GENERATED: files[_GENERATED]},
    )
