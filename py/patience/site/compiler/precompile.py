"""Turns sources.zip into compiled.zip: bytecode, each module's imports, and what it compiles as it loads.

This is a script for Pyodide, since bytecode suits only the version of Python that made it.
"""

import _sre
import ast
import collections
import dataclasses
import json
import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from pathlib import PurePosixPath
from re import _compiler  # type: ignore[attr-defined]
from zipfile import ZIP_DEFLATED, ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: import without looking for the source.
COMPILES = re.compile(rb"\n@dataclass|\(NamedTuple\)|= re\.compile\(")
AT_EVERY_START = {
    *("dataclasses", "dis", "functools", "glob", "inspect", "textwrap", "tokenize"),
    *("json.decoder", "json.encoder", "json.scanner"),
}
"""The library's modules that compile something as they load, and that Pyodide cannot start without."""


class Untyped(ast.NodeTransformer):
    """Takes out the app's docstrings and annotations, which are a third of its bytecode."""

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return ast.copy_location(ast.Pass(), node) if isinstance(node.value, ast.Constant) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return ast.copy_location(ast.Pass(), node) if node.module == "__future__" else node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        self.generic_visit(node)
        if node.decorator_list:  # A dataclass without a docstring would load `inspect` to write one.
            node.body.insert(0, ast.Expr(ast.Constant(node.name)))
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AnnAssign:
        """It is the annotation that makes a field, so one stays, with only what `dataclasses` looks for."""
        kind = node.annotation.value if isinstance(node.annotation, ast.Subscript) else node.annotation
        marks_field = isinstance(kind, ast.Name) and kind.id in ("ClassVar", "InitVar", "KW_ONLY")
        node.annotation = kind if marks_field else ast.Name("object", ast.Load())
        return node


def pyc(path: str, source: bytes) -> bytes:
    tree, ours = ast.parse(source, path), path.startswith("patience/")
    if ours:
        tree = ast.fix_missing_locations(Untyped().visit(tree))
    code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if ours else 2)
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


def record_compilations() -> dict[object, object]:
    """From now on, notes the methods that `dataclasses` and `namedtuple` compile, and `re`'s patterns."""
    found: dict[object, object] = {}
    compile_pattern, assemble_pattern = _compiler.compile, _sre.compile

    def run(mode: str, source: str, *namespaces: dict[str, object]) -> object:
        found[source] = code = compile(source, "<string>", mode)
        return eval(code, *namespaces)

    def pattern(text: object, flags: int = 0) -> object:
        def assemble(text: object, all_flags: int, code: list[int], *groups: object) -> object:
            found[text, int(flags)] = text, int(all_flags), list(map(int, code)), *groups
            return assemble_pattern(text, all_flags, code, *groups)

        vars(_sre)["compile"] = assemble
        return compile_pattern(text, flags)

    re.purge()
    vars(dataclasses)["exec"], vars(collections)["eval"] = partial(run, "exec"), partial(run, "eval")
    _compiler.compile = pattern
    return found


def generated_code(modules: Iterable[str]) -> dict[object, object]:
    """What these modules compile while they load."""
    found = record_compilations()
    for name in modules:
        with suppress(ImportError):  # Whatever needs a browser is left to compile there.
            if name in AT_EVERY_START:
                exec(sys.modules[name].__loader__.get_code(name), {"__name__": name})  # type: ignore[union-attr]
            else:
                import_module(name)
    return found


def frozen_modules() -> list[str]:
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    aliased = ["importlib._bootstrap", "importlib._bootstrap_external"]
    return sorted([*aliased, *(spec.name for spec in specs if spec and spec.origin == "frozen")])


def main() -> None:
    modules = {}
    compiling = []
    with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w", ZIP_DEFLATED) as compiled:
        for path in sources.namelist():
            if path.endswith(".py"):
                source = sources.read(path)
                package = ".".join(PurePosixPath(path).parent.parts)
                compiled.writestr(f"{path}c", pyc(path, source))
                modules[f"{path}c"] = sorted(set(imports(ast.parse(source), package)))
                name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                if name in AT_EVERY_START or (name.startswith("patience.") and COMPILES.search(source)):
                    compiling.append(name)
        record = {"frozen": frozen_modules(), "modules": modules}
        compiled.writestr("imports.json", json.dumps(record))
        sys.path.append("sources.zip")
        compiled.writestr("generated.marshal", marshal.dumps(generated_code(compiling)))


if __name__ == "__main__":
    main()
