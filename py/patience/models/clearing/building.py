"""Games that play the tableau onto one foundation, where a draw turns up a fresh card to build on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from patience.engine.cards import face_up, rank_of
from patience.engine.moves import DRAW, Move, transfer
from patience.engine.position import Position
from patience.engine.zones import STOCK

from ..masks import adder
from .model import Clearing
from .supply import NO_CARD, Supply, ranks_taken
from .tableau import Tableau


class Building(Clearing):
    """A key is the tableau's mask and, above it, the foundation's rank: no rule here looks at a suit.
    The time is the number of cards drawn.

    An earlier time is at least as good. The same plays can be made on the same top card, and then the
    cards that the later position has already drawn can be drawn too, which leaves the two alike.

    So each free card needs one step only: it is played after the fewest draws that give it a seat. More
    draws would lead to the same key at a later time, and draws that no play follows clear nothing.
    """

    def __init__(self, position: Position) -> None:
        variant = position.variant
        (home,) = variant.foundations
        takes = ranks_taken(variant)
        tableau = Tableau(position)
        ranks = [rank_of(card) for card in tableau.cards]
        stock = [
            rank_of(face_up(card)) for card in reversed(position[STOCK] if STOCK in variant.index else b"")
        ]
        top = rank_of(position.piles[home][-1]) if position.piles[home] else NO_CARD

        super().__init__(tableau.whole, top << len(ranks) | tableau.whole, 0)
        self._size, self._free = len(ranks), tableau.free
        self._plays = [transfer(pile, variant.names[home]) for pile in tableau.piles]
        self._cards_cost = adder(tableau.costs)
        self._supply = Supply(variant, ranks, stock)
        self._fits = {under: [rank in over for rank in ranks] for under, over in takes.items()}
        self._changes = [(rank << len(ranks)) - (1 << place) for place, rank in enumerate(ranks)]
        """What playing each card adds to the tableau's mask, to make the next key."""
        self._seats = [[0] * len(ranks)]
        """For each time and card, the first later time whose draw takes the card, or 0 if none does."""
        for time in range(len(stock), 0, -1):
            pairs = zip(self._fits[stock[time - 1]], self._seats[0], strict=True)
            self._seats.insert(0, [time if fits else later for fits, later in pairs])

    def steps(self, key: int, time: int) -> list[tuple[int, int]]:
        left, changes = key & self.tableau, self._changes
        fits, seats = self._fits[key >> self._size], self._seats[time]
        return [
            (left + changes[place], time if fits[place] else seats[place])
            for place in self._free[left]
            if fits[place] or seats[place]
        ]

    def cost(self, key: int, time: int) -> int | None:
        left = key & self.tableau
        scarcity = self._supply.scarcity(left, key >> self._size, time)
        return None if scarcity is None else scarcity + self._cards_cost(left)

    def moves_along(self, keys: Sequence[int]) -> Iterator[Move]:
        time = 0
        for key, after in pairwise(keys):
            later = dict(self.steps(key, time))[after]
            yield from [DRAW] * (later - time)
            yield self._plays[((key ^ after) & self.tableau).bit_length() - 1]
            time = later
