"""The engine's moves for a path through the model, with the reshuffling that the model leaves out."""

from collections.abc import Iterator
from itertools import islice, pairwise

from patience.engine.cards import Card
from patience.engine.moves import DRAW, Move
from patience.engine.position import Position
from patience.engine.zones import FOUNDATION, TABLEAU
from patience.search.uninformed import breadth_first
from patience.search.work import Work

from .feeds import draws_from
from .model import Model, Node, Step
from .routes import route
from .seats import SUITS

_STEPS_A_PAUSE = 6
_SHUFFLES = 200
"""Positions to try for one card's move. It seldom takes more than two moves to make room."""


class _Unplayable(Exception):
    """The model is easier than the game, and this step is one of the few that only it allows."""


class Replay:
    def __init__(self, model: Model, position: Position) -> None:
        self._model, self._seats = model, model.seats
        self.position = position
        self.line: list[Move] = []

    def follow(self, end: Node) -> Work[Step | None]:
        """Plays as far as a node, pausing often. Returns the first step that the game refuses."""
        path = []
        while end.parent:
            path.append((end.parent, end))
            end = end.parent
        for count, (before, after) in enumerate(reversed(path), 1):
            try:
                self._step(before, after)
            except _Unplayable:
                return before.out, after.card
            if not count % _STEPS_A_PAUSE:
                yield
        return None

    def _step(self, before: Node, after: Node) -> None:
        if not (way := route(self._seats, self._seats.heights(self.position), before, after)):
            raise _Unplayable
        for heights, then in pairwise(way.heights):
            (suit,) = [suit for suit in SUITS if heights[suit] != then[suit]]
            card = self._seats.suits[suit][min(heights[suit], then[suit])]
            self._move(card, FOUNDATION if then > heights else TABLEAU, before.out)
        draws = (DRAW,) * (after.deals - before.deals)
        for place, _, moves in draws_from(self._model.variant, before.turn).stops:
            if before.talon[place] == after.card:
                draws = moves
        self._play(draws)
        self._move(after.card, way.target, before.out, into_space=not after.out >> after.card & 1)

    def _move(self, card: Card, kind: str, out: int, *, into_space: bool = False) -> None:
        """Moves a card to a kind of pile, after the fewest changes of seat by cards that are out."""

        def reseatings(position: Position) -> Iterator[tuple[Move, Position]]:
            for move, head in _transfers(position):
                if move.source[0] == move.target[0] == TABLEAU and out >> head & 1:
                    yield move, position.play(move)

        for position, way in islice(breadth_first(self.position, reseatings), _SHUFFLES):
            for move, head in _transfers(position):
                if head == card and move.target[0] == kind and not (into_space and position[move.target]):
                    return self._play((*way, move))
        raise _Unplayable

    def _play(self, moves: tuple[Move, ...]) -> None:
        for move in moves:
            self.position = self.position.play(move)
        self.line += moves


def _transfers(position: Position) -> list[tuple[Move, Card]]:
    """Each with the lowest card that it moves. Seats come before spaces, which any card might want."""
    moves = [move for move in position.moves() if move.verb == "transfer"]
    moves.sort(key=lambda move: not position[move.target])
    return [(move, position[move.source][-move.cards]) for move in moves]
