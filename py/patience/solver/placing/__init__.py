"""The fast search for games whose only skill is where to lay each card. It may only say *winnable*."""

from .fit import applies
from .layers import search

__all__ = ["applies", "search"]
