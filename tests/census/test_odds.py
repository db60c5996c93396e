import pytest

import patience
from patience.census import Tally, usual_variants


@pytest.mark.parametrize(
    ("tally", "interval"),
    [
        (Tally(50, 50, 0), (0.4038, 0.5962)),
        (Tally(10, 0, 0), (0.7225, 1)),
        (Tally(0, 10, 0), (0, 0.2775)),
        (Tally(0, 0, 10), (0, 1)),
        (Tally(50, 10, 40), (0.4038, 0.9448)),
    ],
)
def test_the_interval_is_wilsons_with_the_unknowns_counted_both_ways(tally, interval):
    assert tally.interval == pytest.approx(interval, abs=1e-4)


def test_the_usual_census_is_every_game_and_both_unlimited_klondikes():
    unlimited = ["klondike passes=unlimited", "klondike-by-threes passes=unlimited"]
    suits = ["spider suits=2", "spider suits=4"]
    usual = set(map(str, usual_variants()))
    assert usual >= {*patience.GAMES, *unlimited, *suits}
    assert not usual & {"klondike passes=3", "pyramid passes=unlimited", "golf wrap=yes"}
