"""Chooses the chain that leaves the least, on average, after the next few draws."""

from collections.abc import Generator

from patience.engine.moves import DRAW
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.solver.clearing.building import Building
from patience.solver.clearing.choice import models_for

from ..budget import Budget
from ..planning import Planning
from ..view import View
from .table import Table

_FINALISTS = (12, 4, 2)
"""How many of the best chains are compared one draw ahead, how many of those two draws ahead, and so on."""
_EFFORT = 4000
_BETWEEN_PAUSES = 200


def applies(variant: Variant) -> bool:
    return Building in models_for(variant)


def plan(view: View, budget: Budget) -> Planning:
    table, draws = Table(view), len(view.position[STOCK])
    chains = table.chains(table.whole, table.top)
    outlook = _Outlook(table, budget)
    budget.spend(outlook.uncounted())
    if not draws:
        # Only a card that is yet to turn up can add to the longest chain.
        last = max(chains, key=lambda end: (not end[0], table.promise(*end), len(chains[end])))
        return table.spell(chains[last])
    ends = sorted(chains, key=lambda end: table.costs[end[0]] - table.promise(*end))
    for depth, count in enumerate(_FINALISTS[:draws], 1):
        if len(ends) == 1 or not ends[0][0]:
            break
        costs = {}
        for end in ends[:count]:
            costs[end] = (yield from outlook.cost(end[0], depth)) - table.promise(*end)
        if outlook.cut_short:
            break
        ends = sorted(costs, key=costs.__getitem__)
    budget.spend(outlook.uncounted())
    return table.spell(chains[ends[0]]) + ([DRAW] if ends[0][0] else [])


class _Outlook:
    """Each draw is taken to be any unseen card, and to be followed by the chain that leaves the least."""

    def __init__(self, table: Table, budget: Budget) -> None:
        self._table, self._budget, self._counted = table, budget, 0
        self._replies: dict[int, list[tuple[int, int]]] = {}
        self._known: dict[tuple[int, int], int] = {}
        self.cut_short = False

    def cost(self, left: int, draws: int) -> Generator[None, None, int]:
        table = self._table
        if not left or self.cut_short:
            return 0
        if (left, draws) not in self._known:
            if left not in self._replies:
                yield from self._find_replies(left)
            total = 0
            for after, count in self._replies[left]:
                total += count * (
                    (yield from self.cost(after, draws - 1)) if draws > 1 else table.costs[after]
                )
            self._known[left, draws] = total // table.odds.total()
        return self._known[left, draws]

    def uncounted(self) -> int:
        """The positions looked at since this was last asked."""
        before, self._counted = self._counted, self._table.positions
        return self._counted - before

    def _find_replies(self, left: int) -> Generator[None, None, None]:
        table, replies = self._table, []
        for rank, count in table.odds.items():
            ends = [after for after, _ in table.chains(left, rank)]
            replies.append((min(ends, key=table.costs.__getitem__), count))
            if table.positions >= self._counted + _BETWEEN_PAUSES:
                if not self._budget.spend(self.uncounted()) or table.positions >= _EFFORT:
                    self.cut_short = True
                    break
                yield
        self._replies[left] = replies
