"""How a win stands beside the player's others."""

from typing import NamedTuple, Self

from patience.storage.statistics import Statistics, summarise

from .session import Session


class Victory(NamedTuple):
    now: Statistics
    before: Statistics
    """Without this win."""
    score_record: bool
    day_streak: int
    dailies_won: int
    """For a daily deal, how many of its day's have been won."""

    @classmethod
    def read(cls, session: Session) -> Self:
        records, attempt, scoring = session.records, session.attempt, session.scoring
        results = records.results.of(attempt.variant)
        best = records.scores.best(attempt.variant, scoring) if scoring else None
        best_is_this = bool(scoring and attempt.points(scoring) == best)
        return cls(
            now=summarise(results),
            before=summarise([each for each in results if each.id != attempt.id]),
            score_record=best_is_this and session.score_to_beat not in (None, best),
            day_streak=records.dailies.streak(session.today) if attempt.daily else 0,
            dailies_won=len(records.dailies.wins_on(attempt.daily)) if attempt.daily else 0,
        )
