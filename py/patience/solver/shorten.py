"""Trims a winning line until it looks like good play. Every cut is checked by playing it."""

from collections.abc import Generator, Iterator, Sequence
from itertools import accumulate

from patience.engine.errors import IllegalMove
from patience.engine.moves import DRAW, Move, transfer
from patience.engine.position import Position
from patience.engine.zones import CELL, STOCK, TABLEAU, WASTE

Cut = tuple[int, list[Move]]
"""Where a stretch of the line ends, and fewer moves that may do the same work."""


class WinningLine:
    """A line that has been played through the engine, and that wins after every cut."""

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self.moves, self._positions = list(moves), list(accumulate(moves, Position.play, initial=start))
        if not self._positions[-1].won:
            raise AssertionError("the line found does not win")
        self._cut_circles()

    def shorten(self) -> Generator[None, None, None]:
        """Pauses often, and may be left at any pause."""
        length = len(self.moves) + 1
        while len(self.moves) < length:
            length, start = len(self.moves), 0
            while start < len(self.moves):
                if not any(self._try(start, end, moves) for end, moves in self._cuts(start)):
                    start += 1
                yield
            self._cut_circles()

    def _cut_circles(self) -> None:
        """Goes on from each position as the line does when it is there for the last time."""
        last = {position: place for place, position in enumerate(self._positions)}
        kept = [last[self._positions[0]]]
        while kept[-1] < len(self.moves):
            kept.append(last[self._positions[kept[-1] + 1]])
        self.moves = [self.moves[place] for place in kept[:-1]]
        self._positions = [self._positions[place] for place in kept]

    def _cuts(self, start: int) -> Iterator[Cut]:
        """Ways to make two moves of the same cards into one, or none."""
        first, positions = self.moves[start], self._positions
        if first == DRAW:
            # A card that is drawn only to be played could have gone from an open stock.
            for second in self.moves[start + 1 : start + 2]:
                if second.source == WASTE:
                    yield start + 2, [second._replace(source=STOCK)]
        if first.verb != "transfer":
            return
        height = len(positions[start][first.target])
        end = next(
            (
                later
                for later in range(start + 1, len(self.moves))
                if len(positions[later + 1][first.target]) < height + first.cards
            ),
            None,
        )
        if end is None:
            return
        second, between = self.moves[end], self.moves[start + 1 : end]
        if second.verb != "transfer" or second.source != first.target:
            return
        if second.cards == first.cards:
            direct = (
                [] if second.target == first.source else [transfer(first.source, second.target, first.cards)]
            )
            yield end + 1, [*direct, *between]
            if direct:
                yield end + 1, [*between, *direct]
            if first.target[0] in (TABLEAU, CELL):
                # What was built on the cards meanwhile goes to wherever they are instead.
                yield end + 1, [*(_swapped(move, first.target, first.source) for move in between), *direct]
                yield end + 1, [*direct, *(_swapped(move, first.target, second.target) for move in between)]

    def _try(self, start: int, end: int, moves: list[Move]) -> bool:
        positions = [self._positions[start]]
        try:
            for move in moves:
                positions.append(positions[-1].play(move))
        except IllegalMove:
            return False
        if positions[-1] != self._positions[end]:
            return False
        self.moves[start:end] = moves
        self._positions[start : end + 1] = positions
        return True


def _swapped(move: Move, one: str, other: str) -> Move:
    swap = {one: other, other: one}
    return move._replace(source=swap.get(move.source, move.source), target=swap.get(move.target, move.target))
