"""Games whose only skill is where to lay each card. Whatever can go home does, so it proves no loss.

Piles are priced by playing the end of the game backwards. The last card home is a king, and the one before it
a queen or another king. Working back like that from the bottoms of all the piles at once finds the cards that
are *settled*: they can wait where they lie until the end. Only the cards above them are a worry.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from patience.engine.cards import ALL_UP, KING, Pile, rank_of
from patience.engine.moves import Move, transfer
from patience.engine.position import Position
from patience.engine.relations import ANY_SUIT, ANYTHING, UP, Relation
from patience.engine.rule import Goal
from patience.engine.variant import Variant
from patience.engine.zones import RESERVE, STOCK, Foundations, OpenStock, Reserve, Tableau
from patience.search.memo import Memo
from patience.search.problem import Child, Path, Problem, steps_of
from patience.weights import WeightSets

from .coverage import uses_only

Ranks: TypeAlias = bytes
"""A pile's cards, from 0 for an ace. An unknown card outranks a king."""
Settled: TypeAlias = tuple[list[int], list[int]]
"""How many cards are settled in each pile, and how many of each rank."""
Node: TypeAlias = tuple[tuple[Ranks, ...], bytes, int, Settled, int, "Path[tuple[int, int]]", int | None]
"""The reserves and the tableau, how many foundations want each rank, the size of the stock, what is settled,
the cost, the moves so far, and any place that the stock's last card is yet to be laid on."""

_STOCK = _HOME = -1
_RANKS = bytes(rank_of(card) - 1 for card in ALL_UP)


class Weights(NamedTuple):
    reserved: int = 1000  # A card in the reserve.
    unsettled_reserve: int = 1000  # More if it is not settled.
    waiting: int = 250  # For each card that must go home before the reserve's top one can.
    settled_low: int = 20  # A settled card of a pile, for each rank that it is below a king.
    closed: int = 2000  # A pile with a card that is not settled.
    high: int = 30  # Such a card, for each rank that it is above an ace.
    blocking: int = 200  # For each rank that it is above the lowest such card beneath it.
    rising: int = 1500  # If it outranks the one that it lies on.
    linked: int = -800  # If that one is the next in rank,
    level: int = 0  # or of its own rank,
    slack: int = 0  # or else for each rank between them.


PLACING = WeightSets("placing", Weights, lambda _: "all")


@cache
def covers(variant: Variant) -> bool:
    return (
        uses_only(variant, {Goal, Foundations, OpenStock, Reserve})
        and STOCK in variant.index
        and [*variant.rules.all(Foundations)]
        == [Foundations(len(variant.foundations), build=Relation(UP, ANY_SUIT))]
        and variant.tableau_zone == Tableau(len(variant.tableau), build=ANYTHING, sources=STOCK)
        and variant.goal == len(variant.pack.cards)
    )


