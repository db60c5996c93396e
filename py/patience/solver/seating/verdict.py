"""From the model's answer to the game's. The model is a little the easier of the two, so its losses are
proofs, but its wins have to be played out."""

from collections.abc import Generator

from patience.engine.moves import Move
from patience.engine.position import Position

from ..proof import prove
from ..pruning import sound_pruning
from .best_first import find_win
from .model import Model, Node, Step
from .spelling import Speller
from .weights import weights_for


def search(position: Position, memory: int) -> Generator[None, None, list[Move] | None]:
    """Pauses often. Returns a winning line, or None if there is none. Raises `proof.OutOfMemory`."""
    variant, model = position.variant, Model(position)
    weights = weights_for(variant)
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
    """Where the game refuses a step, searches on from there without it. A failure proves nothing."""
    variant = position.variant
    line: list[Move] = []
    refused: set[Step] = set()
    while win:
        speller = Speller(model, position)
        if not (step := (yield from speller.follow(win))):
            ending = yield from prove(speller.position, sound_pruning(variant), memory)
            return None if ending is None else line + speller.line + ending
        refused.add(step)
        line, position = line + speller.line, speller.position
        model = Model(position)
        win = yield from find_win(model, weights_for(variant), memory, refused)
    return None
