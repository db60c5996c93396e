"""Where the tableau is played onto one foundation: the chain that leaves least after the next few draws."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from patience.engine.cards import rank_of
from patience.engine.moves import DRAW, Move, transfer
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.models.clearing import models_for
from patience.models.clearing.building import Building
from patience.models.clearing.supply import NO_CARD, Supply, ranks_taken
from patience.models.clearing.tableau import Tableau
from patience.models.masks import adder
from patience.search.memo import Memo
from patience.search.uninformed import breadth_first
from patience.search.work import Work

from .budget import Budget
from .view import BLANK, View

End: TypeAlias = tuple[int, int]
"""The tableau's cards that a chain leaves, as a mask, and the rank that it leaves on top."""

_FINALISTS = (12, 4, 2)
"""How many of the best chains are compared one draw ahead, how many of those two draws ahead, and so on."""
_EFFORT, _MOST_CHAINS = 4_000, 1_000
_UNFINISHED, _STRANDED = 300, 1500
"""The cost of having any card left at all, and more where one has nothing left to be played on."""
_FREE, _TURNED, _FOLLOW_ON = 30, 30, 200
"""What it is worth that a card is free, that it was hidden, and that it carries the chain on."""


def covers(variant: Variant) -> bool:
    return Building in models_for(variant)


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    chains, draws = (
        Chains(view, budget),
        len(view.position[STOCK]) if STOCK in view.position.variant.index else 0,
    )
    ways = chains.starting(chains.start)
    budget.spend(len(ways))
    if not draws:
        # Only a card that is yet to turn up can add to the longest chain.
        return list(ways[max(ways, key=lambda end: (not end[0], chains.promise(end), len(ways[end])))])
    ends = sorted(ways, key=lambda end: chains.costs[end[0]] - chains.promise(end))
    for depth, count in enumerate(_FINALISTS[:draws], 1):
        if len(ends) == 1 or not ends[0][0]:
            break
        costs = {}
        for end in ends[:count]:
            costs[end] = (yield from chains.expected_cost(end[0], depth)) - chains.promise(end)
        if chains.cut_short:
            break
        ends = sorted(costs, key=costs.__getitem__)
    return [*ways[ends[0]], *[DRAW] * bool(ends[0][0])]


class Chains:
    """A blank fits on nothing."""

    def __init__(self, view: View, budget: Budget) -> None:
        position, variant, self._budget = view.position, view.position.variant, budget
        (home,), tableau, unseen = variant.foundations, Tableau(position), list(map(rank_of, view.unseen))
        self.start = tableau.whole, rank_of(position.piles[home][-1]) if position.piles[home] else NO_CARD
        self.costs, self.cut_short = Memo(self._cost), False
        self._odds, self._ranks = Counter(unseen), list(map(rank_of, tableau.cards))
        self._blanks = {place for place, card in enumerate(tableau.cards) if card == BLANK}
        self._plays = [transfer(pile, variant.names[home]) for pile in tableau.piles]
        self._takes, self._free, self._cards_cost = ranks_taken(variant), tableau.free, adder(tableau.costs)
        # A hidden card may be the seat that another needs, so every unseen card counts as still to come.
        self._supply = Supply(
            variant, [None if card == BLANK else rank_of(card) for card in tableau.cards], unseen
        )
        self._replies: dict[End, int] = {}
        self._expected: dict[tuple[int, int], int] = {}

    def starting(self, end: End) -> dict[End, tuple[Move, ...]]:
        """A chain to each end that can be reached. The empty chain is among them."""
        return dict(islice(breadth_first(end, self._plays_from), _MOST_CHAINS))

    def promise(self, end: End) -> int:
        """The worth of the chance that a card turned up by a chain goes on its last card."""
        turned = len(self._blanks.intersection(self._free[end[0]]))
        fitting = sum(self._odds[rank] for rank in self._takes[end[1]])
        return turned and _FOLLOW_ON * turned * fitting // self._odds.total()

    def expected_cost(self, left: int, draws: int) -> Work[int]:
        """Each draw is taken to be any unseen card, and to be followed by the chain that leaves the least."""
        if not left or not draws or self.cut_short:
            return self.costs[left]
        if (left, draws) not in self._expected:
            total = 0
            for rank, count in self._odds.items():
                if (left, rank) not in self._replies:
                    ends = [after for after, _ in self.starting((left, rank))]
                    self._replies[left, rank] = min(ends, key=self.costs.__getitem__)
                    lasts = yield from self._budget.tick(len(ends), pause=200)
                    self.cut_short |= not lasts or self._budget.positions >= _EFFORT
                if self.cut_short:
                    break
                total += count * (yield from self.expected_cost(self._replies[left, rank], draws - 1))
            self._expected[left, draws] = total // self._odds.total()
        return self._expected[left, draws]

    def _plays_from(self, end: End) -> Iterator[tuple[Move, End]]:
        left, fitting = end[0], self._takes[end[1]]
        for place in self._free[left]:
            if (rank := self._ranks[place]) in fitting:
                yield self._plays[place], (left ^ 1 << place, rank)

    def _cost(self, left: int) -> int:
        if not left:
            return 0
        free, scarcity = self._free[left], self._supply.scarcity(left, None, 0)
        cost = _UNFINISHED + self._cards_cost(left) + (_STRANDED if scarcity is None else scarcity)
        return cost - _FREE * len(free) - _TURNED * len(self._blanks.intersection(free))
