"""Short runs of the solver's models, on positions whose blanks have been filled by guesswork."""

from collections.abc import Generator

from patience.solver.clearing import MEMORY
from patience.solver.clearing.best_first import find_path
from patience.solver.clearing.model import Model
from patience.solver.proof import BATCH

from ..budget import Budget


class Trials:
    def __init__(self, budget: Budget, effort: int) -> None:
        self._budget, self._left = budget, effort
        self.spent = False

    def wins(self, model: Model, most: int) -> Generator[None, None, bool | None]:
        """Whether there is a win, or None if so many positions do not settle it."""
        search = find_path(model, MEMORY)
        for _ in range(0, most, BATCH):
            if self.spent:
                break
            self._left -= BATCH
            self.spent = not self._budget.spend(BATCH) or self._left <= 0
            yield
            try:
                next(search)
            except StopIteration as end:
                return end.value is not None
        return None
