"""31 traditional solitaire games, with a solver and an adviser.

>>> import patience
>>> position = patience.deal("freecell", 1)
>>> position.play("t1-c1").won
False
"""

from typing import TYPE_CHECKING

from patience.deals.bank import winnable_deals
from patience.engine.errors import IllegalMove, ParseError
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.games import GAMES, deal, parse

if TYPE_CHECKING:
    from patience.adviser import Advice, advise
    from patience.solver import Result, Search, solve

__all__ = [
    "GAMES",
    "Advice",
    "IllegalMove",
    "Move",
    "ParseError",
    "Position",
    "Result",
    "Search",
    "advise",
    "deal",
    "parse",
    "solve",
    "winnable_deals",
]


def __getattr__(name: str) -> object:
    """The adviser and the solver are loaded at first use, since the page starts without them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from patience import adviser, solver

    return getattr(adviser if name in adviser.__all__ else solver, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
