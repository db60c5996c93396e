"""Whether enough cards are still to come for the tableau's cards to be built on."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate

from patience.engine.cards import KING, rank_of
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU

from ..masks import adder
from .tableau import CARD_COST

NO_CARD = 0
"""Stands for the rank of an empty foundation's top card."""
_SEAT = 8
"""A rank's tally is one byte: the number of its cards on the tableau, and this much for each seat."""
MOST_SEATS = 256 // _SEAT - 2
"""How many cards of one pack may take a rank, if its tally is to fit with an empty foundation's seat."""
_SHORT = 255
_TALLIES = (1 << 8 * KING) - 1
_ENOUGH = 128
"""Added to a group's seats to spare, so that the top bit of their byte says whether they suffice."""


@cache
def ranks_taken(variant: Variant) -> dict[int, set[int]]:
    """For each rank on top of the foundation, the ranks that may be played on it."""
    accepted = variant.accepted(TABLEAU, variant.foundations[0], None)
    assert accepted
    takes = {rank_of(card): set(map(rank_of, cards)) for card, cards in enumerate(accepted[:-1])}
    return takes | {NO_CARD: set(map(rank_of, accepted[-1]))}


def _scarcity(tally: int) -> int:
    """Half a card's cost for each unit of cards² / (seats + ½)."""
    seats, cards = divmod(tally, _SEAT)
    return _SHORT if cards > seats else min(CARD_COST * cards * cards // (2 * seats + 1), _SHORT - 1)


_SCARCITIES = bytes(map(_scarcity, range(256)))


class Supply:
    """A seat for a rank is a card that takes it: on top of the foundation, in the stock or on the tableau.

    Each tableau card must be laid on a seat, and covers it for good. So a position is lost if a rank, or a
    group of ranks, has more cards on the tableau than seats. All the counts are bytes of one number: first
    each rank's tally, and then each group's seats to spare.
    """

    def __init__(self, variant: Variant, tableau: Sequence[int | None], stock: Sequence[int]) -> None:
        """All cards are given as ranks, and the stock in the order that it is drawn. None is a card that
        is not known to need a seat, or to be one."""
        self._enough, self._seats, needs = _counters(variant)
        self._tableau = adder([needs[rank] + self._seats[rank] if rank else 0 for rank in tableau])
        seats = (self._seats[rank] for rank in reversed(stock))
        self._stock = [*accumulate(seats, initial=self._enough)][::-1]

    def scarcity(self, left: int, top: int | None, drawn: int) -> int | None:
        """A cost for the ranks that have few seats to spare, or None if some have too few."""
        counts = self._tableau(left) + self._seats[top] + self._stock[drawn]
        if counts & self._enough != self._enough:
            return None
        costs = (counts & _TALLIES).to_bytes(KING, "little").translate(_SCARCITIES)
        return None if _SHORT in costs else sum(costs)


@cache
def _counters(variant: Variant) -> tuple[int, dict[int | None, int], dict[int, int]]:
    """What the counts start from, what each rank adds as a seat, and what it adds by needing one."""
    takes = ranks_taken(variant)
    groups = {_byte(KING + index): group for index, group in enumerate(_rivals(takes))}
    seats: dict[int | None, int] = {
        under: sum(_SEAT * _byte(rank - 1) for rank in ranks)
        + sum(byte for byte, group in groups.items() if group & ranks)
        for under, ranks in takes.items()
    }
    needs = {
        rank: _byte(rank - 1) - sum(byte for byte, group in groups.items() if rank in group)
        for rank in range(1, KING + 1)
    }
    return _ENOUGH * sum(groups), seats | {None: 0}, needs


def _rivals(takes: Mapping[int, set[int]]) -> set[frozenset[int]]:
    """Groups of ranks that are linked by wanting the same seats."""
    links = {frozenset(ranks) for ranks in takes.values() if len(ranks) == 2}
    groups = grown = links
    while grown := {group | link for group in grown for link in links if group & link} - groups:
        groups = groups | grown
    return groups


def _byte(index: int) -> int:
    return 1 << 8 * index
