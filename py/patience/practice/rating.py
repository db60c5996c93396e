"""The player's Elo rating, which follows from their first try at each puzzle."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from patience.engine.game import Game

_NEWCOMER = 1000
_FAST, _STEADY, _SETTLING = 64, 28, 10
"""The most that one puzzle moves a rating, at first and after so many puzzles."""


class Try(NamedTuple):
    when: int
    """In seconds since 1970."""
    rating: int
    """The puzzle's."""
    solved: bool


Tries: TypeAlias = Mapping[tuple[Game, int], Try]
"""By each puzzle's game and number."""


def ratings(tries: Iterable[Try]) -> Sequence[int]:
    """Before any puzzle, and after each."""
    history = [float(_NEWCOMER)]
    for _, rating, solved in sorted(tries):
        expected = 1 / (1 + 10 ** ((rating - history[-1]) / 400))
        history.append(history[-1] + (_FAST if len(history) <= _SETTLING else _STEADY) * (solved - expected))
    return list(map(round, history))
