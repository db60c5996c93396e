"""Advice through the engine's own moves, for any game: the shortest way to some plain gain."""

from patience.engine.cards import count_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.zones import RESERVE, STOCK, WASTE

from .budget import Budget
from .planning import Planning
from .view import HIDDEN_BLANK, View, reveals

_EFFORT = 300


def plan_plainly(view: View, budget: Budget) -> Planning:
    """Every line ends nearer a win or with a card newly seen, so following these cannot go on for ever."""
    start, standing = view.position, _standing(view.position)
    lines: dict[Position, list[Move]] = {start: []}
    queue, merely_looks = [start], list[Move]()
    for looked_at, here in enumerate(queue):
        reached = [(move, here.play(move)) for move in here.moves()]
        gains = [(_standing(after), move) for move, after in reached if view.is_new(after)]
        if gains and (best := max(gains))[0] > standing:
            return [*lines[here], best[1]]
        for move, after in reached:
            if reveals(after):
                merely_looks = merely_looks or [*lines[here], move]
            elif after not in lines:
                lines[after] = [*lines[here], move]
                queue.append(after)
        enough = _EFFORT // 10 if merely_looks else _EFFORT
        if not budget.spend(1) or looked_at >= enough:
            break
        if looked_at % 8 == 7:
            yield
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
