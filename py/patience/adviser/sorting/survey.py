"""A beam search that runs on past a reveal, with the blank as a card that cannot be played or built on."""

from collections import defaultdict
from collections.abc import Generator, Iterable
from typing import NamedTuple, TypeAlias

from patience.solver.beam.moves import Mover, Piles, Step

from ..budget import Budget
from ..view import BLANK
from .styles import Style

_PATIENCE, _PATIENCE_ONCE_REVEALING = 6, 4
"""The layers with no gain that end the search."""
_BETWEEN_PAUSES = 8


class Line(NamedTuple):
    price: int
    """The cost of the piles, and what was paid on the way to them."""
    cost: int
    steps: tuple[Step, ...]
    """As far as the first reveal."""
    revealed: bool
    piles: Piles


_Children: TypeAlias = defaultdict[int, list[tuple[Line, int, Step, bool]]]
"""For each price, the ways to it: a parent, a cost, a step, and whether a card has been revealed."""


class Survey:
    def __init__(self, mover: Mover, style: Style, budget: Budget) -> None:
        self._mover, self._style, self._budget = mover, style, budget
        self.revealing: Line | None = None
        """The best line that reveals a card."""
        self.quiet: list[Line] = []
        """The lines that reveal none."""

    def run(self, piles: Piles, width: int, barred: Iterable[Piles] = ()) -> Generator[None, None, bool]:
        """Adds to the lines found so far. Says whether the budget lasted."""
        cost = self._mover.cost(piles)
        layer, seen = [Line(cost, cost, (), False, piles)], set(map(self._mover.key, (piles, *barred)))
        self.quiet += layer
        lowest, idle, ahead = cost, 0, self._style.horizon
        while layer and ahead and idle < (_PATIENCE_ONCE_REVEALING if self.revealing else _PATIENCE):
            children: _Children = defaultdict(list)
            for count, line in enumerate(layer, 1):
                self._expand(line, cost, children)
                if not count % _BETWEEN_PAUSES:
                    yield
            lasts = self._budget.spend(len(layer))
            layer = self._choose(children, width, seen)
            for line in layer:
                if not line.revealed:
                    self.quiet.append(line)
                elif not self.revealing or line.price < self.revealing.price:
                    self.revealing = line
            if not lasts:
                return False
            idle += 1
            if self.revealing:
                ahead -= 1
            if layer and layer[0].price < lowest:
                lowest, idle = layer[0].price, 0
            yield
        return True

    def _expand(self, line: Line, first_cost: int, children: _Children) -> None:
        price, cost, _, revealed, piles = line
        if revealed:
            for change, _, step in self._mover.offers(piles):
                children[price + change + 1].append((line, cost + change, step, True))
            return
        for change, moves, step in self._mover.offers(piles):
            source, target, _ = step
            after = self._mover.after(piles, step)
            reveals = BLANK in after[source] or BLANK in after[target]
            paid = change + moves * self._style.step
            if reveals:
                paid += (cost + change - first_cost) * self._style.caution // 100
            children[price + paid].append((line, cost + change, step, reveals))

    def _choose(self, children: _Children, width: int, seen: set[Piles]) -> list[Line]:
        """The cheapest new positions. Those of one price tend to be alike, so only two are kept."""
        mover, layer = self._mover, list[Line]()
        for price in sorted(children):
            enough = min(width, len(layer) + 2)
            for parent, cost, step, revealed in children[price]:
                piles = mover.after(parent.piles, step)
                if (key := mover.key(piles)) not in seen:
                    seen.add(key)
                    steps = parent.steps if parent.revealed else (*parent.steps, step)
                    layer.append(Line(price, cost, steps, revealed, piles))
                    if len(layer) == enough:
                        break
            if len(layer) == width:
                break
        return layer
