"""Traditional solitaire games, with a solver and an adviser.

>>> import patience
>>> position = patience.deal("freecell", 1)
>>> position.play("t1-c1").won
False
"""

from importlib import import_module
from typing import TYPE_CHECKING

from patience.deals.bank import winnable_deals
from patience.engine.errors import IllegalMove, ParseError
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.games import GAMES, deal, define, parse

if TYPE_CHECKING:
    from patience.adviser import Advice, advise
    from patience.analysis.moments import Moment, Review
    from patience.analysis.reviewer import review
    from patience.practice.puzzles import Puzzle, puzzles
    from patience.solver import Result, Search, solve

__all__ = [
    "GAMES",
    "Advice",
    "IllegalMove",
    "Moment",
    "Move",
    "ParseError",
    "Position",
    "Puzzle",
    "Result",
    "Review",
    "Search",
    "advise",
    "deal",
    "define",
    "parse",
    "puzzles",
    "review",
    "solve",
    "winnable_deals",
]

_ON_FIRST_USE = {
    "adviser": ("Advice", "advise"),
    "analysis.moments": ("Moment", "Review"),
    "analysis.reviewer": ("review",),
    "practice.puzzles": ("Puzzle", "puzzles"),
    "solver": ("Result", "Search", "solve"),
}
"""The page starts without these."""


def __getattr__(name: str) -> object:
    for module, names in _ON_FIRST_USE.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
