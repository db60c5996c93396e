"""The engine's moves for a path through the model, with the reshuffling that the model leaves out."""

from collections import deque
from collections.abc import Generator
from itertools import pairwise

from patience.engine.cards import Card
from patience.engine.moves import DRAW, Move
from patience.engine.position import Position
from patience.engine.zones import FOUNDATION, TABLEAU

from .feeds import outlook
from .model import Model, Node, Step
from .routes import route
from .seats import SUITS

_SHUFFLES = 200
"""Positions to try for one card's move. It seldom takes more than two moves to make room."""


class _Unplayable(Exception):
    """The model is easier than the game, and this step is one of the few that only it allows."""


class Speller:
    def __init__(self, model: Model, position: Position) -> None:
        self._model, self._seats = model, model.seats
        self.position = position
        self.line: list[Move] = []

    def follow(self, end: Node) -> Generator[None, None, Step | None]:
        """Plays as far as a node, pausing at each step. Returns the first step that the game refuses."""
        path = []
        while end.parent:
            path.append((end.parent, end))
            end = end.parent
        for before, after in reversed(path):
            try:
                self._step(before, after)
            except _Unplayable:
                return before.out, after.card
            yield
        return None

    def _step(self, before: Node, after: Node) -> None:
        if not (way := route(self._seats, self._seats.heights(self.position), before, after)):
            raise _Unplayable
        for heights, then in pairwise(way.heights):
            (suit,) = [suit for suit in SUITS if heights[suit] != then[suit]]
            card = self._seats.suits[suit][min(heights[suit], then[suit])]
            self._move(card, FOUNDATION if then > heights else TABLEAU, before.out)
        draws = (DRAW,) * (after.stage - before.stage)
        for place, _, moves in outlook(self._model.variant, before.turn).stops:
            if before.talon[place] == after.card:
                draws = moves
        self._play(draws)
        self._move(after.card, way.target, before.out, into_space=not after.out >> after.card & 1)

    def _move(self, card: Card, kind: str, out: int, *, into_space: bool = False) -> None:
        """Moves a card to a kind of pile, after the fewest changes of seat by cards that are out."""
        ways: dict[Position, tuple[Move, ...]] = {self.position: ()}
        waiting = deque(ways)
        while waiting and len(ways) < _SHUFFLES:
            position = waiting.popleft()
            transfers = [move for move in position.moves() if move.verb == "transfer"]
            # Seats come before spaces, which any card might want.
            for move in sorted(transfers, key=lambda move: not position[move.target]):
                head, way = position[move.source][-move.cards], (*ways[position], move)
                if head == card and move.target[0] == kind and not (into_space and position[move.target]):
                    return self._play(way)
                reseats = move.source[0] == move.target[0] == TABLEAU and out >> head & 1
                if reseats and (after := position.play(move)) not in ways:
                    ways[after] = way
                    waiting.append(after)
        raise _Unplayable

    def _play(self, moves: tuple[Move, ...]) -> None:
        for move in moves:
            self.position = self.position.play(move)
        self.line += moves
