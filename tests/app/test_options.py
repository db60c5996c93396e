"""A game's options: which ones a new deal gets, and going on with unlimited passes."""

import pytest
from actions import accept, exported, imported, outcomes, unfinished
from support import perform

from patience import GAMES
from patience.app.events import LimitLifted

ONE_PASS = GAMES["klondike"].variant()


@pytest.mark.parametrize(
    "intent", [("visit", "#klondike/7"), ("paste", {"text": "#klondike/7"})], ids=["link", "paste"]
)
def test_a_link_does_not_change_the_options_of_later_deals(visit, intent):
    app = visit("#klondike/1")
    app.dispatch("deal", {"passes": "unlimited"})
    app.dispatch(*intent)
    assert app.state.variant is ONE_PASS
    app.dispatch("new game")
    assert app.state.variant.options == {"passes": "unlimited"}


@pytest.fixture
def spent(visit):
    return perform(visit("#klondike/42"), "draw " * 24)


def test_lifting_the_pass_limit_counts_one_deal_and_no_loss(spent):
    assert spent.dispatch("lift pass limit") == [LimitLifted()]
    assert (outcomes(spent), unfinished(spent)) == (["playing"], [42])
    assert spent.state.records.results.of(ONE_PASS) == []


def test_a_backup_from_before_the_limit_was_lifted_brings_back_neither_deal_nor_loss(spent, elsewhere):
    older = exported(spent)
    newer = exported(accept(spent, "Unlimited passes"))
    for app in (imported(spent, older), imported(imported(elsewhere("#klondike/1"), newer), older)):
        assert unfinished(app) == [42]
        assert app.state.records.results.of(ONE_PASS) == []


def test_a_second_tab_on_the_deal_counts_no_loss_once_the_limit_is_lifted(spent, visit):
    other = visit("#klondike/42")
    spent.dispatch("lift pass limit")
    other.dispatch("storage changed")
    other.dispatch("new game")
    assert (outcomes(spent), spent.state.records.results.of(ONE_PASS)) == (["playing"], [])
