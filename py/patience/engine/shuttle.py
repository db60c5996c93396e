"""Carries a run that may not move as one, in legal moves through empty cells and spaces."""

from functools import cache

from patience.language import listed, plural, spelled

from .cards import Pile
from .moves import Move, transfer
from .position import Position
from .routes import run_length
from .zones import CELL, TABLEAU

Plan = tuple[Move, ...]

_ENOUGH_SPACES = 4
"""Each space doubles the reach, and 16 is more than a suit."""


class Shuttle:
    """The room that a position has for moving cards from one tableau pile to another."""

    def __init__(self, position: Position, source: str, target: str) -> None:
        variant = position.variant
        self._position, self._source, self._target = position, source, target
        self._cells = [variant.names[cell] for cell in variant.piles_of(CELL) if not position.piles[cell]]
        empty = variant.tableau_zone.empty
        usable = TABLEAU in empty.sources and empty.wanted(position.base) is None
        spaces = (variant.names[pile] for pile in variant.tableau if not position.piles[pile])
        self._spaces = tuple(name for name in spaces if usable and name != target)[:_ENOUGH_SPACES]
        self.possible = usable or bool(variant.piles_of(CELL))
        """Whether the game has such room at all."""
        self._carry = cache(self._search)

    def plan(self, cards: int) -> Plan | None:
        """The moves that carry the source's top cards across, given that they are a run and fit there."""
        vacant = not self._position[self._target]
        return self._carry(
            self._position[self._source], cards, self._source, self._target, self._spaces, vacant
        )

    def shortfall(self, cards: int) -> str:
        most = next(count for count in range(cards - 1, 0, -1) if self.plan(count))
        cells, spaces = (spelled(len(free), beside=cards) for free in (self._cells, self._spaces))
        room = [plural("{count} usable space", "{count} usable spaces", count=spaces)]
        if self._position.variant.piles_of(CELL):
            room.insert(0, plural("{count} empty cell", "{count} empty cells", count=cells))
        # Translators: {room} is such as "two empty cells and one usable space".
        return plural(
            "With {room} you can move {count} card, not {number}.",
            "With {room} you can move {count} cards, not {number}.",
            room=listed(room),
            count=spelled(most, beside=cards),
            number=spelled(cards),
        )

    def _search(
        self, pile: Pile, cards: int, source: str, target: str, spaces: tuple[str, ...], vacant: bool
    ) -> Plan | None:
        variant = self._position.variant
        if cards == 1 or (variant.runs and cards in variant.runs.sizes(variant, pile)):
            return (transfer(source, target, cards),)
        if cards <= len(self._cells) + 1:
            cells = self._cells[: cards - 1]
            parked = [transfer(source, cell) for cell in cells]
            return (*parked, transfer(source, target), *(transfer(cell, target) for cell in reversed(cells)))
        if not spaces:
            return None
        # Park the top few in a space, move the rest, then fetch the few.
        park, others = spaces[0], spaces[1:]
        for few in range(1, cards):
            if (
                (rest := self._carry(pile[:-few], cards - few, source, target, others, vacant))
                and (fetch := self._carry(pile[-few:], few, park, target, others, False))
                and (out := self._carry(pile, few, source, park, others + (target,) * vacant, True))
            ):
                return out + rest + fetch
        return None


def is_run(position: Position, pile: str, cards: int) -> bool:
    build = position.variant.tableau_zone.build
    return bool(build and pile.startswith(TABLEAU) and cards <= run_length(build, position[pile]))
