"""What the dialogs for practice show of the records."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from patience.engine.game import Game
from patience.practice.puzzles import all_puzzles
from patience.practice.rating import ratings
from patience.storage.past_games import PastGame

from .dialogs import Live
from .session import Session


@dataclass(frozen=True)
class PracticeView(Live):
    name = "practice"
    ratings: Sequence[int]
    puzzles: Mapping[Game, int]
    solved: Mapping[Game, int]
    due: int
    waiting: int
    """Mistakes that will come back on a later day."""

    @classmethod
    def read(cls, session: Session) -> Self:
        practice = session.records.practice
        tries, due = practice.tries(), len(practice.due(session.today))
        return cls(
            ratings(tries.values()),
            Counter(puzzle.game for puzzle in all_puzzles()),
            Counter(game for (game, _), tried in tries.items() if tried.solved),
            due,
            sum(not mistake.solved for mistake in practice.mistakes()) - due,
        )


@dataclass(frozen=True)
class PastView(Live):
    name = "past"
    games: Sequence[PastGame]

    @classmethod
    def read(cls, session: Session) -> Self:
        return cls(session.records.past_games.all())
