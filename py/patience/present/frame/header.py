"""The score in the header, and the dot on the Daily button."""

from patience.app.state import State
from patience.language import msg
from patience.present.markup import Markup, tag
from patience.present.words.figures import deal_name, points


def title_line(state: State) -> str:
    if not (exercise := state.exercise):
        return deal_name(state.attempt)
    if exercise.puzzle:
        return msg("Puzzle, rated {rating}", rating=str(exercise.puzzle.rating))
    return msg("Another try")


def score_line(state: State) -> str:
    if not state.scoring:
        barred = state.scoring_ruled_out
        # Translators: A way of scoring does not apply: "Vegas off". Little room.
        return msg("{scoring} off", scoring=barred.name) if barred else ""
    score = points(state.attempt.points(state.scoring))
    if state.total is None:
        return msg("Score {score}", score=score)
    return msg("Score {score}, total\xa0{total}", score=score, total=points(state.total))


def daily_mark(state: State) -> Markup:
    """It is there until one of today's deals has been won."""
    if state.standing.daily_won:
        return Markup()
    return tag("span", role="img", aria_label=msg("not yet won today"))
