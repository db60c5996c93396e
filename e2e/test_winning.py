"""A win plays out before its figures, and play is silent until the player asks for sound."""

from player import Finger, Player
from playwright.sync_api import expect
from support import arranged

NEARLY_WON = arranged(
    "game: klondike; f1: AC..KC; f2: AD..KD; f3: AH..KH; f4: AS..QS; t1: KS; t2:; t3:; t4:; t5:; t6:; t7:"
)
LISTEN = """() => {
  window.heard = {notes: 0, buzzes: 0};
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { heard.notes++; start.call(this, when); };
  navigator.vibrate = () => heard.buzzes++;
}"""


def test_a_win_plays_out_first_unless_it_is_skipped_or_motion_is_reduced(open_position):
    finger = Finger(open_position(NEARLY_WON, size=(360, 640), touch=True, is_mobile=True), NEARLY_WON)
    page, panel = finger.page, finger.page.locator("#ending .won")

    def waiting():
        return page.locator("#ending.waiting").count()

    finger.play("t1-f4")
    expect(panel).to_have_css("opacity", "0")
    expect(panel).to_have_css("opacity", "1", timeout=10_000)
    page.keyboard.press("u")
    page.keyboard.press("r")
    assert waiting()
    finger.tap(("f1", None))
    expect(panel).to_have_css("opacity", "1", timeout=2000)
    finger.check()
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_selector("html[data-motion=reduced]")
    page.keyboard.press("u")
    page.keyboard.press("r")
    assert not waiting()
    finger.press("New deal")
    expect(panel).to_have_count(0)


def test_sound_and_vibration_each_wait_to_be_chosen(open_position):
    player = Player(open_position(NEARLY_WON, reduced_motion="reduce"), NEARLY_WON)

    def heard():
        player.page.evaluate("heard = {notes: 0, buzzes: 0}")
        player.press("Undo")
        player.press("Redo")
        return {sense for sense, count in player.page.evaluate("heard").items() if count}

    player.page.evaluate(LISTEN)
    player.play("t1-f4")
    assert heard() == set()
    player.switch("Sounds", True)
    assert heard() == {"notes"}
    player.switch("Sounds", False)
    player.switch("Vibration", True)
    assert heard() == {"buzzes"}
