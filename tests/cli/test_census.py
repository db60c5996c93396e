import pytest

from patience.cli import main

HEADER = "variant,deal,verdict,allowed,used,positions,moves\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "results.csv"


def census(file, words, seconds=600, jobs=1):
    return main(["census", *words.split(), f"--seconds={seconds}", f"--jobs={jobs}", f"--output={file}"])


def rows(file):
    assert file.read_text().startswith(HEADER)
    return [line.split(",") for line in file.read_text().splitlines()[1:]]


def test_games_may_be_given_by_name_and_among_the_flags(file):
    assert census(file, "Even Up --deals 1 Thumb and Pouch passes=3") == 0
    assert sorted(row[0] for row in rows(file)) == ["even-up", "thumb-and-pouch passes=3"]


def test_each_deal_is_recorded_and_tabled(file, capsys):
    assert census(file, "even-up --deals 1-20", jobs=2) == 0
    wins = [row for row in rows(file) if row[2] == "winnable"]
    assert sorted(int(row[1]) for row in rows(file)) == list(range(1, 21))
    assert wins
    assert {row[6] for row in wins} == {"59"}  # 39 draws and 20 pairs.
    printed = capsys.readouterr()
    cells = [cell.strip() for cell in printed.out.splitlines()[2].split("|")]
    assert cells[1:6] == ["Even Up", "20", f"{len(wins) / 20:.1%}", f"{1 - len(wins) / 20:.1%}", "0.0%"]
    assert "20 of 20" in printed.err


def test_the_adviser_has_a_census_of_its_own(file, capsys):
    assert census(file, "golf --adviser --deals 1-3") == census(file, "golf --adviser --deals 1-4") == 0
    assert [row[1] for row in rows(file)] == list("1234")
    wins = sum(row[2] == "winnable" for row in rows(file))
    assert f"{wins / 4:.1%} of 4" in capsys.readouterr().out
    assert census(file, "golf --deals 1") == 1
    assert "the adviser's results" in capsys.readouterr().err


def test_the_games_take_turns(file):
    census(file, "klondike passes=3 freecell freecell --deals 5-6", seconds=0)
    assert [row[:2] for row in rows(file)] == [
        [name, deal] for deal in "56" for name in ("klondike passes=3", "freecell")
    ]


def test_a_rerun_does_only_what_is_left_and_what_may_go_better(file, capsys):
    kept = "even-up,1,lost,1.0,0.1,9,0\neven-up,2,unknown,600.0,600.0,9,0\neven-up,3,unknown,1.0,1.0,9,0\n"
    file.write_text(f"{HEADER}{kept}even-up,4,winnable,1.0,0.1,9,5")
    census(file, "even-up --deals 1-5")
    assert file.read_text().startswith(HEADER + kept)
    assert [(row[1], row[3]) for row in rows(file)[3:]] == [(deal, "600.0") for deal in "345"]
    finished, table = file.read_text(), capsys.readouterr().out
    census(file, "even-up --deals 1-5")
    assert (file.read_text(), capsys.readouterr().out) == (finished, table)


def test_the_table_covers_only_what_was_asked_for(file, capsys):
    file.write_text(f"{HEADER}frog,1,lost,1,1,9,0\nfrog,2,winnable,1,1,9,9\nfanny,1,lost,1,1,9,0\n")
    census(file, "frog --deals 1")
    [row] = capsys.readouterr().out.splitlines()[2:]
    assert row.replace("|", "").split()[:4] == ["Frog", "1", "0.0%", "100.0%"]


def test_a_torn_header_is_written_again(file):
    file.write_text(HEADER[:10])
    census(file, "even-up --deals 1")
    assert len(rows(file)) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Dear diary", "does not hold the results"), (f"{HEADER}even-up,1,maybe,1,1,9,0\n", "line 2 of")],
)
def test_a_strange_file_is_refused_and_left_alone(content, cause, file, capsys):
    file.write_text(content)
    assert census(file, "even-up --deals 1") == 1
    assert cause in capsys.readouterr().err
    assert file.read_text() == content


def test_an_unknown_game_is_refused_before_any_file_is_made(file, capsys):
    assert census(file, "rummy") == 1
    assert capsys.readouterr().err == 'patience: unknown game "rummy"\n'
    assert not file.exists()
