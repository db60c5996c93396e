"""Reads positions as people type and save them. `Position.__str__` writes them."""

from .lines import MOST_BYTES
from .positions import Reading, read_position
from .spelling import card_spelled
from .variants import leading_game, read_variant

__all__ = ["MOST_BYTES", "Reading", "card_spelled", "leading_game", "read_position", "read_variant"]
