"""What a review says of a game as a whole, and what it calls each moment."""

from patience.analysis.claims import Outcome
from patience.analysis.moments import Kind, Moment, Review
from patience.play.history import Played

_HEADINGS: dict[Kind, str] = {
    "mistake": "Move {} was a mistake.",
    "bad luck": "Move {} was bad luck.",
    "unclear": "Move {} lost the game.",
    "escape": "Move {} was your narrowest escape.",
    "waste": "There was a shorter way from move {}.",
    "comparison": "How the coach plays this deal.",
}
_LABELS: dict[Kind, str] = {
    "mistake": "Mistake",
    "bad luck": "Bad luck",
    "unclear": "Lost here",
    "escape": "Escape",
    "waste": "Shorter",
    "comparison": "Coach",
}


def heading(moment: Moment) -> str:
    if is_stop(moment):
        return "There was still a win."
    if moment.kind == "bad luck" and not moment.move:
        return "This deal was bad luck."
    return _HEADINGS[moment.kind].format(moment.turn + 1)


def label(moment: Moment) -> str:
    return "Not over" if is_stop(moment) else _LABELS[moment.kind]


def is_stop(moment: Moment) -> bool:
    return moment.reasons[0].claim == Outcome.STILL_WINNABLE


def summary(review: Review, game: Played) -> str:
    moves, won_until, lost_from = len(game.moves), review.winnable_until, review.lost_from
    if game.path()[-1].won:
        return f"You won in {moves} moves." if moves != 1 else "You won in one move."
    if lost_from == 0:
        return "There was no win from the start, whatever you played."
    if won_until == moves:
        return "The game could still be won."
    if won_until is not None and lost_from == won_until + 1:
        return f"The game could be won until move {lost_from}."
    if lost_from is not None:
        return f"The game was lost by move {lost_from}."
    return "The solver cannot tell whether the game could still be won."
