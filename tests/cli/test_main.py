import pytest

from patience.cli import main


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "required: COMMAND"),
        (["build"], "required: DIR"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
        (["serve", "--port", "http"], "from 0 to 65535"),
    ],
)
def test_bad_arguments_are_explained(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert complaint in capsys.readouterr().err


def test_a_failure_is_a_sentence_and_an_exit_status(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["build", str(tmp_path / "file")]) == 1
    assert capsys.readouterr().err.endswith(f"patience: {tmp_path / 'file'} is not a directory.\n")
