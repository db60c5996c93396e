"""Whether enough cards are still to come for the tableau's cards to be built on."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from patience.engine.cards import KING

from .tableau import CARD_COST, adder

_SEAT = 8
"""A rank's tally is one byte: the number of its cards on the tableau, and this much for each seat."""
MOST_SEATS = 256 // _SEAT - 2
"""How many cards of one pack may take a rank, if its tally is to fit with an empty foundation's seat."""
_SHORT = 255


def _scarcity(tally: int) -> int:
    """Half a card's cost for each unit of cards² / (seats + ½)."""
    seats, cards = divmod(tally, _SEAT)
    return _SHORT if cards > seats else min(CARD_COST * cards * cards // (2 * seats + 1), _SHORT - 1)


_SCARCITIES = bytes(map(_scarcity, range(256)))


class Supply:
    """A seat for a rank is a card that takes it: on top of the foundation, in the stock or on the tableau.

    Each tableau card must be laid on a seat, and covers it for good. So a position is lost if a rank has
    more cards on the tableau than seats.
    """

    def __init__(self, takes: Mapping[int, set[int]], tableau: Sequence[int], stock: Sequence[int]) -> None:
        """All cards are given as ranks, and the stock in the order that it is drawn."""
        self._seats = {under: _SEAT * sum(map(_unit, ranks)) for under, ranks in takes.items()}
        self._tableau = adder([_unit(rank) + self._seats[rank] for rank in tableau])
        self._stock = [*accumulate((self._seats[rank] for rank in reversed(stock)), initial=0)][::-1]

    def scarcity(self, left: int, top: int, drawn: int) -> int | None:
        """A cost for the ranks that have few seats to spare, or None if one has too few."""
        tallies = self._tableau(left) + self._seats[top] + self._stock[drawn]
        costs = tallies.to_bytes(KING, "little").translate(_SCARCITIES)
        return None if _SHORT in costs else sum(costs)


def _unit(rank: int) -> int:
    return 1 << 8 * (rank - 1)
