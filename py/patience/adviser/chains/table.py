"""The chains that can be seen on the table, and the cost of what they leave."""

from collections import Counter
from typing import TypeAlias

from patience.engine.cards import rank_of
from patience.engine.moves import Move, transfer
from patience.solver.clearing.supply import NO_CARD, Supply, ranks_taken
from patience.solver.clearing.tableau import Tableau, adder
from patience.solver.memo import Memo

from ..view import BLANK, View

Chain: TypeAlias = tuple[int, ...]
"""The places of the cards played, in order."""

_UNFINISHED = 300
"""The cost of having any card left at all."""
_STRANDED = 1500
"""More where some card has nothing left to be played on."""
_SCARCITY = 100
_FREE = 30
_TURNED = 30
"""What it is worth that a card is free, and what more if it was hidden."""
_FOLLOW_ON = 200
"""What it is worth that a card just turned up carries the chain on."""
_MOST_CHAINS = 400


class Table:
    """The tableau is a mask of the cards left, as in the solver. A blank fits on nothing."""

    def __init__(self, view: View) -> None:
        position, variant = view.position, view.position.variant
        (home,) = variant.foundations
        tableau, takes = Tableau(position), ranks_taken(variant)
        unseen = [rank_of(card) for card in view.unseen]
        self.whole = tableau.whole
        self.top = rank_of(position.piles[home][-1]) if position.piles[home] else NO_CARD
        self.odds = Counter(unseen)
        """How many unseen cards there are of each rank."""
        self.costs: Memo[int, int] = Memo(self._cost)
        self.positions = 0
        """How many have been looked at."""
        self._ranks = [rank_of(card) for card in tableau.cards]
        self._blanks = {place for place, card in enumerate(tableau.cards) if card == BLANK}
        self._plays = [transfer(pile, variant.names[home]) for pile in tableau.piles]
        self._takes, self._free, self._cards_cost = takes, tableau.free, adder(tableau.costs)
        # A hidden card may be the seat that another needs, so every unseen card counts as still to come.
        seen = [None if card == BLANK else rank_of(card) for card in tableau.cards]
        self._supply = Supply(variant, seen, unseen)

    def chains(self, left: int, top: int) -> dict[tuple[int, int], Chain]:
        """A way to each set of cards left and top rank. The empty chain is among them."""
        ranks, takes, free = self._ranks, self._takes, self._free
        found: dict[tuple[int, int], Chain] = {(left, top): ()}
        stack = [(left, top)]
        while stack and len(found) < _MOST_CHAINS:
            left, top = here = stack.pop()
            fitting = takes[top]
            for place in free[left]:
                if ranks[place] in fitting and (after := (left ^ 1 << place, ranks[place])) not in found:
                    found[after] = (*found[here], place)
                    stack.append(after)
        self.positions += len(found)
        return found

    def promise(self, left: int, top: int) -> int:
        """The worth of the chance that a card turned up by a chain goes on its last card."""
        turned = len(self._blanks.intersection(self._free[left]))
        fitting = sum(self.odds[rank] for rank in self._takes[top])
        return turned and _FOLLOW_ON * turned * fitting // self.odds.total()

    def spell(self, chain: Chain) -> list[Move]:
        return [self._plays[place] for place in chain]

    def _cost(self, left: int) -> int:
        if not left:
            return 0
        free, scarcity = self._free[left], self._supply.scarcity(left, None, 0)
        return (
            _UNFINISHED
            + self._cards_cost(left)
            + (_STRANDED if scarcity is None else scarcity * _SCARCITY // 100)
            - _FREE * len(free)
            - _TURNED * len(self._blanks.intersection(free))
        )
