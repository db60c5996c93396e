"""What the search needs to know about a game."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from patience.engine.moves import Move


class Model(Protocol):
    """A position is a key, which says what cards are left, and a time, which says how far the stock has got.

    Whatever can be won from a key at one time must be winnable from it at any earlier time. Every step
    removes a card, so no line comes back to a key.
    """

    start: tuple[int, int]
    """The key and the time that the search starts from."""
    tableau: int
    """The bits of a key that stand for tableau cards. The game is won when none is set."""

    def steps(self, key: int, time: int) -> list[tuple[int, int]]:
        """The keys and times that one play leads to, with the draws that it needs. If the position can be
        won, so can one of these."""

    def cost(self, key: int, time: int) -> int | None:
        """Less for a position that looks better, and None only for one that is certainly lost."""

    def spell(self, keys: Sequence[int]) -> Iterator[Move]:
        """The engine's moves for a winning path, given from the start's key on."""
