"""The daily deal's panel, and its result as text to share."""

from datetime import date

from patience.app.address import deal_address
from patience.app.state import State
from patience.deals.daily import daily_deal, streak
from patience.present.controls import Offer, button, buttons, note
from patience.present.markup import Markup, tag
from patience.present.words.figures import clock, tally


def daily_section(state: State) -> Markup:
    today, dailies = state.today, state.records.dailies
    win, days = dailies.win_on(today), streak(dailies, today)
    standing = f"Won in {clock(win.seconds)}." if win else "The same winnable deal for everyone."
    return tag(
        "div",
        tag(
            "div",
            tag("b", f"Today: {daily_deal(today).variant.game.name}"),
            note(standing + f" Streak: {tally(days, 'day')}." * bool(days)),
        ),
        buttons(button(share_offer(today) if win else Offer("Daily deal", "daily"), primary=True)),
        class_="daily",
    )


def share_offer(day: date) -> Offer:
    return Offer("Share result", "show", f"share daily:{day}")


def share_text(state: State, day: date, site: str) -> str:
    deal, dailies = daily_deal(day), state.records.dailies
    lines = [f"Patience daily deal, {day}: {deal.variant.game.name}"]
    if win := dailies.win_on(day):
        aid = "with help" if win.helped else "without help"
        lines.append(f"Won in {clock(win.seconds)} and {tally(win.moves, 'move')}, {aid}.")
        lines.append(f"Streak: {tally(streak(dailies, day), 'day')}")
    return "\n".join([*lines, site + deal_address(deal.variant, deal.number)])
