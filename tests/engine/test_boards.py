"""FreeCell boards, which have no pile names."""

import shutil
import subprocess
from itertools import zip_longest

import pytest
from support import arranged, piles

import patience

DEAL = patience.deal("freecell", 1)
ENDING = arranged(
    "game: freecell; c2: TS; c4: KS; f1: AC..TC; f2: AD..KD; f3: AH..KH; f4: AS..9S;"
    "t1: KC QS; t2:; t3: JS QC JC; t4:; t5:; t6:; t7:; t8:"
)
ENDING_BOARD = "Foundations: H-K C-T D-K S-9\nFreecells: - TS - KS\n: KC QS\n:\n: JS QC JC\n:\n:\n:\n:\n:"


def columns(position):
    return [cards for name, cards in piles(position).items() if name.startswith("t")]


def by_piles(position, prefix=""):
    return "\n".join(prefix + cards for cards in columns(position))


def by_rows(position):
    rows = zip_longest(*map(str.split, columns(position)), fillvalue="  ")
    return "\n".join(map(" ".join, rows))


PILES, ROWS = by_piles(DEAL), by_rows(DEAL)


@pytest.mark.parametrize(
    "text",
    [
        PILES,
        by_piles(DEAL, ": "),
        by_piles(DEAL, ":").lower(),
        f"Foundations: H-0 C-0 D-0 S-0 \nFreecells:      \n{PILES}",
        f"game: FreeCell\n{PILES}",
        f"Game: #1\n\n{PILES}",
        ROWS,
        ROWS.replace("T", "10").replace("H", "♥"),
        ROWS.replace(" ", ","),
        ROWS.replace(" ", "\t").replace("\n", "\r\n\r\n"),
        f"FreeCell deal 1: easy\n```\n{ROWS}\n```",
    ],
)
def test_a_deal_is_read_by_piles_or_by_rows(text):
    assert patience.parse(text) == DEAL


@pytest.mark.parametrize(
    "text",
    [
        ENDING_BOARD,
        ENDING_BOARD.replace("T", "10").lower(),
        ENDING_BOARD.replace("Foundations", "Founds").replace("Freecells", "FC"),
        ENDING_BOARD.replace(" - TS - KS", "      TS      KS"),
        ENDING_BOARD.replace("\n: ", "\n"),
        ENDING_BOARD.replace("H-K", "KH"),
        ENDING_BOARD.rstrip(":\n"),
    ],
)
def test_a_game_under_way_keeps_its_empty_cells_and_piles_in_place(text):
    assert patience.parse(text) == ENDING


def test_uneven_piles_need_no_colons():
    position = DEAL.play("t1-c1")
    assert patience.parse(f"FC: 6S\n{by_piles(position)}") == position


@pytest.mark.parametrize("written", [by_piles, by_rows])
def test_a_board_may_name_another_game_with_cells(written):
    position = patience.deal("eight-off", 1)
    cells = " ".join(piles(position)[f"c{cell}"] for cell in range(1, 5))
    assert patience.parse(f"game: Eight Off\nFreecells: {cells}\n{written(position)}") == position


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (ROWS.replace("JD", "Jx"), 1, '"Jx" is not a card'),
        (ROWS.replace("KS", "JD"), 3, "JD appears twice (in line 1 and line 3) but the pack has one; KS is"),
        (ROWS.replace("KS", ""), None, "KS is missing"),
        (ROWS.replace("KS", "[KS]"), None, "[KS] is face down"),
        (ROWS.replace("6S 9C", "6S    9C"), 7, "this row has a gap"),
        (ROWS.replace("6S 9C", "   6S 9C"), 7, "this row has a gap"),
        (ROWS.replace(" ", ",").replace("6S,", "6S,,"), 7, "this row has a gap"),
        (f"FC: 6S\n{by_rows(DEAL.play('t1-c1'))}", 2, "could be piles or rows"),
        (ROWS.replace(" 6H", "\n6H"), 1, "could be piles or rows"),
        (PILES.replace("\n", " ", 1), 1, "eight piles, not seven lines"),
        (PILES.replace("\n", "\nThanks\n", 1), 2, '"Thanks" is not part of a board'),
        (f"game: Baker's Game\n{PILES}", 1, 'unknown game "Baker\'s Game"'),
        (f"game: canfield\n{PILES}", 2, "has no label"),
        (f"{ENDING_BOARD}\n:", 3, "eight piles, not nine lines"),
        (f"{ENDING_BOARD}\nFC:", 11, '"FC" was already given on line 2'),
        (ENDING_BOARD.replace("Freecells", "Cells"), 2, '"Cells" is not part of a board'),
        (ENDING_BOARD.replace("- KS", "- - KS"), 2, "only four cells"),
        (ENDING_BOARD.replace("H-K", "H-14"), 1, '"H-14" is not a foundation'),
        (ENDING_BOARD.replace("H-K", "H-K h-0"), 1, '"h-0" repeats'),
        (ENDING_BOARD.replace("S-9", "S-T"), 2, "TS appears twice (in f4 and c2)"),
    ],
)
def test_a_board_that_is_unclear_or_impossible_is_refused(text, line, cause):
    with pytest.raises(patience.ParseError) as caught:
        patience.parse(text)
    assert caught.value.line == line
    assert cause in caught.value.cause


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="Freecell Solver is not installed")
@pytest.mark.parametrize("tens", [[], ["--display-10-as-t"]])
def test_each_board_that_freecell_solver_prints_follows_from_the_one_before(tens):
    printed = subprocess.run(
        ["fc-solve", "-p", "-sam", *tens], input=f"{PILES}\n", capture_output=True, text=True, check=True
    )
    position, *later = map(patience.parse, printed.stdout.split("=" * 20)[:-1])
    assert position == DEAL
    for following in later:
        changed = [name for name, cards in piles(following).items() if cards != piles(position)[name]]
        assert len(changed) == 2
        position = following
    assert position.won
