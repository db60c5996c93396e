"""The solver's costs for piles, extended to piles with blanks in them."""

from functools import lru_cache, partial

from patience.adviser.view import BLANK, HIDDEN_BLANK
from patience.engine.cards import Pile
from patience.engine.variant import Variant
from patience.solver.board import Board, BoardMove, BoardState
from patience.solver.evaluation import Costs
from patience.solver.memo import Memo
from patience.solver.pruning import runs_swap_seats, sound_pruning
from patience.solver.steps import Stepper
from patience.solver.weights import SCALE, Weights

from .weights import Style

_BLANKS = bytes([BLANK, HIDDEN_BLANK])


@lru_cache(maxsize=16)
def tables(variant: Variant, weights: Weights, base: int | None) -> tuple[Stepper, Costs]:
    """All that is the same from one decision to the next. It would take longer to build than to search."""
    pruning = sound_pruning(variant)._replace(
        whole_runs=runs_swap_seats(variant), folded_draws=False, like_suits=False
    )
    return Stepper(Board(variant, pruning, base), shuttles=True), Costs(variant, weights, base, 0)


class Prices:
    """The costs for one decision, throughout which each card keeps the due time that it had at the start."""

    def __init__(self, board: Board, costs: Costs, style: Style, dues: bytes) -> None:
        weights, outlook = style
        self._costs, self._dues, self._tableau = costs, dues, board.tableau
        self._by_spaces = {0: round(weights.cramped * SCALE), 1: round(outlook.last_space * SCALE)}
        self._blank = round((weights.footing / 2 + outlook.blank) * SCALE)
        self._unordered = round((weights.loose + weights.unlinked) * SCALE)
        first, piles = board.tableau.start, range(board.tableau.stop)
        in_tableau: Memo[Pile, int] = Memo(partial(self._price, first))
        self._piles = [in_tableau if pile >= first else Memo(partial(self._price, pile)) for pile in piles]

    def of(self, state: BoardState) -> int:
        total = sum([prices[pile] for prices, pile in zip(self._piles, state, strict=False)])
        return total + self._by_spaces.get(state[self._tableau].count(b""), 0)

    def change(self, state: BoardState, step: BoardMove) -> int:
        """An estimate for a transfer, from the two piles that it touches."""
        source, target, count = step
        left, joined, pile, onto = self._piles[source], self._piles[target], state[source], state[target]
        return left[pile[:-count]] - left[pile] + joined[onto + pile[-count:]] - joined[onto]

    def _price(self, index: int, pile: Pile) -> int:
        shape, known = self._costs.shape[index], pile.translate(None, _BLANKS)
        cost = self._costs.burial[index][pile.translate(self._dues)] + shape[known]
        if len(known) < len(pile) and index >= self._tableau.start:
            cost += self._unordered * (len(pile) - max(len(known), 1))
            cost += 0 if known else self._blank
        return cost
