"""What an intent would cost that cannot be had back. The player is warned first, and must confirm it."""

from enum import Enum, auto

from patience.play.passes import without_limit

from . import intents
from .session import Session


class Forfeit(Enum):
    MATCH = auto()
    BEST_MATCH_SCORE = auto()
    DAILY_WIN = auto()
    WIN = auto()
    SCORING = auto()
    TOTAL = auto()


def forfeit(session: Session, intent: intents.Intent) -> Forfeit | None:
    attempt, scoring = session.attempt, session.scoring
    match intent:
        case intents.ResetTotal():
            return Forfeit.TOTAL
        case intents.BeginMatch(variant):
            latest = session.records.matches.latest(variant.game if variant else attempt.game)
            return Forfeit.MATCH if latest and not latest.over else None
        case intents.LiftPassLimit() if scoring and attempt.outcome == "playing" and not session.rules_fixed:
            unlimited = without_limit(attempt.variant)
            return Forfeit.SCORING if unlimited and not scoring.suits(unlimited) else None
        case intents.ShowSolution() if attempt.number and attempt.outcome != "won" and not attempt.watched:
            return _of_help(session) or (Forfeit.DAILY_WIN if attempt.daily else Forfeit.WIN)
        case (
            intents.AskHint()
            | intents.AskFor()
            | intents.StartLesson()
            | intents.WatchRival()
            | intents.Show("review")
        ):
            return _of_help(session)
    return None


def _of_help(session: Session) -> Forfeit | None:
    match, attempt = session.match, session.attempt
    unhelped = match and match.is_open(attempt) and not (match.helped or attempt.helped)
    return Forfeit.BEST_MATCH_SCORE if unhelped else None
