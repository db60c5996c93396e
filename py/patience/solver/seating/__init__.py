"""A complete search for Klondike, Canfield and their kin, which forgets the moves that can be undone."""

from .fit import applies
from .verdict import search

__all__ = ["applies", "search"]
