"""The game card for card, as tuples of piles, for any ordinary rules."""

from patience.models.coverage import is_ordinary as covers

__all__ = ["covers"]
