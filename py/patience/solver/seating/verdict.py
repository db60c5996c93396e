"""From the model's answer to the game's. The model is a little the easier of the two, so its losses are
proofs, but its wins have to be played out."""

from collections.abc import Generator
from functools import reduce

from patience.engine.moves import Move
from patience.engine.position import Position

from ..proof import prove
from ..pruning import sound_pruning
from .best_first import find_win
from .model import Model, Node, Step
from .spelling import Speller
from .weights import weights_for

_FIRST_RETREAT = 12
"""Moves."""
_ENDING_PAUSES = 10


def search(position: Position, memory: int) -> Generator[None, None, list[Move] | None]:
    """Pauses often. Returns a winning line, or None if there is none. Raises `proof.OutOfMemory`."""
    variant = position.variant
    if variant.has_base and position.base is None:  # The model needs each card's place on its foundation.
        return (yield from prove(position, sound_pruning(variant), memory))
    model, weights = Model(position), weights_for(variant)
    if win := (yield from find_win(model, weights, memory)):
        if line := (yield from _play_out(position, model, win, memory)):
            return line
    elif not model.seats.base_is_a_seat or not (
        yield from find_win(Model(position, base_returns=True), weights, memory)
    ):
        return None
    return (yield from prove(position, sound_pruning(variant), memory))


def _play_out(
    position: Position, model: Model, win: Node | None, memory: int
) -> Generator[None, None, list[Move] | None]:
    """Where the game refuses a step, searches again without it, from ever further back.

    A failure proves nothing.
    """
    variant, here, back = position.variant, position, 0
    line: list[Move] = []
    refused: set[Step] = set()
    while True:
        if win:
            speller, back = Speller(model, here), 0
            step = yield from speller.follow(win)
            line += speller.line
            if (ending := (yield from _ending(speller.position, memory))) is not None:
                return line + ending
            if not step:
                return None
            refused.add(step)
        elif line:
            back = 2 * back or _FIRST_RETREAT
            del line[-back:]
        else:
            return None
        here = reduce(Position.play, line, position)
        model = Model(here)
        win = yield from find_win(model, weights_for(variant), memory, refused)


def _ending(position: Position, memory: int) -> Generator[None, None, list[Move] | None]:
    """A win that the general search finds at once, as it does when nearly every card is out."""
    run = prove(position, sound_pruning(position.variant), memory)
    try:
        for _ in range(_ENDING_PAUSES):
            yield next(run)
    except StopIteration as end:
        line: list[Move] | None = end.value
        return line
    return None
