"""A complete search, on bit masks, for games that are won by clearing the tableau."""

from collections.abc import Generator

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant

from .best_first import find_path
from .choice import models_for

__all__ = ["applies", "search"]

_MOVES_A_PAUSE = 10


def applies(variant: Variant) -> bool:
    return bool(models_for(variant))


def search(position: Position, memory: int) -> Generator[None, None, list[Move] | None]:
    """Pauses often. Returns a winning line, or None if there is none. Raises `proof.OutOfMemory`."""
    if not applies(position.variant):
        raise ValueError(f"The search for clearing games does not know the rules of {position.variant}.")
    for make_model in models_for(position.variant):
        model = make_model(position)
        path = yield from find_path(model, memory)
        if path is None:
            return None
        moves = model.spell(path)
    line = []
    for move in moves:
        line.append(move)
        if not len(line) % _MOVES_A_PAUSE:
            yield
    return line
