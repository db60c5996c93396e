"""Visits each screen in turn, whatever the language, by the intents that its buttons name."""

from player import Player
from playwright.sync_api import expect
from support import DATA, one_slip_from_lost, positions, shortest_win


def tour(page):
    """Yields each screen's name while it is on show. The page must have a coach."""

    def press(intent, argument=""):
        where = "#dialog" if page.locator("#dialog[open]").count() else "#app"
        narrower = f"[data-arguments*='\"{argument}\"']" if argument else ""
        page.locator(f"{where} [data-intent={intent}]{narrower}").last.dispatch_event("click")

    def show(*names):
        page.keyboard.press("Escape")
        for name in names:
            press("Show", name)

    yield "first visit"
    for path in (
        *("deal", "deal match", "deal house", "deal paste", "games", "games practice", "daily", "rules"),
        *("settings", "settings keys", "settings data", "settings data continue", "coach"),
    ):
        show(*path.split())
        yield path
    show("settings", "data")
    page.locator("input[type=file]").set_input_files(DATA / "format-1" / "backup.json")
    page.locator("[data-intent=Import]").wait_for()
    yield "import"
    press("Import")
    expect(page.locator("#dialog")).to_be_hidden()
    show("statistics")
    yield "statistics"

    show()
    for game in ("freecell", "crescent"):
        page.evaluate(f"location.hash = '#{game}/3'")
        expect(page.locator("#deal-name")).to_contain_text("3")
        page.locator("[data-pile=t16]" if game == "crescent" else "[data-pile=c1]").wait_for(state="attached")
        press("AskHint")
        page.locator("#notice .hint").wait_for(timeout=60_000)
        yield f"a hint in {game}"

    position, slip = one_slip_from_lost()
    player = Player(page, position).resume(position)
    player.carry(player.top("w"), ("t1", None))
    yield "a refusal"
    player.play(slip)
    show("coach", "review")
    page.locator("[data-intent=TryAgain]").wait_for(timeout=60_000)
    yield "a review"
    press("TryAgain")
    yield "another try"
    show("coach", "practice")
    press("StartPuzzle", "tripeaks")
    yield "a puzzle"

    win = shortest_win("tripeaks")
    player.resume(positions(win)[-2]).play(win["line"].split()[-1])
    page.locator("#ending h2").wait_for()
    yield "a win"
    show("share win")
    yield "a challenge to send"
    link = page.locator("#dialog textarea").input_value()
    show()
    page.evaluate("link => location.hash = new URL(link).hash", link)
    page.locator("#notice [data-arguments*=challenge]").wait_for()
    yield "a challenge"
    show("challenge")
    yield "both results"
