"""Reads positions as people type and save them. `Position.__str__` writes them."""

from .lines import MOST_BYTES
from .variants import leading_game, read_variant

__all__ = ["MOST_BYTES", "leading_game", "read_variant"]
