"""The part of Statistics that says why games were lost, and whether play is improving."""

from collections import Counter
from collections.abc import Sequence

from patience.analysis.habits import Habit
from patience.app.intents import Show
from patience.present.controls import Offer, button, buttons, note, section, table
from patience.present.markup import Markup, join, tag
from patience.storage.past_games import Cause, PastGame

from .charts import bar

CAUSES: dict[Cause, str] = {
    "mistake": "A mistake",
    "stopped": "Gave up too soon",
    "bad luck": "Bad luck",
    "unclear": "No clear cause",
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
        (join(name, bar(causes[cause] / causes.total())), str(causes[cause]))
        for cause, name in CAUSES.items()
        if causes
    ]
    waiting = len(past) - len(judged)
    return section(
        "Why you lose",
        tag("div", table(("Cause", "Losses"), rows), class_="figures") if rows else None,
        _commonest(judged),
        tag("p", _trend(judged)),
        note(
            f"This goes by your recent games of every kind. Losses still to be reviewed: {waiting}."
            if waiting
            else "This goes by your recent games of every kind."
        ),
        buttons(button(Offer("Past games", Show("past"))), button(Offer("Practice", Show("practice")))),
    )


def _commonest(games: Sequence[PastGame]) -> Markup | None:
    habits = Counter(Habit[name] for game in games for name in game.habits if name in Habit.__members__)
    if not habits:
        return None
    ((habit, count),) = habits.most_common(1)
    lead = f"Your commonest mistake: {habit.title.lower()} ({count} of {habits.total()})."
    return tag("p", tag("b", lead), " ", habit.advice)


def _trend(games: Sequence[PastGame]) -> str:
    """By the games lost through the player's own doing, so that luck has no say."""
    if (half := len(games) // 2) < _FEWEST:
        return f"After {2 * _FEWEST} games, you will see here whether your play is improving."
    now, then = (
        sum(game.cause in ("mistake", "stopped") for game in part)
        for part in (games[:half], games[half : 2 * half])
    )
    change = (then - now) / half
    verdict = (
        "You are improving."
        if change >= _CLEAR
        else "Your play has slipped."
        if change <= -_CLEAR
        else "Your play is steady."
    )
    return f"{verdict} You threw away {now} of your last {half} games, and {then} of the {half} before."
