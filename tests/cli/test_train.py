"""The trainer, and the files that it writes."""

import json

import pytest

from patience import weights
from patience.cli import main, values
from patience.training.subjects import SUBJECTS

FILES = sorted(weights.FOLDER.glob("*.json"))
RANK = "freecell --costs board --rounds 1 --deals 4 --positions 300 --held-out 4"
EVOLVE = "easthaven --costs one-pack --rounds 1 --deals 1 --positions 5 --held-out 2"


def trained(capsys, words):
    assert main(["train", *words.split()]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("words", [RANK, EVOLVE], ids=["rank", "evolve"])
def test_the_recorded_command_gives_the_same_file_again_on_any_number_of_cores(capsys, words):
    first = trained(capsys, f"{words} --jobs 1")
    assert first["values"]
    again = first["command"].removeprefix("patience train ").removesuffix(" --save")
    assert trained(capsys, f"{again} --jobs 2") == first


def test_another_seed_gives_other_weights(capsys):
    one, other = (trained(capsys, f"{RANK} --jobs 1 --seed {seed}")["values"] for seed in (0, 1))
    assert one != other


def test_a_fit_is_saved_only_if_it_wins_more(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    scores = iter([2, 2, 2, 3])
    monkeypatch.setattr("patience.training.trainer.Trainer.wins", lambda *_: next(scores))
    command = ["train", *RANK.split(), "--jobs", "1", "--save"]
    assert (main(command), list(tmp_path.iterdir())) == (1, [])
    assert "not saved" in capsys.readouterr().err
    assert main(command) == 0
    assert json.loads((tmp_path / "board.cells.json").read_text())["held out"].startswith("3 of 4")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("golf", "golf"),
        ("nope", "nope"),
        ("freecell --costs seating", "use board or piles"),
        ("yukon --costs sorting --method evolve", "--method evolve"),
        ("freecell citadel", "cells and no-stock"),
    ],
)
def test_what_cannot_be_trained_is_refused_with_the_cause(capsys, words, cause):
    assert main(["train", *words.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_shipped_set_is_the_one_that_its_commands_games_get(file):
    record, (costs, name) = json.loads(file.read_bytes()), file.stem.split(".")
    sets, games = SUBJECTS[costs].sets, record["command"].removeprefix("patience train ").partition(" --")[0]
    for variant in values.variants([games]):
        assert name in (sets.family(variant), variant.game.id)
        assert record["values"].items() <= sets.of(variant)._asdict().items()
