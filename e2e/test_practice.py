"""Puzzles and other tries, on the live table."""

from player import Finger, Player
from playwright.sync_api import expect
from support import one_slip_from_lost

from patience import GAMES
from patience.practice.choice import next_puzzle

expect.set_options(timeout=30_000)


def test_a_puzzle_shows_every_card_and_is_won_by_touch(open_page):
    page = open_page("#klondike/42", size=(360, 640), touch=True, reduced_motion="reduce")
    player, puzzle = Finger(page), next_puzzle({}, GAMES["tripeaks"], [])
    own = player.position
    player.press("Coach")
    player.press("Practice")
    page.get_by_role("button", name="TriPeaks").tap()
    player.position = puzzle.position
    player.check()
    expect(page.locator("#table .card .face")).to_have_count(52)
    expect(page.locator("#squared [role=img]")).to_have_count(len(puzzle.position["s"]))
    assert page.evaluate("location.hash") == "#klondike/42"
    player.play(" ".join(map(str, puzzle.solution)))
    expect(page.locator("#ending")).to_contain_text("Puzzle solved!")
    player.press("Back to my game")
    player.position = own
    player.check()
    expect(page.locator("#table .card .face")).to_have_count(7)


def test_a_mistake_is_tried_again_by_keyboard(open_position):
    position, slip = one_slip_from_lost()
    player = Player(open_position(position, coach=True), position)
    page = player.page
    player.play(f"{slip} draw")
    player.press("Coach")
    page.get_by_role("dialog").get_by_role("button", name="Review").press("Enter")
    player.button("Try again").press("Enter")
    page.keyboard.press("d")
    expect(page.locator("#notice")).to_contain_text("No. That buries the 10 of clubs")
    page.keyboard.press("u")
    page.locator("[data-card=TC]").press("Enter")
    expect(page.locator("#notice")).to_contain_text("Yes!")
    player.button("Review").press("Enter")
    expect(page.locator(".finding")).to_contain_text("Move 1 was a mistake")
    player.check()
