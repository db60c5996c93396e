"""Cuts the standard library down to what the page can reach."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from patience.site.compiler import Compiled, Module
from patience.site.files import Files

# These are imported by name at run time, or from C or JavaScript, so no import statement shows them.
_CODECS = (
    "ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape "
    "utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
)
_UNSEEN = {
    *(f"encodings.{codec}" for codec in _CODECS.split()),
    *("_pylong", "copyreg", "traceback", "warnings"),
    *("_pyodide", "_pyodide._core_docs", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide.code", "pyodide.ffi", "pyodide.webloop"),
}

# The library imports these lazily, for its self-tests, its interactive tools, and things that a browser
# cannot do. Following those imports would bring in most of it. They are shipped if the app asks for them.
_DETOURS = {
    *("_pyrepl", "argparse", "doctest", "getopt", "pdb", "py_compile", "pydoc", "rlcompleter", "unittest"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "ctypes", "multiprocessing"),
    *("email", "http", "importlib.metadata", "statistics", "tarfile", "urllib", "xml"),
    *("importlib.readers", "importlib.resources", "pickle", "tracemalloc"),
    *("locale", "pprint", "shutil"),
    *("difflib", "encodings._win_cp_codecs", "pyodide._nodesock_transport", "zipfile"),
}

# The library tries to import these, and does without them. They too are shipped if the app asks.
_OPTIONAL = {"_pydatetime", "asyncio.windows_events", "bz2", "compression.zstd", "lzma", "ssl"}


def pruned(stdlib: Compiled, users: Iterable[Module]) -> Files:
    """The bytecode of every module of `stdlib` that `users` may import, directly or not, now or later."""
    wanted = [*_UNSEEN]
    for user in users:
        wanted += user.eager_imports | user.lazy_imports
    kept: Files = {}
    while wanted:
        for name in _lineage(wanted.pop()):
            if (module := stdlib.modules.get(name)) and module.path not in kept:
                kept[module.path] = module.bytecode
                wanted += filter(_is_essential, module.eager_imports)
                wanted += (lazy for lazy in module.lazy_imports if not _is_detour(lazy, start=name))
    frozen = {module.path for name, module in stdlib.modules.items() if name in stdlib.frozen}
    return {path: bytecode for path, bytecode in kept.items() if path not in frozen}


def _is_essential(name: str) -> bool:
    return _OPTIONAL.isdisjoint(_lineage(name))


def _is_detour(name: str, *, start: str) -> bool:
    """Whether importing `name` leads into a detour that `start` is not already in."""
    return bool((_DETOURS | _OPTIONAL).intersection(_lineage(name)).difference(_lineage(start)))


def _lineage(name: str) -> Iterator[str]:
    """`a`, `a.b` and `a.b.c` for `a.b.c`, since importing a module imports its packages."""
    return accumulate(name.split("."), "{}.{}".format)
