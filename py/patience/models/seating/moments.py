"""A number for every moment of a game at once, packed into one integer so that a single sum serves them all.

A *moment* is how many cards are left in the stock, and how many in the reserve. Each has a byte. A *set* of
moments has `MARK` in the bytes of its members.
"""

from collections.abc import Callable

MARK = 64


class Moments:
    def __init__(self, stock: int, reserve: int) -> None:
        self._moments = [(left, kept) for left in range(stock + 1) for kept in range(reserve + 1)]
        self._row = reserve + 1
        self.ones = self.count(lambda _left, _kept: True)
        self.all = self.ones * MARK
        self._steps_back = [(8 * self._row << power, self.all) for power in range(stock.bit_length())]
        for step in (1 << power for power in range(reserve.bit_length())):
            self._steps_back.append((8 * step, self.with_reserve_over(step - 1) * MARK))

    def count(self, at: Callable[[int, int], int]) -> int:
        return int.from_bytes(bytes(at(*moment) for moment in self._moments), "little")

    def with_stock_over(self, cards: int) -> int:
        """1 at those moments, and 0 at the rest."""
        shift = 8 * self._row * (cards + 1)
        return self.ones >> shift << shift

    def with_reserve_over(self, cards: int) -> int:
        return self.count(lambda _left, kept: kept > cards)

    def positive(self, counts: int) -> int:
        """The counts, with 0 for any that is negative."""
        counts += self.all
        return counts & (counts & self.all) // MARK * (MARK - 1)

    def up_to(self, moments: int) -> int:
        """A set, with every moment that can come before one of its members."""
        for shift, within in self._steps_back:
            moments |= moments << shift & within
        return moments

    def holds(self, moments: int, stock: int, reserve: int) -> bool:
        return bool(moments >> 8 * (stock * self._row + reserve) & MARK)
