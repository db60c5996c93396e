"""A match: several deals of one game, each scoring the cards that are home when it ends."""

from __future__ import annotations

from typing import NamedTuple

from patience.engine.variant import Variant

from .attempt import Attempt
from .history import History


class Round(NamedTuple):
    id: int
    """That of the attempt."""
    number: int
    score: int | None = None
    """None until the player ends the round, or wins it."""
    helped: bool = False


class Match(NamedTuple):
    variant: Variant
    rounds: tuple[Round, ...] = ()

    @property
    def length(self) -> int:
        return self.variant.game.match or 0

    @property
    def perfect(self) -> int:
        return self.length * self.variant.goal

    @property
    def total(self) -> int:
        return sum(each.score or 0 for each in self.rounds)

    @property
    def helped(self) -> bool:
        return any(each.helped for each in self.rounds)

    @property
    def all_dealt(self) -> bool:
        return len(self.rounds) == self.length

    @property
    def over(self) -> bool:
        return self.all_dealt and self.rounds[-1].score is not None

    def is_at(self, attempt: Attempt) -> bool:
        """Whether an attempt is the latest round."""
        return bool(self.rounds) and self.rounds[-1].id == attempt.id

    def is_open(self, attempt: Attempt) -> bool:
        """Whether an attempt is a round that has yet to be scored."""
        return self.is_at(attempt) and self.rounds[-1].score is None

    def unplayed_round(self) -> Attempt:
        """The latest round as it was dealt, so that a match can go on without that round's save."""
        last = self.rounds[-1]
        return Attempt(last.id, last.number, History.starting(self.variant.deal(last.number)))

    def dealt(self, attempt: Attempt) -> Match:
        assert attempt.number
        return self._replace(rounds=(*self.rounds, Round(attempt.id, attempt.number)))

    def scored(self, attempt: Attempt) -> Match:
        """The match if this attempt ended as it stands."""
        if not self.is_open(attempt):
            return self
        score = self.variant.goal if attempt.outcome == "won" else attempt.position.score
        ended = self.rounds[-1]._replace(score=score, helped=attempt.helped)
        return self._replace(rounds=(*self.rounds[:-1], ended))

    def reopened(self) -> Match:
        """The match back in the round before the latest."""
        return self._replace(rounds=(*self.rounds[:-2], self.rounds[-2]._replace(score=None)))

    def leads_to(self, other: Match) -> bool:
        """Whether another is this match, as far on or further."""
        return len(self.rounds) <= len(other.rounds) and all(
            ours.id == theirs.id and ours.score in (None, theirs.score)
            for ours, theirs in zip(self.rounds, other.rounds, strict=False)
        )
