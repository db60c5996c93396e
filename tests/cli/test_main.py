import subprocess
import sys
from pathlib import Path

import pytest

from patience.cli import main


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "required: COMMAND"),
        (["build"], "required: DIR"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
        (["serve", "--port", "http"], "from 0 to 65535"),
        (["solve"], "required: FILE"),
        (["solve", "-", "--seconds", "-1"], "not a number of seconds"),
        (["solve", "-", "--seconds", "nan"], "not a number of seconds"),
        (["census", "--seconds", "soon"], "not a number of seconds"),
        (["census", "--deals", "9-1"], "not a range"),
        (["census", "--deals", "0-5"], "not a range"),
        (["census", "--deals", "1-2000000000"], "at most 1,000,000"),
        (["census", "--jobs", "0"], "from 1 up"),
        (["bank", "--jobs", "-1"], "from 1 up"),
    ],
)
def test_bad_arguments_are_explained(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_a_failure_is_a_sentence_and_an_exit_status(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["build", str(tmp_path / "file")]) == 1
    assert capsys.readouterr().err.endswith(f"patience: {tmp_path / 'file'} is not a directory.\n")


def test_a_command_that_builds_nothing_needs_only_the_standard_library():
    source = Path(__file__).parents[2] / "py"
    command = [sys.executable, "-S", "-m", "patience", "solve", "freecell", "1"]
    assert subprocess.run(command, cwd=source, capture_output=True, check=True).stdout.startswith(b"winnable")
