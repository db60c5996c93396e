"""Figures and names as the page writes them."""

from datetime import date

from patience.engine.scoring import Scoring
from patience.engine.variant import Variant
from patience.language import Message, plural
from patience.play.attempt import Attempt


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def move_count(count: int) -> Message:
    return plural("{count} move", "{count} moves", count=count)


def tally(count: int, noun: str) -> str:
    """`1 move`, `1,204 moves`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def points(count: int) -> str:
    """With a true minus sign."""
    return f"{count:,}".replace("-", "−")


def day_name(day: date) -> str:
    """`25 Dec`."""
    return f"{day.day} {day:%b}"


def deal_name(attempt: Attempt) -> str:
    if attempt.daily:
        return f"Daily deal, {day_name(attempt.daily)}"
    return f"Deal {attempt.number}" if attempt.number else "Your position"


def progress(attempt: Attempt) -> str:
    variant = attempt.variant
    return f"{attempt.position.progress} of {variant.goal} {variant.aim.achieved} · {clock(attempt.seconds)}"


def options_in_force(variant: Variant, scoring: Scoring | None) -> list[str]:
    """`One pass`, `Vegas`. A game's only way of scoring is no option."""
    chosen = [option.choices[variant.options[option.name]].brief for option in variant.game.options]
    return [*chosen, scoring.name] if scoring and len(variant.game.scorings) > 1 else chosen


def options_summary(variant: Variant) -> str:
    """`Passes through the stock: three`, or nothing for a game without options."""
    chosen = ((option, option.choices[variant.options[option.name]]) for option in variant.game.options)
    return "; ".join(f"{option.label}: {choice.label.lower()}" for option, choice in chosen)
