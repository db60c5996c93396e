"""Advice through the engine's own moves, for any game: the shortest way to some plain gain."""

from collections.abc import Iterable

from patience.engine.cards import count_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.zones import RESERVE, STOCK, WASTE
from patience.models.plain import successors
from patience.search.uninformed import breadth_first
from patience.search.work import Work

from .budget import Budget
from .view import HIDDEN_BLANK, View, reveals

_EFFORT = 300


def plan(view: View, budget: Budget) -> Work[list[Move]]:
    """Every line ends nearer a win or with a card newly seen, so following these cannot go on for ever."""
    standing, merely_looks, reached = _standing(view.position), list[Move](), list[tuple[Move, Position]]()

    def onward(_here: Position) -> Iterable[tuple[Move, Position]]:
        return ((move, after) for move, after in reached if not reveals(after))

    for count, (here, line) in enumerate(breadth_first(view.position, onward)):
        reached = list(successors(here))
        gains = [(_standing(after), move) for move, after in reached if view.is_new(after)]
        if gains and (best := max(gains))[0] > standing:
            return [*line, best[1]]
        merely_looks = merely_looks or next(([*line, move] for move, after in reached if reveals(after)), [])
        if not (yield from budget.tick()) or count >= (_EFFORT // 10 if merely_looks else _EFFORT):
            break
    return merely_looks


def _standing(position: Position) -> int:
    """Cards that count towards the goal, less those still hidden or yet to enter play."""
    variant, piles = position.variant, position.piles
    outside = sum(len(piles[pile]) for kind in (STOCK, WASTE, RESERVE) for pile in variant.piles_of(kind))
    hidden = sum(
        piles[pile].count(HIDDEN_BLANK) or count_face_down(piles[pile][:-1]) for pile in variant.tableau
    )
    dealt_blind = variant.actions.get("draw") and WASTE not in variant.index
    return 2 * position.progress - 3 * hidden - (0 if dealt_blind else outside)
