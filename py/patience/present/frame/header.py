"""The score in the header, and the dot on the Daily button."""

from patience.app.state import State
from patience.present.markup import Markup, tag
from patience.present.words.figures import deal_name, points


def title_line(state: State) -> str:
    if not (exercise := state.exercise):
        return deal_name(state.attempt)
    return f"Puzzle, rated {exercise.puzzle.rating}" if exercise.puzzle else "Another try"


def score_line(state: State) -> str:
    if not state.scoring:
        return f"{barred.name} off" if (barred := state.scoring_ruled_out) else ""
    score = points(state.attempt.points(state.scoring))
    return f"Score {score}" if state.total is None else f"Score {score}, total\xa0{points(state.total)}"


def daily_mark(state: State) -> Markup:
    """It is there until one of today's deals has been won."""
    if state.standing.daily_won:
        return Markup()
    return tag("span", role="img", aria_label="not yet won today")
