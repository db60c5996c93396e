"""A match: several deals of one game, each scoring the cards that are home when it ends."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from patience.engine.dealing import LAST_DEAL
from patience.engine.game import Game
from patience.engine.variant import Variant

from .attempt import Attempt
from .fields import Damaged, Fields
from .settings import read_options
from .store import Store


class Round(NamedTuple):
    id: int
    """That of the attempt."""
    number: int
    score: int | None = None
    """None until the deal ends."""


@dataclass(frozen=True)
class Match:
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
    def all_dealt(self) -> bool:
        return len(self.rounds) == self.length

    @property
    def over(self) -> bool:
        return self.all_dealt and self.rounds[-1].score is not None

    def is_at(self, attempt: Attempt) -> bool:
        return bool(self.rounds) and self.rounds[-1].id == attempt.id

    def dealt(self, attempt: Attempt) -> Match:
        assert attempt.number
        return replace(self, rounds=(*self.rounds, Round(attempt.id, attempt.number)))

    def scored(self, attempt: Attempt) -> Match:
        """The match once this attempt has ended."""
        if not self.is_at(attempt) or self.rounds[-1].score is not None:
            return self
        return self._with_score(attempt.position.score)

    def forfeited(self) -> Match:
        """The match once the save of its last deal is gone."""
        return self._with_score(self.rounds[-1].score or 0)

    def resumed(self, attempt: Attempt, displaced: Attempt) -> Match:
        """The match once a deal is had back. It counts again unless the next deal has been begun."""
        match = self
        untouched = displaced.outcome == "unplayed" and self.is_at(displaced)
        if untouched and [each.id for each in self.rounds[-2:-1]] == [attempt.id]:
            match = replace(self, rounds=self.rounds[:-1])
        return match._with_score(None) if match.is_at(attempt) and attempt.outcome != "won" else match

    def _with_score(self, score: int | None) -> Match:
        return replace(self, rounds=(*self.rounds[:-1], self.rounds[-1]._replace(score=score)))


class Matches:
    """Each game's latest match, and the best score for each set of options."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def latest(self, game: Game) -> Match | None:
        return self._store.read(f"match:{game.id}", lambda fields: read_match(game, fields))

    def save(self, match: Match) -> None:
        if match.over:
            self.record(match.variant, match.total)
        if match != self.latest(match.variant.game):
            rounds = [each._asdict() for each in match.rounds]
            self._store.write(
                f"match:{match.variant.game.id}", {"options": match.variant.options, "rounds": rounds}
            )

    def best(self, variant: Variant) -> int | None:
        return self._store.read(f"best:{variant}", lambda fields: fields.whole("score"))

    def record(self, variant: Variant, score: int) -> None:
        best = self.best(variant)
        if best is None or score > best:
            self._store.write(f"best:{variant}", {"score": score})


def read_match(game: Game, fields: Fields) -> Match:
    variant = read_options(game, fields)
    rounds = tuple(
        Round(
            each.whole("id"),
            each.whole("number", 1, LAST_DEAL),
            each.whole("score", most=variant.goal) if "score" in each else None,
        )
        for each in map(Fields, fields.items("rounds", dict))
    )
    if not 1 <= len(rounds) <= (game.match or 0):
        raise Damaged("the match has the wrong number of deals")
    return Match(variant, rounds)
