"""The part of Statistics that says why games were lost, and whether play is improving."""

from collections import Counter
from collections.abc import Sequence

from patience.analysis.habits import Habit
from patience.app.intents import Show
from patience.language import (
    figure,
    msg,
    paragraph,
    plural,
    term,
)
from patience.present.controls import Offer, button, buttons, note, section, table
from patience.present.markup import Markup, join, tag
from patience.storage.past_games import Cause, PastGame

from .charts import bar

_CAUSES: dict[Cause, str] = {
    "mistake": msg("A mistake"),
    "stopped": msg("Gave up too soon"),
    "bad luck": msg("Bad luck"),
    "unclear": msg("No clear cause"),
}
_FEWEST = 5
"""Games in each half of a comparison."""
_CLEAR = 0.15
"""The share of games by which two halves must differ."""


def losses_section(past: Sequence[PastGame]) -> Markup | None:
    """`past` is the latest first."""
    if not past:
        return None
    judged = [game for game in past if game.won or game.cause]
    causes = Counter(game.cause for game in judged if game.cause)
    rows = [
        (join(name, bar(causes[cause] / causes.total())), figure(causes[cause]))
        for cause, name in _CAUSES.items()
        if causes
    ]
    waiting = len(past) - len(judged)
    unreviewed = msg("Losses still to be reviewed: {number}.", number=waiting)
    return section(
        msg("Why you lose"),
        tag("div", table((term("heading", "Cause"), term("heading", "Losses")), rows), class_="figures")
        if rows
        else None,
        _commonest(judged),
        tag("p", _trend(judged)),
        note(
            paragraph(msg("This goes by your recent games of every kind."), unreviewed if waiting else None)
        ),
        buttons(
            button(Offer(msg("Past games"), Show("past"))),
            button(Offer(term("heading", "Practice"), Show("practice"))),
        ),
    )


def _commonest(games: Sequence[PastGame]) -> Markup | None:
    habits = Counter(Habit[name] for game in games for name in game.habits if name in Habit.__members__)
    if not habits:
        return None
    ((habit, count),) = habits.most_common(1)
    # Translators: The habit is a title, such as "Drawing too soon".
    lead = msg(
        "Your commonest mistake: {habit} ({times} of {total}).",
        habit=habit.title,
        times=count,
        total=habits.total(),
    )
    return tag("p", tag("b", lead), " ", habit.advice)


def _trend(games: Sequence[PastGame]) -> str:
    """By the games lost through the player's own doing, so that luck has no say."""
    if (half := len(games) // 2) < _FEWEST:
        return plural(
            "After {count} game, you will see here whether your play is improving.",
            "After {count} games, you will see here whether your play is improving.",
            count=2 * _FEWEST,
        )
    now, then = (
        sum(game.cause in ("mistake", "stopped") for game in part)
        for part in (games[:half], games[half : 2 * half])
    )
    change = (then - now) / half
    verdict = (
        msg("You are improving.")
        if change >= _CLEAR
        else msg("Your play has slipped.")
        if change <= -_CLEAR
        else msg("Your play is steady.")
    )
    thrown_away = plural(
        "You threw away {now} of your last {count} game, and {then} of the {count} before.",
        "You threw away {now} of your last {count} games, and {then} of the {count} before.",
        count=half,
        now=now,
        then=then,
    )
    return paragraph(verdict, thrown_away)
