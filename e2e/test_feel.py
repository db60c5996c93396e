"""Taps, drags and animation, and what can go wrong with them in a real browser."""

import pytest
from player import Finger, Player, seen
from playwright.sync_api import expect
from support import arranged, piles, played

FLYING = """new Promise(requestAnimationFrame).then(
  () => document.getElementById("table").getAnimations({subtree: true}).length)"""
STRANDED = "[...document.querySelectorAll('.card')].filter(card => card.style.translate).length"


def test_a_double_click_plays_one_card_and_a_right_click_sends_one_home(open_position):
    position = arranged("game: klondike; w: 9C 3H 2H AH")
    player = Player(open_position(position), position)
    player.page.mouse.dblclick(*player.spots(player.top("w"))[0])
    player.position = position.play("w-f3")
    player.check()
    player.page.wait_for_timeout(500)
    player.tap(player.top("w"), button="right")
    player.position = player.position.play("w-f3")
    player.check()


def test_a_choice_lights_up_and_a_refusal_gives_the_rule(open_position):
    position = arranged("game: klondike; t1: 8H; t2: 9S; t3: 9C; t4: 9D")
    player = Player(open_position(position), position)
    player.carry(("t1", 0), ("t4", 0))
    assert "alternate colours" in player.notice()
    player.tap(("t1", 0))
    assert player.page.locator(".target").evaluate_all("cards => cards.map(c => c.dataset.card)") == [
        "9S",
        "9C",
    ]
    player.tap(("t3", 0))
    assert player.table() == seen(position.play("t1-t3"))


def test_a_run_dropped_partly_on_a_pile_goes_through_the_cells_and_undoes_as_one(open_position):
    position = arranged("game: freecell; t1: 2C 9H 8S 7H; t3: TS")
    player = Player(open_position(position), position)
    start, (x, y) = player.spots(("t1", 1), ("t3", 0))
    player.drag(start, (x - 0.7 * player.page.locator("[data-pile=t3]").bounding_box()["width"], y))
    assert player.table()["t3"] == ["TS", "9H", "8S", "7H"]
    player.press("Undo")
    player.check()


def test_input_in_the_middle_of_animations_loses_nothing(open_page):
    player = Player(open_page("#klondike-by-threes/1")).by_hand()
    stock = player.spots(("s", None))[0]
    for _ in range(3):
        player.page.keyboard.press("u")
        player.deal_at_once()
        assert player.page.evaluate(FLYING)
        for _ in range(4):
            player.page.mouse.click(*stock)
        player.page.keyboard.press("u")
        assert player.table() == seen(played(player.dealt(), "draw draw draw"))


def test_a_finish_of_two_packs_commits_at_once_and_can_be_skipped(open_position):
    suits = [" ".join(rank + suit for rank in "KQJT98765432A") for suit in "CDHSCDHS"]
    position = arranged(
        "; ".join(["game: diplomat", *(f"t{n}: {cards}" for n, cards in enumerate(suits, 1))])
    )
    player = Player(open_position(position, auto_play=True), position)
    player.tap(player.top("t1"))
    assert sum(len(cards) for name, cards in player.table().items() if name.startswith("f")) == 104
    assert player.page.evaluate(FLYING) > 50
    player.page.keyboard.press("Escape")
    assert player.page.evaluate(FLYING) < 5
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_nothing_is_animated_with_reduced_motion(open_page):
    player = Player(open_page("#klondike/1", reduced_motion="reduce"))
    player.deal_at_once()
    assert player.page.evaluate(FLYING) == 0


def test_no_interruption_strands_a_dragged_card(open_page):
    finger = Finger(open_page("#freecell/1", size=(360, 640), touch=True, is_mobile=True)).by_hand()
    page = finger.page

    def lift():
        (start,) = finger.spots(finger.top("t1"))
        finger.touch("Start", start)
        finger.touch("Move", (start[0] + 20, start[1] + 60))
        page.wait_for_function(f"() => {STRANDED} == 1")

    def assert_all_home():
        page.wait_for_function(f"() => {STRANDED} == 0")
        finger.check()

    lift()
    finger.touch("Cancel")
    assert_all_home()

    lift()
    page.set_viewport_size({"width": 640, "height": 360})
    assert_all_home()
    finger.touch("End")
    assert_all_home()


