"""Runs the beam again and again, wider and with other weights, until it wins."""

from collections.abc import Generator
from random import Random

from patience.engine.moves import Move
from patience.engine.position import Position

from .layers import Beam, Node
from .moves import Mover
from .spelling import spell
from .weights import Weights, weights_for

_NARROWEST, _WIDEST = 5, 200
"""The widest beam bounds the memory."""
_STRAY = 20
"""How far a restart's weights may be from the first run's, in percent."""
_BETWEEN_PAUSES = 25
"""Positions. Each prices all its children, which is twice the work of a position in the other searches."""


def search(position: Position, weights: Weights | None = None) -> Generator[None, None, list[Move]]:
    """Pauses often, and ends only with a winning line."""
    variant, chance = position.variant, Random(0)
    trial = weights = weights or weights_for(variant)
    width, spent = _NARROWEST, 0
    while True:
        mover = Mover(variant, trial)
        run = Beam(mover, width).run(position.piles)
        try:
            while True:
                next(run)
                spent += 1
                if not spent % _BETWEEN_PAUSES:
                    yield
        except StopIteration as end:
            best: Node = end.value
        if not best.cost and not mover.may_draw(best.piles):
            return _line(position, mover, best)
        trial, width = weights.varied(chance, _STRAY), min(width * 3 // 2, _WIDEST)


def _line(start: Position, mover: Mover, end: Node) -> list[Move]:
    path = [end]
    while parent := path[-1].parent:
        path.append(parent)
    piles, moves = start.piles, []
    for node in reversed(path):
        for step in node.steps:
            moves += spell(start.variant, piles, step)
            piles = mover.after(piles, step)
    return moves
