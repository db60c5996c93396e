"""Turns the beam's steps into the engine's moves."""

from collections.abc import Iterator

from patience.engine.moves import DRAW, Move, transfer
from patience.engine.variant import Variant

from .moves import DRAWING, Piles, Step


def spell(variant: Variant, piles: Piles, step: Step) -> list[Move]:
    """A sequence of several runs goes by way of the spaces."""
    if step == DRAWING:
        return [DRAW]
    assert variant.runs
    source, target, count = step
    cards, runs = piles[source][-count:], list[int]()
    while cards:
        runs.append(variant.runs.length(variant, cards))
        cards = cards[: -runs[-1]]
    names = variant.names
    spaces = [names[pile] for pile in variant.tableau if not piles[pile] and pile != target]
    return list(_carry(runs, names[source], names[target], spaces))


def _carry(runs: list[int], source: str, target: str, spaces: list[str]) -> Iterator[Move]:
    """`runs` are lengths, from the top down. Some wait in the first space while the rest cross."""
    if len(runs) == 1:
        yield transfer(source, target, runs[0])
        return
    space, *others = spaces
    parked = max(1, len(runs) - (1 << len(others)), min(len(runs) - len(spaces), len(runs) // 2))
    yield from _carry(runs[:parked], source, space, others)
    yield from _carry(runs[parked:], source, target, others)
    yield from _carry(runs[:parked], space, target, others)
