"""The daily lists are gentle and winnable, and never change."""

import hashlib
import os
from datetime import timedelta
from functools import reduce

import pytest

import patience
from patience.cli import main
from patience.deals.dailies import Daily
from patience.deals.daily import FIRST_DAY
from patience.deals.daily_lists import LISTED_DAYS, daily_lists, read_lists
from patience.deals.trial import won_again
from patience.search.work import finished

PINNED = {
    "klondike": "5c946947b2fae998",
    "spider": "c770a10435f4d13e",
    "freecell": "010a724cd5831ca2",
    "pyramid": "ab16646b9cc8256e",
    "tripeaks": "5503c39005070acc",
}
"""Players have played these deals on these days. If one differs, mend the code and not the pin."""
PINNED_DAYS = 784


def deals_of(series, days=PINNED_DAYS):
    return [Daily(FIRST_DAY + timedelta(day), series).deal for day in range(days)]


def wins(deal):
    return reduce(patience.Position.play, finished(won_again(deal)).line(), deal.opening).won


def fingerprint(series):
    listing = "\n".join(f"{deal.number} {deal.opening}" for deal in deals_of(series))
    return hashlib.sha256(f"{FIRST_DAY}\n{listing}".encode()).hexdigest()[:16]


def test_no_day_ever_changes_its_number_rules_or_cards():
    assert {series: fingerprint(series) for series in daily_lists()} == PINNED


@pytest.mark.parametrize("series", PINNED)
def test_a_list_is_easy_or_medium_and_repeats_only_when_it_has_run_out(series):
    *deals, again = deals_of(series, LISTED_DAYS + 1)
    assert len({deal.number for deal in deals}) == LISTED_DAYS
    assert {deal.grade for deal in deals} <= {"easy", "medium"}
    assert again == deals[0]


@pytest.mark.parametrize("series", PINNED)
def test_listed_deals_are_won_again(series):
    for deal in deals_of(series, LISTED_DAYS if os.environ.get("PATIENCE_WHOLE_BANK") else 1):
        assert wins(deal), deal


def test_the_command_fills_short_lists_and_changes_no_entry(tmp_path):
    file = tmp_path / "lists.txt"
    file.write_text("tripeaks\n7m\n\ngolf\n1e 2e 3e 4e\n")
    assert main(["dailies", "--file", str(file), "--days", "3"]) == 0
    tripeaks, golf = read_lists(file.read_text()).values()
    assert (len(tripeaks.entries), tripeaks.entries[0], golf.entries) == (3, "7m", ["1e", "2e", "3e", "4e"])
    assert wins(tripeaks.deal(2))


@pytest.mark.parametrize("text", ["", "nope\n", "golf\n12x\n", "golf\n\n\n\ngolf\n"])
def test_the_command_refuses_what_is_no_list(tmp_path, capsys, text):
    (file := tmp_path / "lists.txt").write_text(text)
    assert main(["dailies", "--file", str(file)]) == 1
    assert capsys.readouterr().err.startswith("patience: ")
    assert file.read_text() == text
