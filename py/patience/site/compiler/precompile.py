"""Turns sources.zip into compiled.zip: bytecode, and a record of what each module imports.

This is a script for Pyodide, since bytecode suits only the version of Python that made it.
"""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: import without looking for the source.


def pyc(path: str, source: bytes) -> bytes:
    # The standard library's docstrings are heavy, and nobody reads them here.
    optimize = 2 if path.partition("/")[0].removesuffix(".py") in sys.stdlib_module_names else 0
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


def main() -> None:
    preloaded = sorted(sys.modules)
    modules = {}
    with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w", ZIP_DEFLATED) as compiled:
        for path in sources.namelist():
            if path.endswith(".py"):
                source = sources.read(path)
                package = ".".join(PurePosixPath(path).parent.parts)
                compiled.writestr(f"{path}c", pyc(path, source))
                modules[f"{path}c"] = sorted(set(imports(ast.parse(source), package)))
        compiled.writestr("imports.json", json.dumps({"preloaded": preloaded, "modules": modules}))


if __name__ == "__main__":
    main()
