"""Makes imports quick in the browser. This ships in the standard library, and Python runs it first."""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import CodeType, ModuleType
from zipimport import zipimporter

GENERATED = "dataclasses.marshal"
"""In each archive, the methods that `dataclasses` writes for its classes: code by source text."""

_PYC_HEADER = 16
_generated: dict[str, CodeType] = {}


class Archive:
    """Imports bytecode from a zip. `zipimport` alone would inflate and unmarshal every module twice."""

    def __init__(self, path: str) -> None:
        importer = zipimporter(path)
        self.read = importer.get_data
        self.names: dict[str, object] = importer._get_files()  # type: ignore[attr-defined]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for origin, is_package in (f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True):
            if origin in self.names:
                spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.read(str(module.__file__))[_PYC_HEADER:]), vars(module))


def mount(path: str) -> None:
    """Makes an archive importable. Only its data files are unpacked, to where `__file__` leads."""
    archive = Archive(path)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), archive)
    for name in archive.names:
        if name == GENERATED:
            _generated.update(marshal.loads(archive.read(name)))
        elif not name.endswith((".pyc", "/")):
            os.makedirs(os.path.dirname(name), exist_ok=True)
            with open(name, "wb") as file:
                file.write(archive.read(name))


def _exec_generated(source: str, *namespaces: dict[str, object]) -> None:
    exec(_generated.get(source, source), *namespaces)


mount(os.path.dirname(__file__))

import dataclasses  # Only now, so that it too comes the quick way.

vars(dataclasses)["exec"] = _exec_generated
