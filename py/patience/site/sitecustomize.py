"""Makes imports quick in the browser. This ships in the standard library, and Python runs it first."""

import _frozen_importlib as importing
import gc
import marshal
import os
import sys
import zlib
from _struct import unpack_from
from types import ModuleType

TYPE_CHECKING = False  # `typing` is large, and would come the slow way.
if TYPE_CHECKING:
    from typing import Any

GENERATED = "generated.marshal"
"""In each archive, what its modules would compile as they load: records' methods, and regular expressions."""

_PYC_HEADER = 16
_ZIP_HEADER, _ZIP_DEFLATED = 30, -zlib.MAX_WBITS
_generated: "dict[object, Any]" = {}
_bytecode: dict[str, tuple[memoryview, int]] = {}
"""Each module of the mounted archives by its path, as it lies there, and whether it is deflated."""


def _inflated(content: memoryview, deflated: int) -> bytes | memoryview:
    return zlib.decompress(content, _ZIP_DEFLATED) if deflated else content


def mount(path: str) -> None:
    """Makes a zip from the build importable. Only its data files are unpacked, to where `__file__` leads."""
    with open(path, "rb") as file:
        archive = memoryview(file.read())
    start = 0
    while bytes(archive[start : start + 4]) == b"PK\3\4":
        deflated, size, name_length = unpack_from("<8xH8xI4xH", archive, start)
        body = start + _ZIP_HEADER + name_length
        name, content = str(archive[start + _ZIP_HEADER : body], "utf-8"), archive[body : body + size]
        start = body + size
        if name.endswith(".pyc"):
            _bytecode[name] = content, deflated
        elif name == GENERATED:
            _generated.update(marshal.loads(_inflated(content, deflated)))
        else:
            os.makedirs(os.path.dirname(name), exist_ok=True)
            with open(name, "wb") as file:
                file.write(_inflated(content, deflated))


def _load(name: str, import_: object) -> object:
    """Imports from the archives without the finders and locks, which cost as much as a small module does."""
    stem = name.replace(".", "/")
    is_package = f"{stem}/__init__.pyc" in _bytecode
    path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
    parent, _, child = name.rpartition(".")
    if path not in _bytecode or name in sys.modules:
        return _load_as_usual(name, import_)
    if parent:
        __import__(parent, fromlist=["__path__"])  # Asking for its path loads a lazy module.
        if name in sys.modules:
            return sys.modules[name]
    module = sys.modules[name] = ModuleType(name)
    module.__spec__ = importing.ModuleSpec(name, None, origin=path, is_package=is_package)
    module.__file__, module.__package__ = path, name if is_package else parent
    if is_package:
        module.__path__ = []
    try:
        exec(marshal.loads(_inflated(*_bytecode[path])[_PYC_HEADER:]), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    if parent:
        setattr(sys.modules[parent], child, sys.modules[name])
    return sys.modules[name]


class LazyModule(ModuleType):
    """Holds the place of a module that the runtime imports and seldom uses, and loads it on first use."""

    def __init__(self, name: str, **known: object) -> None:
        """`known` is what the runtime takes from the module as it starts."""
        super().__init__(name)
        vars(self).update(known)
        sys.modules[name] = self

    def __getattr__(self, name: str) -> object:
        # Every `from … import` asks whether a module is a package, and the submodules here are not.
        if name == "__path__" and "." in self.__name__:
            raise AttributeError(name)
        return getattr(self.wake(), name)

    def wake(self) -> "Any":
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
            __import__(self.__name__)
            if self.__name__ == "asyncio":  # Now is the time for what Pyodide would have done at its start.
                sys.modules["pyodide.webloop"].wake()._initialize_event_loop()
        return sys.modules[self.__name__]


def _ready_made(source: str) -> "Any":
    return _generated.get(source, source)


def _skip_compiling() -> None:
    """Imports only once the archive is mounted, so that these modules too come the quick way."""
    import collections

    vars(collections)["eval"] = lambda source, *names: eval(_ready_made(source), *names)

    import _sre
    import re

    compiler = vars(re)["_compiler"]
    compile_afresh = compiler.compile

    def compile_pattern(pattern: object, flags: int = 0) -> object:
        parts = _generated.get((pattern, flags))
        return _sre.compile(*parts) if parts else compile_afresh(pattern, flags)

    compiler.compile = compile_pattern

    import dataclasses

    vars(dataclasses)["exec"] = lambda source, *names: exec(_ready_made(source), *names)


def _put_to_sleep() -> None:
    from pathlib import Path

    LazyModule("asyncio")
    LazyModule("pyodide.webloop", _initialize_event_loop=lambda: None)
    LazyModule("pyscript")
    LazyModule("_pyodide.docstring", get_cmeth_docstring=lambda function: function.__name__)
    traceback = LazyModule("traceback")
    vars(traceback)["print_exception"] = lambda *args, **keys: traceback.wake().print_exception(*args, **keys)
    LazyModule(
        "pyodide._package_loader",
        SITE_PACKAGES=Path("/lib/python{}.{}/site-packages".format(*sys.version_info)),
        DSO_DIR=Path("/usr/lib"),
        init_loaded_packages=lambda: None,
    )


gc.disable()  # Loading makes no garbage. The page and the worker each turn the collector on again.
_load_as_usual = vars(importing)["_find_and_load"]
vars(importing)["_find_and_load"] = _load
mount(os.path.dirname(__file__))
_skip_compiling()
_put_to_sleep()
