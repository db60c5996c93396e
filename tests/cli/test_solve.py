import io
import json

import pytest
from support import first_win, played, positions

import patience
from patience.cli import main
from patience.engine.notation import MOST_BYTES

NEARLY_WON = positions(first_win("klondike"))[-6]


def output(capsys, *arguments):
    assert main(["solve", *map(str, arguments)]) == 0
    printed = capsys.readouterr()
    assert not printed.err
    return printed.out


def complaint(capsys, *arguments):
    assert main(["solve", *map(str, arguments)]) == 1
    printed = capsys.readouterr()
    assert not printed.out
    [line] = printed.err.splitlines()
    return line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gets_its_verdict_and_then_a_winning_line(encoding, tmp_path, capsys):
    (tmp_path / "position").write_text(str(NEARLY_WON), encoding=encoding)
    verdict, line = output(capsys, tmp_path / "position", "--seconds", 600).splitlines()
    assert verdict == "winnable"
    assert played(NEARLY_WON, line).won


def test_standard_input_can_be_answered_in_json(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(str(NEARLY_WON).encode())))
    reply = json.loads(output(capsys, "-", "--json", "--seconds", 600))
    assert reply.keys() == {"verdict", "moves", "positions"}
    assert reply["verdict"] == "winnable"
    assert played(NEARLY_WON, " ".join(reply["moves"])).won


@pytest.mark.parametrize("command", ["solve", "advise"])
def test_the_game_that_a_nameless_board_is_taken_for_is_said_apart_from_the_answer(command, tmp_path, capsys):
    (tmp_path / "board").write_text("Foundations: H-K C-K D-K S-Q\n: KS")
    assert main([command, str(tmp_path / "board"), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["moves"] == ["t1-f4"]
    assert "read as FreeCell" in printed.err


def test_whatever_was_assumed_in_place_of_prose_is_named(tmp_path, capsys):
    text = str(patience.deal("klondike", 1, passes="3")).replace("redeals: 2\n", "")
    (tmp_path / "position").write_text(f"{text}\nI play draw 3\nno redeals left")
    assert main(["solve", str(tmp_path / "position"), "--seconds", "0"]) == 0
    assert capsys.readouterr().err.splitlines() == [
        'patience: These words were not read: "I play draw 3", "no redeals left".',
        "patience: It was read as Klondike (draw one, three passes).",
        "patience: The redeals left are not given, and were taken to be 2.",
    ]


def test_standard_input_is_not_read_far_past_the_limit(monkeypatch, capsys):
    flood = io.BytesIO(b"y\n" * 10 * MOST_BYTES)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(flood))
    assert "the limit is 64 kB" in complaint(capsys, "-")
    assert flood.tell() < 2 * MOST_BYTES


def test_a_deal_may_give_its_games_display_name(capsys):
    assert output(capsys, "Even Up", 1, "--seconds", 600) == "lost\n"


def test_the_other_verdicts_are_one_word_and_no_failure(capsys):
    assert output(capsys, "even-up", 1, "--seconds", 600) == "lost\n"
    assert output(capsys, "forty-thieves", 1, "--seconds", 0) == "unknown\n"


@pytest.mark.parametrize(
    ("words", "passes"),
    [
        ("klondike 42", 1),
        ("klondike/42", 1),
        ("#Klondike/42", 1),
        ("klondike/42?passes=3", 3),
        ("klondike 42 passes=3", 3),
        ("Klondike 42 Passes=3", 3),
        ("klondike passes=3 42", 3),
    ],
)
def test_a_deal_may_stand_in_place_of_a_file(words, passes, monkeypatch, capsys):
    asked = []

    def solve(position, seconds):
        asked.append((position, seconds))
        return patience.Result("unknown", [], 0)

    monkeypatch.setattr("patience.cli.solve.solve", solve)
    output(capsys, *words.split(), "--seconds", 0.5)
    assert asked == [(patience.deal("klondike", 42, passes=passes), 0.5)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("absent/position.txt", 'no file or game called "absent/position.txt"'),
        (".", 'no file or game called "."'),
        ("rummy 1", 'no game called "rummy"'),
        ("klondike", "give a deal number"),
        ("klondike 1 2", "one deal number, not 1 and 2"),
        ("klondike 0", '"0" is not a deal number'),
        ("klondike/1?passes=9", 'passes cannot be "9"'),
    ],
)
def test_a_bad_deal_gets_one_line(words, cause, capsys):
    assert cause in complaint(capsys, *words.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "starts with its game"),
        (b"game: klondike\nt1: 5X", 'line 2: "5X"'),
        (b"\x89PNG\x81", "no position"),
    ],
)
def test_a_bad_file_gets_one_line(content, cause, tmp_path, capsys):
    (tmp_path / "position").write_bytes(content)
    assert cause in complaint(capsys, tmp_path / "position")
