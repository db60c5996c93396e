"""The coach in the page, with its real worker."""

import pytest
from player import Finger, Player
from playwright.sync_api import expect
from support import one_slip_from_lost

from patience.coach.messages import Reply, decode

expect.set_options(timeout=30_000)

HINTED = "#table .hinted"

# Keeps what the page and its workers say to each other.
EAVESDROP = """() => {
  window.talk = [];
  const {postMessage} = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    this.tap ??= event => talk.push(event.data);
    this.addEventListener("message", this.tap);
    if (typeof message == "string") talk.push(message);
    postMessage.call(this, message);
  };
}"""


WIN_BY_HINTS = """async () => {
  for (let presses = 0; presses < 1000 && !document.querySelector("#ending .won"); presses++) {
    document.dispatchEvent(new KeyboardEvent("keydown", {key: "h"}));
    do await new Promise(setTimeout);
    while (document.getElementById("notice").textContent.includes("Thinking"));
  }
}"""


def watch(player):
    player.press("Coach")
    player.press("Watch the solution")
    player.press("Watch it")


def win_by_hints(page):
    page.evaluate(WIN_BY_HINTS)
    expect(page.locator("#ending .won")).to_contain_text("coach’s help")


@pytest.mark.parametrize("game", ["klondike", "pyramid"])
def test_a_new_deal_is_won_by_h_alone(open_page, game):
    win_by_hints(open_page(f"#{game}", reduced_motion="reduce", coach=True))


def test_hints_work_with_the_server_stopped(open_page, own_server):
    page = open_page("#freecell/1", server=own_server, service_workers="allow", coach=True)
    page.wait_for_selector("html[data-offline=ready]")
    own_server.stop()
    page.reload()
    player = Player(page)
    player.press("Hint")
    expect(page.locator(HINTED)).to_be_visible()
    player.press("Hint")
    expect(player.button("Undo")).to_be_enabled()


def test_a_losing_move_is_seen_gone_back_from_and_won(open_position):
    position, slip = one_slip_from_lost()
    player = Player(open_position(position, coach=True), position)
    page, verdict = player.page, player.page.locator("#verdict")
    expect(verdict).to_have_text("")
    player.switch("Show whether I can still win", True)
    expect(verdict).to_have_text("Winnable")
    player.play(slip)
    expect(verdict).to_have_text("Lost")
    player.press("Go back")
    expect(verdict).to_have_text("Winnable")
    win_by_hints(page)


def test_a_review_is_scrubbed_by_one_drag_and_played_on_from(open_position):
    position, slip = one_slip_from_lost()
    player = Finger(open_position(position, coach=True, touch=True, size=(360, 640)), position)
    page = player.page
    player.play(f"{slip} draw draw")
    player.press("Coach")
    page.get_by_role("dialog").get_by_role("button", name="Review").tap()
    expect(page.locator(".finding")).to_contain_text("Move 1 was a mistake")
    expect(page.locator(".arrow")).to_have_count(1)
    player.check()
    box = page.get_by_role("slider").bounding_box()
    left, middle = box["x"] + 13, box["y"] + box["height"] / 2
    player.touch("Start", (left, middle))
    for share, caption in [(1, "The end of the game"), (1 / 3, "Move 2: draw")]:
        player.touch("Move", (left + share * (box["width"] - 26), middle))
        expect(page.locator(".finding")).to_contain_text(caption)
    player.touch("End")
    player.press("Previous move")
    player.press("Play on from here")
    player.position = position
    player.check()


def test_a_move_cancels_the_search_and_its_answer_never_comes(open_page):
    page = open_page("#forty-thieves/2", coach=True)
    page.evaluate(EAVESDROP)
    player = Player(page).by_hand()
    player.switch("Show whether I can still win", True)
    player.play("draw")
    page.wait_for_function("() => talk.some(said => said.includes('Solve'))")
    page.evaluate("talk.length = 0; location.hash = '#freecell/1'")
    expect(page.locator("#verdict")).to_have_text("Winnable")
    talk = page.evaluate("talk")
    asked = next(place for place, said in enumerate(talk) if "freecell" in said)
    heard = [said.id for said in map(decode, talk[asked:]) if isinstance(said, Reply)]
    first = decode(
        talk[asked]
    ).id  # Questions are numbered in order, and a position may be asked about twice.
    assert min(heard[heard.index(first) :]) == first


def test_play_goes_on_past_a_dead_worker_and_it_is_replaced(open_page):
    page = open_page("#freecell/1", coach=True)
    player = Player(page).by_hand()
    player.press("Hint")
    expect(page.locator(HINTED)).to_be_visible()
    (worker,) = page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(close)")
    player.play("t1-c4 t2-c3")
    player.check()
    player.press("Hint")
    expect(page.locator(HINTED).first).to_be_visible()
    assert page.workers != [worker]


def test_a_worker_that_cannot_be_fetched_is_owned_up_to(open_page, own_server, site, problems):
    own_server.site = {name: file for name, file in site.items() if not name.endswith("/worker.js")}
    player = Player(open_page("#klondike/3", server=own_server, coach=True))
    player.press("Hint")
    expect(player.page.locator(HINTED).first).to_be_visible()
    player.press("Coach")
    expect(player.button("Watch the solution")).to_be_disabled()
    expect(player.page.get_by_role("dialog")).to_contain_text("could not start")
    problems[:] = [problem for problem in problems if "worker.js" not in problem]


def test_the_solution_plays_until_the_player_takes_over(open_page):
    player = Player(open_page("#eight-off", coach=True)).by_hand()
    watch(player)
    player.press("Speed 1×")
    expect(player.button("Undo")).to_be_enabled()
    player.press("Pause")
    expect(player.button("Play")).to_be_focused()
    paused = player.table()
    player.page.wait_for_timeout(700)
    assert player.table() == paused
    player.press("Step")
    assert player.table() != paused
    player.press("Play")
    player.press("Settings")
    player.page.keyboard.press("Escape")
    expect(player.button("Play")).to_be_visible()
    player.press("Take over")
    expect(player.button("Step")).to_have_count(0)
