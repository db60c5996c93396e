import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from patience import GAMES
from patience.census import Entry, appending, usual_variants
from patience.census.publish import generated

CHECKOUT = Path(__file__).parents[2]


def entries(game, *, winnable=0, lost=0, unknown=0, seconds=2.0):
    verdicts = ["winnable"] * winnable + ["lost"] * lost + ["unknown"] * unknown
    variant = GAMES[game].variant()
    return [Entry(variant, deal, verdict, seconds, 1, 1000, 0) for deal, verdict in enumerate(verdicts, 1)]


@pytest.fixture
def publish(tmp_path):
    def publish(results):
        folder = tmp_path / "docs/census"
        shutil.copytree(CHECKOUT / "docs/census", folder, ignore=shutil.ignore_patterns("results.csv"))
        with appending(folder / "results.csv") as append:
            for entry in results:
                append(entry)
        return generated(tmp_path)

    return publish


def test_the_generated_files_are_up_to_date():
    for name, text in generated(CHECKOUT).items():
        assert (CHECKOUT / name).read_text(encoding="utf-8") == text, f"{name} is stale: run make docs"


@pytest.mark.parametrize(
    ("counts", "standing"),
    [
        ({"winnable": 25, "lost": 75}, "within it"),
        ({"winnable": 5, "lost": 95}, "**above it**"),
        ({"winnable": 5, "lost": 70, "unknown": 25}, "within it"),
        ({"winnable": 50, "lost": 50}, "**below it**"),
    ],
)
def test_a_published_figure_outside_the_interval_is_flagged(counts, standing, publish):
    page = publish(entries("even-up", **counts))["docs/census.md"]
    [row] = (line for line in page.splitlines() if "24.763%" in line)
    assert standing in row


def test_the_odds_count_each_deal_once_by_its_last_search(publish, tmp_path):
    files = publish([*entries("frog", unknown=6), *entries("frog", winnable=1, lost=2, seconds=9.0)])
    (tmp_path / "odds.py").write_text(files["py/patience/games/odds.py"])
    assert runpy.run_path(str(tmp_path / "odds.py"))["ODDS"] == {"frog": (1, 2, 3)}


def test_the_page_gives_the_commands_that_made_it(publish):
    first = [Entry(variant, 1, "unknown", 2.0, 2, 1000, 0) for variant in usual_variants()]
    page = publish([*first, *entries("frog", lost=3, seconds=9.0)])["docs/census.md"]
    assert "patience census --deals 1-1 --seconds 2 " in page
    assert "patience census frog --deals 1-3 --seconds 9 " in page


def test_a_bar_is_divided_in_proportion_with_the_unknowns_in_the_middle(publish):
    chart = publish(entries("frog", winnable=5, lost=2, unknown=3))["docs/census/chart.svg"]
    widths = [float(rect.get("width")) for rect in ElementTree.fromstring(chart).findall("{*}rect")[-3:]]
    assert [width / sum(widths) for width in widths] == pytest.approx([0.5, 0.3, 0.2])
