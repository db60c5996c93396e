"""What each form of address opens."""

import random
import re

import pytest
from actions import deal, said
from support import VARIANTS, mangled, perform, walk

import patience
from patience.app.address import IncompleteLink, address_of, position_address, read_address
from patience.app.events import BadAddress
from patience.app.intents import Paste
from patience.app.pasted import Choices, preview_of


def read_pasted(text):
    preview = preview_of(text, Choices())
    if not preview.address:
        raise patience.ParseError(preview.refusal)
    return preview.address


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
    assert address_of(visit(typed).state.attempt) == named


@pytest.mark.parametrize("address", ["", "#", "#klondike", "#klondike/15"])
def test_the_deal_in_progress_is_resumed(visit, address):
    reached = perform(visit("#klondike/15"), "t3-t1").state.position
    assert visit(address).state.position == reached


def test_other_options_are_another_deal(visit):
    perform(visit("#klondike/15"), "t3-t1")
    assert visit("#klondike/15?passes=3").state.position == patience.deal("klondike", 15, passes="3")


def test_chosen_options_are_remembered_but_do_not_change_a_link(visit):
    deal(visit("#klondike/1"), 2, passes="3")
    assert visit("#klondike").state.variant.options == {"passes": "3"}
    assert visit("#klondike/42").state.variant.options == {"passes": "1"}


@pytest.mark.parametrize(
    "address", ["#nope", "#klondike/x", "#klondike/-1", "#klondike/2147483648", "#klondike/1?a=b", "#%ff"]
)
def test_a_bad_address_leaves_the_last_game_on_the_table(visit, address):
    reached = perform(visit("#freecell/1"), "t1-c1").state.position
    app = visit(address)
    assert app.state.position == reached
    assert isinstance(app.state.news, BadAddress)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_link_to_a_position_opens_that_position(visit, variant):
    position = walk(variant.deal(9), 1, 40)[-1]
    address = position_address(position)
    assert re.fullmatch(r"#[\w/:+=-]+", address)
    assert visit(address).state.position == position
    assert read_pasted(f" https://example.org/patience/{address}\n").opening == position


@pytest.mark.parametrize(
    "message",
    ["#Klondike/42", "Look: <{}>", "Try this ({}).", "[A deal]({})", "Won in 3:10.\nStreak: 2 days\n{}"],
)
def test_a_pasted_link_is_found_in_a_message(message):
    assert read_pasted(message.format("https://example.org/#klondike/42")) == read_address("#klondike/42")


def test_a_link_beside_a_faulty_board_is_not_opened_in_its_place():
    board = str(patience.deal("freecell", 1)).partition("\n")[2].replace("JD", "")
    with pytest.raises(patience.ParseError, match="starts with its game"):
        read_pasted(f"{board}\nFrom https://example.org/#klondike/42")


def test_a_link_above_a_pasted_position_is_only_its_title():
    position = patience.deal("freecell", 1)
    text = f"From https://example.org/#klondike/42\n{position}"
    assert read_pasted(text).opening == position
    with pytest.raises(patience.ParseError, match="JD"):
        read_pasted(text.replace("JD", ""))


@pytest.mark.parametrize("game", ["klondike-by-threes", "spider", "pyramid", "even-up"])
def test_a_link_to_a_position_cut_off_anywhere_is_called_incomplete(game):
    address = position_address(walk(patience.GAMES[game].variants()[-1].deal(9), 1, 20)[-1])
    for length in range(2, len(address)):
        with pytest.raises(IncompleteLink):
            read_address(address[:length])


@pytest.mark.parametrize(
    "address",
    [
        "#klond",
        "#klondike/42?pas",
        "#klondike/42?passes=unl…",
        "#position/ga",
        "#klondike/42...",
        "#freecell/119…",
        "#golf/1%E2%80%A6",
    ],
)
def test_a_cut_off_link_is_called_incomplete_on_the_table_and_when_pasted(visit, address):
    app = visit(address)
    assert "incomplete" in said(app).text
    assert "incomplete" in app.dispatch(Paste(f"https://example.org/{address}"))[0].cause


@pytest.mark.parametrize(
    "message", ["{}...", "Try ({}...)", "{}…!", "<{}....>", "{}... and more", "{}[...]", "{}.."]
)
def test_a_pasted_link_that_trails_off_opens_no_deal(message):
    with pytest.raises(patience.ParseError):
        read_pasted(message.format("https://example.org/#freecell/119"))


def test_a_whole_link_that_is_wrong_is_not_called_incomplete(visit):
    doubled = position_address(patience.deal("freecell", 1)).replace("JD", "JC")
    for address in (doubled, "#poker/1", "#klondike/1?passes=9", "#klondike/0?passes=3"):
        assert "incomplete" not in said(visit(address)).text


def test_any_address_gives_a_deal_or_a_clear_error():
    chance, outcomes = random.Random(1), set()
    samples = ["#klondike/42?passes=3", "#even-up", position_address(patience.deal("crescent", 1))]
    for _ in range(3000):
        try:
            outcomes.add(bool(read_address(mangled(chance.choice(samples), chance))))
        except patience.ParseError as error:
            outcomes.add(error.cause and "error")
    assert outcomes == {True, "error"}
