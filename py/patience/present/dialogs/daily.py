"""The daily deals: their dialog, the row that leads to it, and a day's results as text to share."""

from datetime import date

from patience.app.address import deal_address
from patience.app.state import State
from patience.deals.dailies import FEATURED, Daily, dailies_on, earliest_day
from patience.deals.daily import streak
from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import clock, tally
from patience.storage.dailies import DailyWin

from .month import month_view
from .pictures import cloth, thumbnail


def daily_section(state: State) -> Markup:
    """One row, for any dialog to show."""
    today, dailies = state.today, state.records.dailies
    won, offered, days = len(dailies.wins_on(today)), len(dailies_on(today)), dailies.streak(today)
    standing = f"{won} of {offered} won" if won else f"{offered} to play"
    return tag(
        "button",
        tag("span", str(today.day), class_="leaf", aria_hidden="true"),
        tag(
            "span", tag("b", "Daily deals"), " ", tag("small", standing, f" · {days}-day streak" * bool(days))
        ),
        type="button",
        class_="daily-row" if today in dailies else "daily-row open",
        data_intent="show",
        data_argument="daily",
    )


def daily_dialog(state: State) -> DialogContent:
    """Its subject is the day that has been picked. With none, it follows today."""
    today, picked = state.today, state.dialog and state.dialog.subject
    day = min(max(date.fromisoformat(picked), earliest_day(today)), today) if picked else today
    body = join(_day_view(state, day), month_view(state.records.dailies, day, today))
    return DialogContent("Daily deals", body)


def _day_view(state: State, day: date) -> Markup:
    wins = state.records.dailies.wins_on(day)
    heading = tag("h3", "Today" if day == state.today else f"{day:%A} {day.day} {day:%B}")
    share = buttons(button(share_offer(day)._replace(label="Share"))) if wins else None
    tiles = (tag("li", _tile(state, daily, wins.get(daily.series))) for daily in dailies_on(day))
    return tag("div", tag("div", heading, share, class_="day-head"), tag("ul", tiles), class_="day-deals")


def _tile(state: State, daily: Daily, win: DailyWin | None) -> Markup:
    deal = daily.deal
    begun = state.records.saved_games.of_daily(daily)
    if win:
        standing = f"Won in {clock(win.seconds)}" if state.settings.on("clock") else "Won"
    elif begun and begun.outcome != "unplayed":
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
        data_intent="daily",
        data_argument=str(daily),
    )


def daily_offers(state: State, day: date) -> list[Offer]:
    """What follows the win of one of a day's deals."""
    more = len(state.records.dailies.wins_on(day)) < len(dailies_on(day)) or day != state.today
    subject = "" if day == state.today else f":{day}"
    return [*[Offer("More dailies", "show", f"daily{subject}")] * more, share_offer(day)]


def share_offer(day: date) -> Offer:
    return Offer("Share result", "show", f"share daily:{day}")


def share_text(state: State, day: date, site: str) -> str:
    """Each of the day's deals that has been won, with its link."""
    dailies = state.records.dailies
    wins = dailies.wins_on(day)
    shown = [daily for daily in dailies_on(day) if daily.series in wins] or [Daily(day)]
    blocks = []
    for daily in shown:
        deal = daily.deal
        lines = [f"Patience daily deal, {day}: " * (daily is shown[0]) + deal.variant.game.name]
        if win := wins.get(daily.series):
            aid = "with help" if win.helped else "without help"
            lines.append(f"Won in {clock(win.seconds)} and {tally(win.moves, 'move')}, {aid}.")
        if daily is shown[-1] and day in dailies:
            lines.append(f"Streak: {tally(streak(dailies, day), 'day')}")
        blocks.append("\n".join([*lines, site + deal_address(deal.variant, deal.number)]))
    return "\n\n".join(blocks)
