"""The fast search for games that are won by sorting the tableau. It may only say *winnable*."""

from .fit import applies
from .restarts import search

__all__ = ["applies", "search"]
