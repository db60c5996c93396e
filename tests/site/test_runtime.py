import tempfile

import pytest

from patience.site import runtime
from patience.site.compiler import precompile
from patience.site.files import zipped


@pytest.mark.parametrize("script", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_pyodide_keeps_ios_off_wasm_gc(script):
    assert b"/iPad|iPhone|iPod/" in runtime.PYODIDE.files[script]


def test_python_is_compiled_under_a_folder_with_an_awkward_name(tmp_path, monkeypatch):
    stdlib = runtime.stock_stdlib()
    folder = tmp_path / "tmp (work) #1 100% é"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    assert precompile(zipped({"one.py": b"import two"}), stdlib=stdlib).modules["one"].eager_imports == {
        "two"
    }
