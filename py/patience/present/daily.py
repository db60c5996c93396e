"""The daily deal's panel, and its result as text to share."""

from datetime import date

from patience.deals.daily import daily_deal, streak
from patience.session.address import deal_address
from patience.session.session import Session

from .controls import Offer, button, buttons, note
from .markup import Markup, tag
from .wording import clock, tally


def daily_section(session: Session) -> Markup:
    today, dailies = session.lobby.today, session.records.dailies
    win, days = dailies.win_on(today), streak(dailies, today)
    state = f"Won in {clock(win.seconds)}." if win else "The same winnable deal for everyone."
    return tag(
        "div",
        tag(
            "div",
            tag("b", f"Today: {daily_deal(today).variant.game.name}"),
            note(state + f" Streak: {tally(days, 'day')}." * bool(days)),
        ),
        buttons(button(share_offer(today) if win else Offer("Daily deal", "daily"), primary=True)),
        class_="daily",
    )


def share_offer(day: date) -> Offer:
    return Offer("Share result", "share daily", day.isoformat())


def share_text(session: Session, day: date, site: str) -> str:
    deal, dailies = daily_deal(day), session.records.dailies
    lines = [f"Patience daily deal, {day}: {deal.variant.game.name}"]
    if win := dailies.win_on(day):
        aid = "with help" if win.helped else "without help"
        lines.append(f"Won in {clock(win.seconds)} and {tally(win.moves, 'move')}, {aid}.")
        lines.append(f"Streak: {tally(streak(dailies, day), 'day')}")
    return "\n".join([*lines, site + deal_address(deal.variant, deal.number)])
