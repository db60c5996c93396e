"""The daily deals: their dialog, the row that leads to it, and a day's results as text to share."""

from datetime import date

from patience.app.address import deal_address
from patience.app.dialogs import Calendar, SharedDay, Today
from patience.app.intents import PickDay, PlayDaily, ShareDay, Show
from patience.app.state import State
from patience.deals.dailies import FEATURED, Daily, dailies_on
from patience.language import (
    joined,
    msg,
    plural,
    term,
    worded,
)
from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import Markup, join, tag
from patience.present.wiring import sends
from patience.present.words.figures import clock, long_day_name, streak_line, streak_name
from patience.storage.dailies import DailyWin
from patience.storage.settings import SETTINGS

from .month import dailies_won, month_view
from .pictures import cloth, thumbnail

_WON = {
    True: plural("Won in {time} and {count} move, with help.", "Won in {time} and {count} moves, with help."),
    False: plural(
        "Won in {time} and {count} move, without help.", "Won in {time} and {count} moves, without help."
    ),
}
"""By whether the player had help."""


def daily_section(state: State, today: Today) -> Markup:
    """One row, for any dialog to show."""
    (won, days), offered = today, len(dailies_on(state.today))
    # Translators: How many daily deals there are today.
    to_play = plural("{count} to play", "{count} to play", count=offered)
    standing = joined(
        " · ", [dailies_won(won, offered) if won else to_play, streak_name(days) if days else None]
    )
    return tag(
        "button",
        tag("span", str(state.today.day), class_="leaf", aria_hidden="true"),
        tag("span", tag("b", msg("Daily deals")), " ", tag("small", standing)),
        type="button",
        class_="daily-row" if state.standing.daily_won else "daily-row open",
        **sends(Show("daily")),
    )


def daily_dialog(state: State, calendar: Calendar) -> DialogContent:
    month = month_view(calendar, state.today, won_today=state.standing.daily_won)
    return DialogContent(msg("Daily deals"), join(_day_view(state, calendar), month))


def _day_view(state: State, calendar: Calendar) -> Markup:
    day, wins = calendar.day, calendar.wins[calendar.day]
    heading = tag("h3", term("heading", "Today") if day == state.today else long_day_name(day))
    share = buttons(button(share_offer(day)._replace(label=term("button", "Share")))) if wins else None
    tiles = (
        tag("li", _tile(state, daily, wins.get(daily.series), begun=daily.series in calendar.begun))
        for daily in dailies_on(day)
    )
    return tag("div", tag("div", heading, share, class_="day-head"), tag("ul", tiles), class_="day-deals")


def _tile(state: State, daily: Daily, win: DailyWin | None, *, begun: bool) -> Markup:
    deal = daily.deal
    standing: str
    if win:
        standing = (
            msg("Won in {time}", time=clock(win.seconds))
            if state.settings.on("clock")
            else term("outcome", "Won")
        )
    elif begun:
        standing = term("button", "Continue")
    elif daily.series == FEATURED:
        standing = term("daily deal", "Featured")
    else:
        standing = SETTINGS["grade"].choices[deal.grade] if deal.grade else ""
    return tag(
        "button",
        tag("span", thumbnail(deal.variant), class_=f"picture {cloth(deal.variant.game)}"),
        tag("b", deal.variant.game.name),
        " ",
        tag("small", standing),
        type="button",
        id=f"daily-{daily.series}",
        class_="won" if win else "begun" if begun else None,
        **sends(PlayDaily(daily.day, daily.series)),
    )


def daily_offers(day: date, today: date, won: int) -> list[Offer]:
    """What follows the win of one of a day's deals."""
    more = won < len(dailies_on(day)) or day != today
    return [Offer(msg("More dailies"), PickDay(day))] * more


def share_offer(day: date) -> Offer:
    return Offer(msg("Share result"), ShareDay(day))


def share_text(shared: SharedDay, site: str) -> str:
    """Each of the day's deals that has been won, with its link. It is in the player's language."""
    day, wins = shared.day, shared.wins
    shown = [daily for daily in dailies_on(day) if daily.series in wins] or [Daily(day)]
    blocks = []
    for daily in shown:
        deal = daily.deal
        name = deal.variant.game.name
        title = msg("Patience daily deal, {date}: {game}", date=str(day), game=name)
        lines = [title if daily is shown[0] else name]
        if win := wins.get(daily.series):
            lines.append(_WON[win.helped].fill(time=clock(win.seconds), count=win.moves))
        if daily is shown[-1] and shared.streak:
            lines.append(streak_line(shared.streak))
        blocks.append("\n".join([*map(worded, lines), site + deal_address(deal.variant, deal.number)]))
    return "\n\n".join(blocks)
