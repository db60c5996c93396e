"""31 traditional solitaire games, played by the book.

>>> import patience
>>> position = patience.deal("freecell", 1)
>>> position.play("t1-c1").won
False
"""

from patience.adviser import Advice, advise
from patience.engine.errors import IllegalMove, ParseError
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.games import GAMES, deal, parse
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
]