def hide(page, hidden):
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_hidden_page_stops_its_clock_and_comes_back_at_the_right_scale(open_page):
    player = Player(open_page("#klondike/1"))
    page = player.page
    player.play("draw")
    expect(page.locator("#clock")).to_have_text("0:01")
    hide(page, True)
    stopped = page.inner_text("#clock")
    page.set_viewport_size({"width": 360, "height": 640})
    page.wait_for_timeout(1300)
    assert page.inner_text("#clock") == stopped
    hide(page, False)
    box = page.locator("[data-pile=t7]").bounding_box()
    assert 300 < box["x"] + box["width"] <= 360
    expect(page.locator("#clock")).not_to_have_text(stopped)


def test_new_game_is_far_from_undo_and_its_victim_can_be_had_back(open_page):
    player = Player(open_page("#klondike/1")).by_hand()
    for width, height in [(360, 640), (640, 360), (1280, 720)]:
        player.page.set_viewport_size({"width": width, "height": height})
        undo, new = (player.button(name).bounding_box() for name in ("Undo", "New game"))
        assert max(abs(undo["x"] - new["x"]), abs(undo["y"] - new["y"])) > 120
    # The table is laid out again in the next frame, which would end a press.
    player.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    player.play("draw")
    player.check()
    player.deal()
    player.press("Get it back")
    player.check()
    assert player.page.url.endswith("#klondike/1")


def test_a_long_press_looks_through_a_stack(open_page):
    player = Player(open_page("#klondike/42")).by_hand()
    player.play("draw draw draw")
    player.tap(player.top("w"), delay=600)
    cards = player.page.get_by_role("dialog").get_by_role("img")
    assert cards.evaluate_all("cards => cards.map(c => c.ariaLabel)") == [
        "10 of clubs",
        "queen of diamonds",
        "king of hearts",
    ]


def test_a_spent_stock_goes_on_in_one_tap(open_page):
    player = Player(open_page("#klondike/42")).by_hand()
    for _ in range(24):
        player.page.keyboard.press("d")
    assert "one pass" in player.notice()
    player.press("Unlimited passes")
    assert player.page.url.endswith("#klondike/42?passes=unlimited")
    assert len(player.table()["s"]) == len(piles(player.position)["s"].split())


def test_a_match_keeps_its_score_sheet_through_a_reload(open_page):
    player = Player(open_page("#agnes/1")).by_hand()
    player.press("New game")
    player.press("Match")
    player.press("Start a match")
    player.press("New game")
    player.press("End this round")
    player.page.reload()
    player.press("Score sheet")
    expect(player.page.get_by_role("row", name="Total").get_by_role("cell").last).to_have_text("2")


def test_the_rules_are_offered_once(open_page):
    player = Player(open_page("#klondike"))
    expect(player.button("How to play")).to_be_visible()
    player.deal()
    expect(player.button("How to play")).to_have_count(0)


def test_a_finished_suit_is_seen_to_arrive_and_then_leave(open_position):
    position = arranged("game: spider; t1: [5S] KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S; t2: AS; t10: ... KS")
    player = Player(open_position(position), position)
    page = player.page
    # Animations are held at their start, so that the test can look at any moment of them.
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
      };
    }""")
    player.tap(("t2", 0))
    page.wait_for_function("() => document.getAnimations().length > 13")
    assert len(player.table()["f1"]) == 13

    def ace_at(time):
        page.evaluate("time => document.getAnimations().forEach(each => each.currentTime = time)", time)
        return page.locator("[data-in=f1][data-card=AS] > .sprite").bounding_box()["x"]

    piles = [page.locator(f"[data-pile={pile}]").bounding_box()["x"] for pile in ("t2", "t1", "f1")]
    assert [ace_at(time) for time in (0, 400, 2000)] == pytest.approx(piles, abs=1)
