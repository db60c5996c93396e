"""One solver for every game, driven by the same declarations as the table."""

from .search import Result, Search, Verdict, solve

__all__ = ["Result", "Search", "Verdict", "solve"]
