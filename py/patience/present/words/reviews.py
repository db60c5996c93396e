"""What a review says of a game as a whole, and what it calls each moment."""

from patience.analysis.claims import Outcome
from patience.analysis.moments import Kind, Moment, Review
from patience.language import Template, msg, plural, spelled, term
from patience.play.history import Played

_HEADINGS: dict[Kind, Template] = {
    "mistake": msg("Move {number} was a mistake."),
    "bad luck": msg("Move {number} was bad luck."),
    "unclear": msg("Move {number} lost the game."),
    "escape": msg("Move {number} was your narrowest escape."),
    "waste": msg("There was a shorter way from move {number}."),
    "comparison": msg("How the coach plays this deal."),
}
_LABELS: dict[Kind, str] = {
    "mistake": term("review tab", "Mistake"),
    "bad luck": term("review tab", "Bad luck"),
    # Translators: The game was lost at this move. Each tab has room for a word or two.
    "unclear": term("review tab", "Lost here"),
    "escape": term("review tab", "Escape"),
    "waste": term("review tab", "Shorter"),
    "comparison": term("review tab", "Coach"),
}


def heading(moment: Moment) -> str:
    if is_stop(moment):
        return msg("There was still a win.")
    if moment.kind == "bad luck" and not moment.move:
        return msg("This deal was bad luck.")
    return _HEADINGS[moment.kind].fill(number=str(moment.turn + 1))


def label(moment: Moment) -> str:
    return term("review tab", "Not over") if is_stop(moment) else _LABELS[moment.kind]


def is_stop(moment: Moment) -> bool:
    return moment.reasons[0].claim == Outcome.STILL_WINNABLE


def summary(review: Review, game: Played) -> str:
    moves, won_until, lost_from = len(game.moves), review.winnable_until, review.lost_from
    if game.path()[-1].won:
        count = spelled(1) if moves == 1 else moves
        return plural("You won in {count} move.", "You won in {count} moves.", count=count)
    if lost_from == 0:
        return msg("There was no win from the start, whatever you played.")
    if won_until == moves:
        return msg("The game could still be won.")
    if won_until is not None and lost_from == won_until + 1:
        return msg("The game could be won until move {number}.", number=str(lost_from))
    if lost_from is not None:
        return msg("The game was lost by move {number}.", number=str(lost_from))
    return msg("The solver cannot tell whether the game could still be won.")
