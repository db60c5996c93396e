"""Figures and names as the page writes them."""

from datetime import date

from patience.engine.restrictions import SortRows
from patience.engine.rule import ClearTableau, Goal
from patience.engine.scoring import Scoring
from patience.engine.variant import Variant
from patience.language import (
    Message,
    Template,
    day,
    figure,
    joined,
    msg,
    plural,
    series,
    term,
)
from patience.play.attempt import Attempt


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def move_count(count: int) -> Message:
    return plural("{count} move", "{count} moves", count=count)


def points(count: int) -> Message:
    """With a true minus sign."""
    return figure(count)


def day_name(when: date) -> Message:
    """`25 Dec`."""
    return day(when)


def long_day_name(when: date) -> Message:
    # Translators: As in "Friday 25 December".
    return term("date", "{weekday} {date}", weekday=day(when, "weekday"), date=day(when, "long"))


def streak_name(days: int) -> Message:
    return plural("{count}-day streak", "{count}-day streak", count=days)


def streak_line(days: int) -> Message:
    return plural("Streak: {count} day", "Streak: {count} days", count=days)


def deal_name(attempt: Attempt) -> Message:
    return deal_title(attempt.number, attempt.daily) or msg("Your position")


def deal_title(number: int | None, daily: date | None) -> Message | None:
    """A pasted position has none."""
    if daily:
        return msg("Daily deal, {date}", date=day_name(daily))
    # Translators: The name of a deal, as in "Deal 42".
    return msg("Deal {number}", number=str(number)) if number else None


def progress(attempt: Attempt) -> Message:
    variant = attempt.variant
    cards = _towards(variant.aim).fill(done=attempt.position.progress, goal=variant.goal)
    return joined(" · ", [cards, clock(attempt.seconds)])


def _towards(aim: Goal) -> Template:
    if isinstance(aim, ClearTableau):
        return term("cards so far", "{done} of {goal} cleared")
    if isinstance(aim, SortRows):
        return term("cards so far", "{done} of {goal} in sequence")
    # Translators: A card is home when it is on a foundation.
    return term("cards so far", "{done} of {goal} home")


def options_in_force(variant: Variant, scoring: Scoring | None) -> list[str]:
    """`One pass`, `Vegas`. A game's only way of scoring is no option."""
    chosen = [option.choices[variant.options[option.name]].brief for option in variant.game.options]
    return [*chosen, scoring.name] if scoring and len(variant.game.scorings) > 1 else chosen


def options_summary(variant: Variant) -> Message:
    """`Passes through the stock: Three`, or nothing for a game without options."""
    chosen = ((option, option.choices[variant.options[option.name]]) for option in variant.game.options)
    # Translators: As in "Passes through the stock: Three".
    line = term("option", "{option}: {choice}")
    return series(
        (line.fill(option=option.label, choice=choice.label) for option, choice in chosen), long=True
    )
