"""Turns sources.zip into compiled.zip: bytecode, what each module imports, and its dataclasses' methods.

This is a script for Pyodide, since bytecode suits only the version of Python that made it.
"""

import ast
import dataclasses
import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module, reload
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from pathlib import PurePosixPath
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: import without looking for the source.


def pyc(path: str, source: bytes) -> bytes:
    # The libraries' docstrings are heavy, and nobody reads them here.
    top = path.partition("/")[0].removesuffix(".py")
    optimize = 2 if top in sys.stdlib_module_names or top == "pyscript" else 0
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def imports(node: ast.AST, package: str, when: str = "eager") -> Iterator[tuple[str, str]]:
    """Each name under `node` that may be a module, and whether it is imported eagerly or lazily."""
    match node:
        case ast.Import(names):
            yield from ((alias.name, when) for alias in names)
        case ast.ImportFrom(module, names, level):
            parent = resolve_name("." * level + (module or ""), package)
            yield from ((f"{parent}.{alias.name}", when) for alias in names)
        case ast.If(test=ast.Compare(left=ast.Name("__name__"), comparators=[ast.Constant("__main__")])):
            pass
        case ast.Module() | ast.stmt() | ast.ExceptHandler() | ast.match_case():
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                when = "lazy"
            for child in ast.iter_child_nodes(node):
                yield from imports(child, package, when)


def generated_code(modules: Iterable[str]) -> dict[str, CodeType]:
    """What `dataclasses` compiles while these modules are imported, by its source text."""
    found = {}

    def record(source: str, *namespaces: dict[str, object]) -> None:
        found[source] = compile(source, "<string>", "exec")
        exec(found[source], *namespaces)

    vars(dataclasses)["exec"] = record
    for name in modules:
        with suppress(ImportError):  # Whatever needs a browser is left to compile there.
            reload(sys.modules[name]) if name in sys.modules else import_module(name)
    return found


def frozen_modules() -> list[str]:
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    aliased = ["importlib._bootstrap", "importlib._bootstrap_external"]
    return sorted([*aliased, *(spec.name for spec in specs if spec and spec.origin == "frozen")])


def main() -> None:
    preloaded = sorted(sys.modules)
    modules = {}
    with_dataclasses = []
    with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w", ZIP_DEFLATED) as compiled:
        for path in sources.namelist():
            if path.endswith(".py"):
                source = sources.read(path)
                package = ".".join(PurePosixPath(path).parent.parts)
                compiled.writestr(f"{path}c", pyc(path, source))
                modules[f"{path}c"] = sorted(set(imports(ast.parse(source), package)))
                name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                if b"\n@dataclass" in source and (name in preloaded or name.startswith("patience.")):
                    with_dataclasses.append(name)
        record = {"preloaded": preloaded, "frozen": frozen_modules(), "modules": modules}
        compiled.writestr("imports.json", json.dumps(record))
        sys.path.append("sources.zip")
        compiled.writestr("dataclasses.marshal", marshal.dumps(generated_code(with_dataclasses)))


if __name__ == "__main__":
    main()
