"""The cards that come in from beside the tableau, each with the fewest draws that bring it into play."""

from functools import cache
from typing import NamedTuple

from patience.engine.actions import Draw
from patience.engine.cards import ALL_DOWN, ALL_UP, Card, Pile
from patience.engine.moves import DRAW, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import RESERVE, STOCK, WASTE
from patience.search.memo import Memo

from ..board.talon import explore


class Turn(NamedTuple):
    """How far a talon has been turned. The cards play no part in it."""

    size: int
    drawn: int
    redeals: int


class Draws(NamedTuple):
    stops: list[tuple[int, Turn, tuple[Move, ...]]]
    """The places that can come to the top, each with the turn once its card is played, and the way there."""
    reach: int
    """A bit for each stop, and for the same with fewer redeals left, which is no better."""


@cache
def draws_from(variant: Variant, turn: Turn) -> Draws:
    """From the engine's own draws, on cards that are numbered by their places."""
    if not turn.size:
        return Draws([], 1)
    places = bytes(range(turn.size))
    stock, waste = places[turn.drawn :][::-1].translate(ALL_DOWN), places[: turn.drawn]
    stops: dict[int, tuple[int, Turn, tuple[Move, ...]]] = {}
    reach = 1
    for stop in explore(variant, (stock, waste, bytes(turn.redeals))).stops:
        left = len(stop.redeals)
        stops.setdefault(stop.card, (stop.card, Turn(turn.size - 1, stop.card, left), stop.moves))
        reach |= sum(2 << stop.card + turn.size * fewer for fewer in range(left + 1))
    return Draws(list(stops.values()), reach)


def talon_of(position: Position) -> tuple[Pile, Turn]:
    """The waste and the stock, in the order that they are drawn."""
    if not isinstance(position.variant.actions.get("draw"), Draw):
        return b"", Turn(0, 0, 0)
    cards = (position[WASTE] + position[STOCK][::-1]).translate(ALL_UP)
    return cards, Turn(len(cards), len(position[WASTE]), position.redeals or 0)


class Reserves:
    """The reserves as they would be after each deal onto them, if no card were played."""

    def __init__(self, position: Position) -> None:
        stages = [position]
        while position.variant.deals_onto(RESERVE) and stages[-1][STOCK]:
            stages.append(stages[-1].play(DRAW))
        piles = position.variant.piles_of(RESERVE)
        self.stages = [[stage.piles[pile][::-1].translate(ALL_UP) for pile in piles] for stage in stages]
        """Each pile from the top down."""
        self.cards = sum(1 << card for pile in self.stages[-1] for card in pile)
        self._tops = Memo(self._find_tops, 5_000)

    def tops(self, gone: int, stage: int) -> dict[Card, int]:
        """The cards that are on top now or after more deals, each with the first stage at which it is."""
        return self._tops[gone & self.cards, stage]

    def _find_tops(self, key: tuple[int, int]) -> dict[Card, int]:
        (gone, stage), tops = key, dict[Card, int]()
        for later in range(stage, len(self.stages)):
            for pile in self.stages[later]:
                if left := [card for card in pile if not gone >> card & 1]:
                    tops.setdefault(left[0], later)
        return tops
