"""The stock and waste together, for searches that fold draws into the play of the card reached."""

from typing import NamedTuple, TypeAlias

from patience.engine.cards import Card, Pile
from patience.engine.moves import DRAW, REDEAL, Move
from patience.engine.variant import Variant

TalonState: TypeAlias = tuple[Pile, Pile, bytes]
"""The stock, the waste, and a byte for each redeal left."""


class Stop(NamedTuple):
    """A card that some draws and redeals bring to the top of the waste, and the talon once it is played."""

    card: Card
    stock: Pile
    waste: Pile
    redeals: bytes
    moves: tuple[Move, ...]


class Talon(NamedTuple):
    stops: list[Stop]
    key: tuple[Pile, Pile]
    """The stock and waste to know it by. States that lead to each other by drawing alone share one."""


def explore(variant: Variant, state: TalonState) -> Talon:
    """Draws until nothing new comes. The same cards with fewer redeals left are nothing new."""
    stock, waste, redeals = state
    piles, endless = [stock, waste], variant.redeal is not None and variant.redeal.limit is None
    draw = variant.actions["draw"]
    seen: set[tuple[Pile, Pile]] = set()
    stops: list[Stop] = []
    moves: tuple[Move, ...] = ()
    while (stock, waste) not in seen:
        seen.add((stock, waste))
        if waste:
            stops.append(Stop(waste[-1], stock, waste[:-1], redeals, moves))
        if stock:
            draw.apply(variant, piles, DRAW)
            moves += (DRAW,)
        elif variant.redeal and waste and (endless or redeals):
            variant.redeal.apply(variant, piles, REDEAL)
            moves, redeals = (*moves, REDEAL), redeals[1:]
        stock, waste = piles
    return Talon(stops, min(seen) if endless and (stock, waste) == state[:2] else state[:2])
