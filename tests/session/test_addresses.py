"""What each form of address opens."""

import pytest
from support import perform

import patience
from patience.session.address import address_of
from patience.session.news import BadAddress


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("#klondike/42", "#klondike/42"),
        ("#Klondike/042/", "#klondike/42"),
        ("#klondike/42?passes=1", "#klondike/42"),
        ("#klondike/42?passes=3", "#klondike/42?passes=3"),
        ("#klondike%2F42%3Fpasses%3D3", "#klondike/42?passes=3"),
        ("#freecell/2147483647", "#freecell/2147483647"),
    ],
)
def test_an_address_opens_exactly_its_deal(visit, typed, named):
    assert address_of(visit(typed).attempt) == named


@pytest.mark.parametrize("address", ["", "#", "#klondike", "#klondike/15"])
def test_the_deal_in_progress_is_resumed(visit, address):
    reached = perform(visit("#klondike/15"), "t3-t1").position
    assert visit(address).position == reached


def test_other_options_are_another_deal(visit):
    perform(visit("#klondike/15"), "t3-t1")
    assert visit("#klondike/15?passes=3").position == patience.deal("klondike", 15, passes="3")


def test_chosen_options_are_remembered_but_do_not_change_a_link(visit):
    visit("#freecell/1").settings.remember(patience.GAMES["klondike"].variant({"passes": "3"}))
    assert visit("#klondike").variant.options == {"passes": "3"}
    assert visit("#klondike/42").variant.options == {"passes": "1"}


@pytest.mark.parametrize(
    "address", ["#nope", "#klondike/x", "#klondike/-1", "#klondike/2147483648", "#klondike/1?a=b", "#%ff"]
)
def test_a_bad_address_leaves_the_last_game_on_the_table(visit, address):
    reached = perform(visit("#freecell/1"), "t1-c1").position
    session = visit(address)
    assert session.position == reached
    assert isinstance(session.news, BadAddress)
