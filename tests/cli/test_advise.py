import io
import json

from support import first_win, played, positions

import patience
from patience.cli import main


def test_a_deal_gets_the_advice_of_the_library(capsys):
    assert main(["advise", "klondike", "42", "passes=3", "--json", "--seconds", "600"]) == 0
    advice = patience.advise(patience.deal("klondike", 42, passes="3"))
    assert json.loads(capsys.readouterr().out)["moves"] == [str(move) for move in advice.moves]


def test_a_position_is_read_from_standard_input(monkeypatch, capsys):
    position = positions(first_win("freecell"))[-6]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(str(position).encode())))
    assert main(["advise", "-"]) == 0
    assert played(position, capsys.readouterr().out).progress > position.progress


def test_a_won_game_is_said_to_be_over(tmp_path, capsys):
    (tmp_path / "won").write_text(str(positions(first_win("freecell"))[-1]), encoding="utf-8")
    assert main(["advise", str(tmp_path / "won")]) == 0
    assert capsys.readouterr().out == "the game is won\n"
