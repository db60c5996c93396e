"""One gesture does one thing, by real touch and by mouse, with animations on."""

import pytest
from player import PAUSE, Timed, middle
from playwright.sync_api import expect
from support import arranged, played

PHONE = {"size": (360, 640), "touch": True, "is_mobile": True}
# A remark fades too soon to be looked for on a busy machine.
WATCH_REMARKS = """() => {
  window.remarks = [];
  new MutationObserver(() => {
    const remark = document.getElementById("double-tap");
    if (remark?.checkVisibility()) remarks.push(remark.textContent);
  }).observe(document.body, {childList: true});
}"""


def shared_point(one, other):
    """The middle of where two boxes overlap."""
    left, top = max(one["x"], other["x"]), max(one["y"], other["y"])
    right = min(one["x"] + one["width"], other["x"] + other["width"])
    bottom = min(one["y"] + one["height"], other["y"] + other["height"])
    assert min(right - left, bottom - top) > 4, "the layout no longer puts one over the other"
    return (left + right) / 2, (top + bottom) / 2


def card_box(page, pile, index):
    return page.locator(f'[data-in="{pile}"][data-index="{index}"]').bounding_box()


def hands(player):
    """The same player by touch, then by mouse."""
    for player.mouse in (False, True):
        yield player


def test_a_winning_tap_does_not_press_the_result_panel(open_position):
    homes = "f1: AC..KC; f2: AD..KD; f3: AH..KH; f4: AS..7S"
    spaces = "t1:; t2:; t3:; t5:; t6:; t7:"
    position = arranged(f"game: klondike; {homes}; {spaces}; t4: KS QS JS TS 9S 8S")
    page = open_position(position, auto_play=True, touch=True)
    player, won = Timed(page, position), page.get_by_role("heading", name="You won!")
    card = card_box(page, "t4", 5)
    player.stroke(middle(card))
    page.keyboard.press("Escape")
    spot = shared_point(card, player.button("New deal").bounding_box())
    for _ in hands(player):
        for count in (1, 3):
            page.keyboard.press("u")
            player.check()
            player.taps(spot, count)
            assert won.is_visible()
            assert not page.get_by_role("dialog").is_visible()
    page.keyboard.press("Escape")
    player.stroke(player.middle("New deal"))
    expect(won).to_have_count(0)


def test_a_double_tap_stops_at_what_it_opens_but_repeats_on_what_stays(open_page):
    page = open_page("#klondike/42", **PHONE)
    player, dialog = Timed(page).by_hand(), page.get_by_role("dialog")
    (stock,) = player.spots(("s", None))
    for _ in hands(player):
        player.taps(stock, 3)
        assert len(player.table()["w"]) == 3
        player.taps(player.middle("Undo"), 3)
        player.check()
        player.taps(player.middle("Redo"), 2)
        assert len(player.table()["w"]) == 2

        player.stroke(*player.spots(("w", 1)), hold=0.8)
        assert dialog.get_by_role("img").count() == 2
        page.keyboard.press("Escape")
        player.taps(player.middle("Undo"), 2)

        for name in ("Statistics", "Rules", "Settings"):
            player.taps(player.middle(name), 2)
            assert dialog.is_visible(), name
            player.stroke(player.middle("Close"))
            assert not dialog.is_visible(), name
        player.check()


def test_a_double_tap_in_the_picker_plays_no_card(open_position):
    position = arranged("game: klondike; t1: AH")
    page = open_position(position, touch=True, size=(768, 1024))
    player, dialog, ace = Timed(page, position), page.get_by_role("dialog"), card_box(page, "t1", 0)
    for _ in hands(player):
        player.stroke(player.middle("Games"))
        choice = dialog.get_by_role("listitem").filter(has=player.button("Klondike"))
        choice.hover()  # Waits for the dialog to come to rest.
        spot = shared_point(ace, choice.bounding_box())
        player.taps(spot, 2)
        assert not dialog.is_visible()
        player.check()
    player.stroke(spot)
    assert player.table()["f3"] == ["AH"]


def test_a_double_tap_on_an_offer_does_not_take_the_next(open_position):
    position = arranged("game: congress; s: ... 5H 6H; w: 3C 4C; t1:; t2:")
    player = Timed(open_position(position, **PHONE), position)
    player.page.evaluate(WATCH_REMARKS)
    for _ in hands(player):
        spot = middle(player.page.locator("#notice button").first.bounding_box())
        player.taps(spot, 2)
        assert "double tap" in player.page.evaluate("remarks.pop()")
        assert [len(player.table()[pile]) for pile in ("t1", "t2")] == [1, 0]
        player.page.keyboard.press("u")


@pytest.mark.parametrize(
    ("deal", "pile", "move"), [("congress/2", "s", "draw"), ("diplomat/3", "t2", "t2-t6")]
)
def test_a_drag_taken_back_or_a_long_press_plays_nothing(open_page, deal, pile, move):
    player = Timed(open_page(f"#{deal}", **PHONE)).by_hand()
    ((x, y),) = player.spots(player.top(pile))
    for _ in hands(player):
        player.stroke((x, y), (180, y + 150), (x, y))
        player.check()
        player.stroke((x, y), hold=0.8)
        player.check()
    player.stroke((x, y), (x + 8, y))
    player.position = player.position.play(move)
    player.check()


def test_a_tap_that_the_held_card_cannot_follow_says_why(open_page):
    player = Timed(open_page("#chessboard/1", **PHONE)).by_hand()
    for pile in ("t2", "t8"):
        player.stroke(*player.spots(player.top(pile)))
    player.check()
    assert "suit" in player.notice()


def test_fingers_may_overlap(open_position):
    position = arranged("game: klondike; w: 3H 2H AH; t1: 8H; t2: 9S; t4: 5D; t5: 6S")
    player = Timed(page := open_position(position, **PHONE), position)
    stock, waste, eight, nine, five = player.spots(*map(player.top, ("s", "w", "t1", "t2", "t4")))
    table = page.locator("#table").bounding_box()
    felt = middle(table)

    def has_played(line):
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))")
        player.position = played(position, line)
        player.check()

    page.evaluate(WATCH_REMARKS)
    player.taps(waste, 2)
    has_played("w-f3")
    assert "double tap" in page.evaluate("remarks.pop()")

    player.fingers("Start", PAUSE, a=stock)
    player.fingers("Start", a=stock, b=five)
    player.fingers("End", a=stock)
    player.fingers("End", b=five)
    has_played("w-f3 draw t4-t5")

    undo = player.middle("Undo")
    player.fingers("Start", PAUSE, a=felt)
    for _ in range(2):
        player.fingers("Start", PAUSE, a=felt, b=undo)
        player.fingers("End", b=undo)
    player.fingers("End", a=felt)
    has_played("w-f3")

    player.fingers("Start", PAUSE, a=eight)
    player.fingers("Move", a=felt)
    player.fingers("Start", a=felt, b=stock)
    player.fingers("End", b=stock)
    has_played("w-f3 draw")
    assert middle(page.locator("[data-card='8H']").bounding_box()) == pytest.approx(felt, abs=2)
    player.fingers("Move", a=nine)
    player.fingers("End", a=nine)
    has_played("w-f3 draw t1-t2")
    assert page.locator(".card").evaluate_all("cards => cards.every(card => !card.style.translate)")
