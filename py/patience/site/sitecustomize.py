"""Makes imports quick in the browser. This ships in the standard library, and Python runs it first."""

from __future__ import annotations

import gc
import marshal
import os
import sys
import zlib
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder
from types import ModuleType
from zipimport import zipimporter

TYPE_CHECKING = False  # `typing` is large, and would come the slow way.
if TYPE_CHECKING:
    from typing import Any

GENERATED = "generated.marshal"
"""In each archive, what its modules would compile as they load: records' methods, and regular expressions."""

_PYC_HEADER = 16
_ZIP_HEADER = 30
_generated: dict[object, Any] = {}


class Archive:
    """Imports bytecode from a zip. `zipimport` alone would inflate and unmarshal each module twice."""

    def __init__(self, path: str) -> None:
        self.entries: dict[str, Any] = zipimporter(path)._get_files()  # type: ignore[attr-defined]
        with open(path, "rb") as file:
            self._content = file.read()

    def read(self, name: str) -> bytes:
        _, _, size, _, offset, *_ = self.entries[name]
        start = offset + _ZIP_HEADER + len(name.encode())
        return zlib.decompress(self._content[start : start + size], -zlib.MAX_WBITS)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for origin, is_package in (f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True):
            if origin in self.entries:
                spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.read(str(module.__file__))[_PYC_HEADER:]), vars(module))


class Sleeper(ModuleType):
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

    def wake(self) -> Any:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
            __import__(self.__name__)
            if self.__name__ == "asyncio":  # Now is the time for what Pyodide would have done at its start.
                sys.modules["pyodide.webloop"].wake()._initialize_event_loop()
        return sys.modules[self.__name__]


def mount(path: str) -> None:
    """Makes an archive importable. Only its data files are unpacked, to where `__file__` leads."""
    archive = Archive(path)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), archive)
    for name in archive.entries:
        if name == GENERATED:
            _generated.update(marshal.loads(archive.read(name)))
        elif not name.endswith((".pyc", "/")):
            os.makedirs(os.path.dirname(name), exist_ok=True)
            with open(name, "wb") as file:
                file.write(archive.read(name))


def _skip_compiling() -> None:
    """Imports only once the archive is mounted, so that these modules too come the quick way."""
    import collections

    vars(collections)["eval"] = lambda source, *names: eval(_generated.get(source, source), *names)

    import _sre
    import re

    compiler = vars(re)["_compiler"]
    compile_afresh = compiler.compile

    def compile_pattern(pattern: object, flags: int = 0) -> object:
        parts = _generated.get((pattern, flags))
        return _sre.compile(*parts) if parts else compile_afresh(pattern, flags)

    compiler.compile = compile_pattern

    import dataclasses

    vars(dataclasses)["exec"] = lambda source, *names: exec(_generated.get(source, source), *names)


def _put_to_sleep() -> None:
    from pathlib import Path

    Sleeper("asyncio")
    Sleeper("pyodide.webloop", _initialize_event_loop=lambda: None)
    Sleeper("pyscript")
    traceback = Sleeper("traceback")
    vars(traceback)["print_exception"] = lambda *args, **keys: traceback.wake().print_exception(*args, **keys)
    Sleeper(
        "pyodide._package_loader",
        SITE_PACKAGES=Path("/lib/python{}.{}/site-packages".format(*sys.version_info)),
        DSO_DIR=Path("/usr/lib"),
        init_loaded_packages=lambda: None,
    )


gc.disable()  # Loading makes no garbage. The page and the worker each turn the collector on again.
mount(os.path.dirname(__file__))
_skip_compiling()
_put_to_sleep()
