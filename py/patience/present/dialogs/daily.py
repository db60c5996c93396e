"""The daily deals: their dialog, the row that leads to it, and a day's results as text to share."""

from datetime import date

from patience.app.address import deal_address
from patience.app.dialogs import Calendar, SharedDay, Today
from patience.app.intents import PickDay, PlayDaily, ShareDay, Show
from patience.app.state import State
from patience.deals.dailies import FEATURED, Daily, dailies_on
from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import Markup, join, tag
from patience.present.wiring import sends
from patience.present.words.figures import clock, tally
from patience.storage.dailies import DailyWin

from .month import month_view
from .pictures import cloth, thumbnail


def daily_section(state: State, today: Today) -> Markup:
    """One row, for any dialog to show."""
    (won, days), offered = today, len(dailies_on(state.today))
    standing = f"{won} of {offered} won" if won else f"{offered} to play"
    return tag(
        "button",
        tag("span", str(state.today.day), class_="leaf", aria_hidden="true"),
        tag(
            "span", tag("b", "Daily deals"), " ", tag("small", standing, f" · {days}-day streak" * bool(days))
        ),
        type="button",
        class_="daily-row" if state.standing.daily_won else "daily-row open",
        **sends(Show("daily")),
    )


def daily_dialog(state: State, calendar: Calendar) -> DialogContent:
    month = month_view(calendar, state.today, won_today=state.standing.daily_won)
    return DialogContent("Daily deals", join(_day_view(state, calendar), month))


def _day_view(state: State, calendar: Calendar) -> Markup:
    day, wins = calendar.day, calendar.wins[calendar.day]
    heading = tag("h3", "Today" if day == state.today else f"{day:%A} {day.day} {day:%B}")
    share = buttons(button(share_offer(day)._replace(label="Share"))) if wins else None
    tiles = (
        tag("li", _tile(state, daily, wins.get(daily.series), begun=daily.series in calendar.begun))
        for daily in dailies_on(day)
    )
    return tag("div", tag("div", heading, share, class_="day-head"), tag("ul", tiles), class_="day-deals")


def _tile(state: State, daily: Daily, win: DailyWin | None, *, begun: bool) -> Markup:
    deal = daily.deal
    if win:
        standing = f"Won in {clock(win.seconds)}" if state.settings.on("clock") else "Won"
    elif begun:
        standing = "Continue"
    else:
        standing = "Featured" if daily.series == FEATURED else (deal.grade or "").capitalize()
    return tag(
        "button",
        tag("span", thumbnail(deal.variant), class_=f"picture {cloth(deal.variant.game)}"),
        tag("b", deal.variant.game.name),
        " ",
        tag("small", standing),
        type="button",
        id=f"daily-{daily.series}",
        class_="won" if win else "begun" if standing == "Continue" else None,
        **sends(PlayDaily(daily.day, daily.series)),
    )


def daily_offers(day: date, today: date, won: int) -> list[Offer]:
    """What follows the win of one of a day's deals."""
    more = won < len(dailies_on(day)) or day != today
    return [Offer("More dailies", PickDay(day))] * more


def share_offer(day: date) -> Offer:
    return Offer("Share result", ShareDay(day))


def share_text(shared: SharedDay, site: str) -> str:
    """Each of the day's deals that has been won, with its link."""
    day, wins = shared.day, shared.wins
    shown = [daily for daily in dailies_on(day) if daily.series in wins] or [Daily(day)]
    blocks = []
    for daily in shown:
        deal = daily.deal
        lines = [f"Patience daily deal, {day}: " * (daily is shown[0]) + deal.variant.game.name]
        if win := wins.get(daily.series):
            aid = "with help" if win.helped else "without help"
            lines.append(f"Won in {clock(win.seconds)} and {tally(win.moves, 'move')}, {aid}.")
        if daily is shown[-1] and shared.streak:
            lines.append(f"Streak: {tally(shared.streak, 'day')}")
        blocks.append("\n".join([*lines, site + deal_address(deal.variant, deal.number)]))
    return "\n\n".join(blocks)
