"""`patience review`."""

import json

import pytest
from support import casual_loss

from patience.cli import main

OPENING, MOVES = casual_loss("freecell", 205)
LINE = " ".join(map(str, MOVES))


@pytest.fixture
def review(tmp_path, capsys):
    def review(text, *flags, encoding="utf-8"):
        (tmp_path / "game.txt").write_bytes(text.encode(encoding))
        return main(["review", str(tmp_path / "game.txt"), *flags]), *capsys.readouterr()

    return review


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f"{OPENING}\nmoves: {LINE}\n", "utf-8"),
        (
            f"https://example.org/patience/#freecell/205\r\nMoves: {LINE.upper().replace(' ', ', ')}\r\n",
            "utf-16",
        ),
        (f"#freecell/205\nmoves:\n{LINE.replace(' ', chr(10))}", "utf-8-sig"),
    ],
)
def test_a_position_or_a_link_and_then_the_moves(review, text, encoding):
    status, out, _ = review(text, encoding=encoding)
    assert status == 0
    assert (
        "Move 13 was a mistake.\nYour move: the 10 of clubs to a free cell. That fills your last cell." in out
    )


def test_json(review):
    (moment,) = json.loads(review(f"#freecell/205\nmoves: {LINE}", "--json")[1])["moments"]
    assert (moment["turn"], moment["kind"]) == (12, "mistake")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#freecell/205", 'starts with "moves:"'),
        ("#freecell\nmoves: t1-c1", "names no deal"),
        ("#freecell/205\nmoves: t1-c1 t2-c1", "move 2 cannot be played: A cell holds only one card."),
        ("#freecell/205\nmoves: sideways", '"sideways" is not a move'),
    ],
)
def test_bad_input_is_refused_by_its_cause(review, text, cause):
    status, out, error = review(text)
    assert (status, out) == (1, "")
    assert cause in error