class Placing(Problem[Node]):
    """Each card of the stock is a stage."""

    batch = 100

    def __init__(self, position: Position, weights: Weights, stock: Pile) -> None:
        """`stock` is as much of it as may be looked at."""
        variant, self._position, self._weights = position.variant, position, weights
        self._reserves, self._stock = len(variant.piles_of(RESERVE)), stock.translate(_RANKS)
        self._places = (*variant.piles_of(RESERVE), *variant.tableau)
        self._prices = [Memo(self._of_reserve)] * self._reserves + [Memo(self._of_pile)] * len(
            variant.tableau
        )
        heights = [len(position.piles[pile]) for pile in variant.foundations]
        piles = tuple(position.piles[pile].translate(_RANKS) for pile in self._places)
        _, _, self.start = self._child(piles, bytes(map(heights.count, range(KING + 4))), len(stock), None)

    def visit(self, node: Node) -> Node:
        piles, wanted, left, settled, cost, path, place = node
        if place is None:
            return node
        return (
            _laid(piles, place, self._stock[left]),
            wanted,
            left,
            settled,
            cost,
            (path, (_STOCK, place)),
            None,
        )

    def expand(self, node: Node) -> Iterator[Child[Node]]:
        piles, wanted, left, settled, cost, path, _ = node
        if places := _homeward(piles, wanted):
            for place in places:
                yield self._child(*_sent_home(piles, wanted, place), left, (path, (place, _HOME)))
        elif left and wanted[rank := self._stock[left - 1]]:
            yield self._child(piles, _after(wanted, rank), left - 1, (path, (_STOCK, _HOME)))
        elif left:
            depths, counts = settled
            for place in range(self._reserves, len(piles)):
                pile, depth, price = piles[place], depths[place], self._prices[place]
                if depth == len(pile) and counts[rank] < counts[rank + 1]:
                    yield self._child(_laid(piles, place, rank), wanted, left - 1, (path, (_STOCK, place)))
                else:
                    later = cost + price[pile + bytes([rank]), depth] - price[pile, depth]
                    yield 1 - left, later, (piles, wanted, left - 1, settled, later, path, place)

    def is_goal(self, node: Node) -> bool:
        return not (node[2] or any(node[0]))

    def is_at_rest(self, node: Node) -> bool:
        """Whether the stock has all been laid, and nothing more can go home."""
        return not (node[2] or _homeward(node[0], node[1]))

    def to_moves(self, node: Node) -> Iterator[Move]:
        position, variant = self._position, self._position.variant
        for source, target in steps_of(node[5]):
            name = STOCK if source == _STOCK else variant.names[self._places[source]]
            targets = variant.foundations if target == _HOME else [self._places[target]]
            moves = (transfer(name, variant.names[pile]) for pile in targets)
            yield (move := next(move for move in moves if not position.refusal(move)))
            position = position.play(move)

    def _child(
        self, piles: tuple[Ranks, ...], wanted: bytes, left: int, path: "Path[tuple[int, int]]"
    ) -> Child[Node]:
        while len(places := _homeward(piles, wanted)) == 1:
            (piles, wanted), path = _sent_home(piles, wanted, places[0]), (path, (places[0], _HOME))
        settled = _settled(piles)
        cost = sum(map(Memo.__getitem__, self._prices, zip(piles, settled[0], strict=True)))
        for reserve in filter(None, piles[: self._reserves]):
            cost += self._weights.waiting * (reserve[-1] - len(wanted[: reserve[-1]].rstrip(b"\0")))
        return -left, cost, (piles, wanted, left, settled, cost, path, None)

    def _of_reserve(self, key: tuple[Ranks, int]) -> int:
        pile, depth = key
        return self._weights.reserved * len(pile) + self._weights.unsettled_reserve * (len(pile) - depth)

    def _of_pile(self, key: tuple[Ranks, int]) -> int:
        weights, (pile, depth) = self._weights, key
        cost = weights.settled_low * ((KING - 1) * depth - sum(pile[:depth]))
        if not (rest := pile[depth:]):
            return cost
        cost, lowest = cost + weights.closed + weights.high * sum(rest), rest[0]
        for under, over in pairwise(rest):
            if over > lowest:
                cost += weights.blocking * (over - lowest)
            else:
                lowest = over
            if over < under - 1:
                cost += weights.slack * (under - over - 1)
            else:
                cost += weights.rising if over > under else weights.level if over == under else weights.linked
        return cost


def _settled(piles: tuple[Ranks, ...]) -> Settled:
    depths, counts = [0] * len(piles), [0] * KING + [255, 0, 0, 0]
    growing = True
    while growing:
        growing = False
        for place, pile in enumerate(piles):
            for rank in pile[depths[place] :]:
                if counts[rank] == counts[rank + 1]:
                    break
                counts[rank] += 1
                depths[place] += 1
                growing = True
    return depths, counts


def _homeward(piles: tuple[Ranks, ...], wanted: bytes) -> list[int]:
    return [place for place, pile in enumerate(piles) if pile and wanted[pile[-1]]]


def _sent_home(piles: tuple[Ranks, ...], wanted: bytes, place: int) -> tuple[tuple[Ranks, ...], bytes]:
    return (*piles[:place], piles[place][:-1], *piles[place + 1 :]), _after(wanted, piles[place][-1])


def _laid(piles: tuple[Ranks, ...], place: int, rank: int) -> tuple[Ranks, ...]:
    return (*piles[:place], piles[place] + bytes([rank]), *piles[place + 1 :])


def _after(wanted: bytes, rank: int) -> bytes:
    return wanted[:rank] + bytes((wanted[rank] - 1, wanted[rank + 1] + 1)) + wanted[rank + 2 :]
