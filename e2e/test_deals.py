"""Choosing deals, addresses, undo, and picking a game up again."""

import re

import pytest
from player import Player, seen
from playwright.sync_api import expect
from support import first_win

import patience

OPENING = " ".join(first_win("klondike")["line"].split()[:8])


@pytest.fixture
def player(open_page):
    return Player(open_page("#klondike/15")).by_hand()


def reloaded(page):
    page.reload()
    page.wait_for_selector("html[data-ready]")


def test_a_first_visit_gets_a_klondike_deal_and_its_address(open_page):
    player = Player(open_page())
    assert re.search(r"#klondike/\d+$", player.page.url)
    player.check()


def test_undo_redo_and_restart_give_the_same_cards(player):
    player.play(OPENING)
    for _ in OPENING.split():
        player.press("Undo")
    assert player.table() == seen(player.dealt())
    expect(player.button("Undo")).to_be_disabled()
    for _ in OPENING.split():
        player.press("Redo")
    player.check()
    player.press("New game")
    player.press("Replay this deal")
    assert player.table() == seen(player.dealt())
    player.press("Return to where I was")
    player.check()


def test_a_game_resumes_with_its_history_and_the_server_stopped(open_page, own_server):
    page = open_page("#klondike/15", server=own_server, service_workers="allow")
    page.wait_for_selector("html[data-offline=ready]")
    player = Player(page).by_hand()
    player.play("t3-t1")
    earlier = player.position
    player.play("t7-f1")
    own_server.stop()
    page.goto("about:blank")
    page.goto(own_server.url)
    page.wait_for_selector("html[data-ready]")
    assert page.url.endswith("#klondike/15")
    player.check()
    player.press("Undo")
    assert player.table() == seen(earlier)


def test_back_and_forward_after_a_link_return_to_each_deal_as_it_was_left(player):
    page = player.page
    player.play(OPENING)
    page.evaluate("location.hash = '#klondike/42'")
    expect(page.locator("#notice")).to_contain_text("Deal 15 is waiting")
    second = Player(page)
    second.play("draw")
    page.go_back()
    expect(page.locator("#deal-name")).to_have_text("Deal 15")
    player.check()
    page.go_forward()
    expect(page.locator("#deal-name")).to_have_text("Deal 42")
    second.check()


def test_back_closes_a_dialog_and_new_deals_do_not_pile_up_behind_it(player):
    page = player.page
    entries = page.evaluate("history.length")
    for _ in range(3):
        player.deal()
        player = Player(page)
        player.play("draw")
        player.press("Rules")
        assert page.evaluate("history.length") == entries
        page.go_back()
        expect(page.get_by_role("dialog")).to_be_hidden()
        player.check()
    player.press("Rules")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_enter_pressed_twice_gives_up_only_one_waiting_deal(open_page):
    page = open_page("#klondike/1")
    for number in range(2, 14):
        page.keyboard.press("d")
        page.evaluate(f"location.hash = '#klondike/{number}'")
        expect(page.locator("#deal-name")).to_have_text(f"Deal {number}")
    player = Player(page)
    player.press("Unfinished deals")
    player.button("Give up").last.focus()
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(player.button("Give up")).to_have_count(11)
    expect(player.button("Give up").last).to_be_in_viewport()


def test_each_game_keeps_its_own_deal(player):
    player.play(OPENING)
    player.press("Games")
    player.page.locator("dialog [aria-describedby=about-freecell]").click()
    Player(player.page).check()
    assert "#freecell/" in player.page.url
    player.page.evaluate("location.hash = '#klondike'")
    expect(player.page).to_have_url(re.compile("#klondike/15$"))
    player.check()


def test_a_deal_is_chosen_by_number_and_options(player):
    page = player.page
    page.click("#title")
    page.get_by_role("radio", name="Three", exact=True).check()
    page.get_by_label("Deal number").fill("0")
    player.press("Deal")
    expect(page.get_by_role("alert")).to_contain_text('"0" is not a deal number')
    page.get_by_label("Deal number").fill("42")
    player.press("Deal")
    assert page.url.endswith("#klondike/42?passes=3")
    assert player.table() == seen(patience.deal("klondike", 42, passes="3"))


@pytest.mark.parametrize(
    ("address", "cause"),
    [("#poker/1", "poker"), ("#klondike/0", '"0"'), ("#klondike/1?passes=9", '"9"'), ("#<b>x", "<b>x")],
)
def test_a_bad_address_gets_a_message_and_a_playable_table(open_page, address, cause):
    player = Player(open_page(address)).by_hand()
    assert cause in player.notice()
    player.play("draw")
    player.check()


def test_a_forced_fill_shows_its_two_choices(open_page):
    win = first_win("congress")
    player = Player(open_page(f"#congress/{win['deal']}")).by_hand()
    moves = iter(win["line"].split())
    while not player.position.obligations():
        player.play(next(moves))
    expect(player.button("From stock")).to_be_visible()
    player.press("From waste")
    player.position = player.position.play(f"w-{player.position.obligations()[0].target}")
    player.check()
