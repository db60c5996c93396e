"""Solves many deals to find the odds of each game. None of this package is shipped to the browser."""

from .results import Entry, Results, appending
from .survey import advise_all, solve_all, usual_variants
from .tables import advised_table, table
from .tally import Tally
from .workers import in_parallel

__all__ = [
    "Entry",
    "Results",
    "Tally",
    "advise_all",
    "advised_table",
    "appending",
    "in_parallel",
    "solve_all",
    "table",
    "usual_variants",
]
