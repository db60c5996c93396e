"""The Daily button, its calendar, and a change of date under an open page."""

from datetime import UTC, datetime

from player import Finger
from playwright.sync_api import expect

from patience.deals.dailies import Daily
from patience.deals.trial import won_again
from patience.search.work import finished


def test_a_daily_is_won_by_touch_and_midnight_brings_the_next(open_page):
    page = open_page("#golf/1", size=(360, 640), touch=True, timezone_id="UTC", reduced_motion="reduce")
    page.clock.set_fixed_time(datetime(2027, 1, 2, 23, 50, tzinfo=UTC))
    mark = page.get_by_role("img", name="not yet won today")
    expect(mark).to_be_visible()
    page.tap("#daily")
    page.get_by_role("button", name="TriPeaks").tap()
    expect(page.locator("#deal-name")).to_contain_text("2 Jan")
    line = finished(won_again(Daily.read("2027-01-02:tripeaks").deal)).line()
    Finger(page).by_hand().play(" ".join(map(str, line)))
    expect(mark).to_have_count(0)
    page.get_by_role("button", name="More dailies").tap()
    expect(page.get_by_role("radio", name="Saturday 2 January, 1 of 6 won")).to_be_checked()
    page.clock.set_fixed_time(datetime(2027, 1, 3, 0, 0, 1, tzinfo=UTC))
    expect(page.get_by_role("radio", name="Sunday 3 January")).to_be_checked()
    expect(page.locator("#daily-mark > *")).to_have_count(1)


def test_the_keyboard_catches_up_on_last_month(open_page):
    page = open_page("#golf/1", timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    page.press("#daily", "Enter")
    expect(page.get_by_role("radio", name="Friday 1 January")).to_be_checked()
    earlier = page.get_by_role("button", name="Previous month")
    earlier.press("Enter")
    expect(earlier).to_be_focused()
    for key in ("Tab", "Tab", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.get_by_role("radio", name="Tuesday 29 December")).to_be_focused()
    page.get_by_role("button", name="Spider").press("Enter")
    expect(page.locator("#deal-name")).to_contain_text("29 Dec")
