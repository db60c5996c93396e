"""axe-core finds no violation on any screen, in either theme."""

from datetime import UTC, datetime

import pytest
from player import Player
from playwright.sync_api import expect
from support import DATA, arranged, one_slip_from_lost

from patience.deals.dailies import Daily
from patience.deals.trial import won_again
from patience.search.work import finished
from patience.site.npm import Package
from patience.storage.settings import SETTINGS

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
  found => found.nodes.map(node => `${found.id}: ${node.html.slice(0, 150)} ${node.failureSummary}`))"""

THEMES = pytest.mark.parametrize(("theme", "size"), [("light", (1280, 720)), ("dark", (360, 640))])


class Audit:
    def __init__(self, page):
        self.page = page
        self.found = []
        page.evaluate(AXE.files["axe.min.js"].decode())

    def screen(self, name):
        self.found += [f"{name}: {violation}" for violation in self.page.evaluate(VIOLATIONS)]

    def dialog(self, name):
        assert self.page.get_by_role("dialog").is_visible()
        self.screen(name)
        self.page.keyboard.press("Escape")


@THEMES
def test_the_table_and_its_dialogs(open_page, theme, size):
    player = Player(open_page("#klondike/42", color_scheme=theme, size=size, reduced_motion="reduce"))
    page, audit = player.page, Audit(player.page)
    assert page.get_attribute("html", "data-theme") == theme
    audit.screen("first visit")
    page.keyboard.press("d")
    player.press("New game")
    page.get_by_role("radio", name="Vegas").check()
    page.get_by_role("radio", name="Unlimited").check()
    page.get_by_role("radio", name="Any deal").check()
    audit.screen("New game")
    player.press("Match")
    audit.screen("Match")
    player.button("Start a match").press("Enter")  # A click here could pass for half of a double tap.
    for key in "ddd":
        page.keyboard.press(key)
    player.press("New game")
    player.press("End this round")
    page.keyboard.press("d")
    for name in ("Games", "Rules", "Settings", "Statistics", "Score sheet"):
        player.press(name)
        audit.dialog(name)
    page.click("#daily")
    audit.dialog("daily")
    page.click("#title")
    audit.dialog("deal")
    for keys in (["?"], ["7", "l"]):
        for key in keys:
            page.keyboard.press(key)
        audit.dialog(keys[-1])
    paths = [
        ["Settings", "Your data"],
        ["Score sheet", "Start again"],
        ["New game", "Copy this position"],
        ["New game", "Paste one"],
    ]
    for path in paths:
        for name in path:
            player.press(name)
        audit.dialog(path[-1])
    player.press("Settings")
    player.press("Your data")
    page.get_by_label("Import a backup").set_input_files(DATA / "format-1" / "backup.json")
    player.button("Import").wait_for()
    audit.dialog("import")
    for number in range(1, 12):
        page.evaluate(f"location.hash = '#klondike/{number}'")
        expect(page.locator("#deal-name")).to_have_text(f"Deal {number}")
        if number < 11:
            page.keyboard.press("d")
    player.press("Unfinished deals")
    audit.dialog("unfinished")
    page.evaluate("location.hash = '#frog'")
    player.switch("Show whether I can still win", True)
    player.press("Hint")
    audit.screen("Hint")
    player.press("Rules")
    player.press("Show me the first moves")
    audit.screen("lesson")
    player.press("Games")
    page.get_by_role("searchbox").fill("draw 3")
    audit.dialog("search")
    assert not audit.found, "\n".join(audit.found)


@THEMES
def test_the_review_and_the_solution(open_position, theme, size):
    position, slip = one_slip_from_lost()
    page = open_position(position, coach=True, color_scheme=theme, size=size, reduced_motion="reduce")
    player, audit = Player(page, position), Audit(page)
    player.switch("Show whether I can still win", True)
    player.play(slip)
    page.locator("#verdict", has_text="Lost").wait_for()
    audit.screen("lost")
    player.press("Review")
    page.locator(".finding", has_text="was a mistake").wait_for()
    audit.screen("the losing move")
    player.press("Next move")
    audit.screen("after the losing move")
    player.press("Mistake move 1")
    player.press("Try again")
    audit.screen("another try")
    player.press("Coach")
    player.press("Practice")
    audit.screen("Practice")
    page.get_by_role("button", name="TriPeaks").click()
    audit.screen("a puzzle")
    page.evaluate("location.hash = '#eight-off'")
    expect(page.locator("#game-name")).to_have_text("Eight Off")
    player.press("Coach")
    audit.screen("Coach")
    player.press("Watch the solution")
    audit.screen("a warning")
    player.press("Watch it")
    player.button("Pause").press("Enter")
    expect(player.button("Play")).to_be_visible()
    audit.screen("solution")
    assert not audit.found, "\n".join(audit.found)


@THEMES
def test_the_dailies_of_a_day_that_was_won(open_page, theme, size):
    page = open_page("#golf/1", color_scheme=theme, size=size, reduced_motion="reduce", timezone_id="UTC")
    page.clock.set_fixed_time(datetime(2027, 1, 2, 12, tzinfo=UTC))
    player, audit = Player(page).by_hand(), Audit(page)
    page.click("#daily")
    page.get_by_role("button", name="TriPeaks").press("Enter")
    deal = Daily.read("2027-01-02:tripeaks").deal
    player.position = deal.opening
    player.play(" ".join(map(str, finished(won_again(deal)).line())))
    player.button("More dailies").wait_for()
    audit.screen("daily won")
    player.button("More dailies").press("Enter")
    audit.screen("calendar")
    player.button("Share").last.press("Enter")
    audit.dialog("share")
    assert not audit.found, "\n".join(audit.found)


@THEMES
def test_the_waking_table(open_page, theme, size):
    page = open_page("#klondike/42", color_scheme=theme, size=size)
    page.route(
        "**/core.js",
        lambda route: route.fulfill(body="await new Promise(() => {})", content_type="text/javascript"),
    )
    page.reload()
    assert page.locator("html[data-waking]").count()
    (audit := Audit(page)).screen("waking")
    assert not audit.found, "\n".join(audit.found)


def test_overlapping_rows_scores_and_marked_piles(open_page):
    audit = Audit(page := open_page("#klondike/1", size=(360, 640), reduced_motion="reduce"))
    for game in ("Spider", "Yukon", "Golf", "TriPeaks", "Pyramid", "Courtyard", "Chameleon", "Even Up"):
        page.evaluate(f"location.hash = '#{game.lower().replace(' ', '-')}/1'")
        expect(page.locator("#game-name")).to_have_text(game)
        for key in ("d", "1", "Enter", "2", "Enter"):
            page.keyboard.press(key)
        audit.screen(game)
    assert not audit.found, "\n".join(audit.found)


@THEMES
def test_every_table_and_card_back(open_page, theme, size):
    player = Player(open_page("#klondike/42", color_scheme=theme, size=size, reduced_motion="reduce"))
    page, audit = player.page, Audit(player.page)
    patterns = set()
    for felt, back in zip(SETTINGS["felt"].choices, SETTINGS["back"].choices, strict=True):
        player.press("Settings")
        for name in (felt, back):
            page.get_by_role("radio", name=name).check()
        audit.dialog(f"{felt} settings")
        assert page.get_attribute("html", "data-felt") == felt
        audit.screen(felt)
        sprite = page.locator("[data-in=s] .sprite").last
        patterns.add(sprite.evaluate("sprite => getComputedStyle(sprite, '::after').backgroundImage"))
    assert len(patterns) == len(SETTINGS["back"].choices)
    assert not audit.found, "\n".join(audit.found)


@THEMES
def test_a_win_and_a_dead_end(open_position, theme, size):
    position = arranged("game: even-up; f1: ...; t1: 2C 2D 3C; s: 3D")
    player = Player(open_position(position, color_scheme=theme, size=size, reduced_motion="reduce"), position)
    audit = Audit(player.page)
    player.play("pair-1 draw pair-1")
    assert player.page.get_by_text("You won!").first.is_visible()
    audit.screen("won")
    player.press("Statistics")
    player.page.get_by_text("What counts").click()
    audit.dialog("statistics of a win")
    position = arranged("game: double-or-quits; redeals: 0; f1: AC; w: ... 6H; s:")
    stuck = Audit(open_position(position, color_scheme=theme, size=size, reduced_motion="reduce"))
    assert stuck.page.get_by_text("No moves left").is_visible()
    stuck.screen("stuck")
    assert not audit.found + stuck.found, "\n".join(audit.found + stuck.found)
