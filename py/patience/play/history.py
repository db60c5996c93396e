"""The line of play from an opening position, with a cursor for undo and redo."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from patience.engine.cards import Card
from patience.engine.moves import Move, read_move
from patience.engine.position import Position
from patience.engine.scoring import Score
from patience.engine.zones import FOUNDATION


class Played(NamedTuple):
    """A game as its opening and its moves."""

    opening: Position
    moves: tuple[Move, ...]

    def path(self) -> list[Position]:
        """Every position, from the opening on. Raises IllegalMove."""
        return list(accumulate(self.moves, Position.play, initial=self.opening))

    def until(self, turn: int) -> Played:
        return Played(self.opening, self.moves[:turn])


class Turn(NamedTuple):
    """What one undo takes back: the player's move, with any that were made for them."""

    position: Position
    moves: tuple[Move, ...] = ()
    text: str = ""
    """The moves in notation, kept so that saving a long game costs no more than a short one."""
    total: int = 0
    """The number of moves since the opening."""
    taken_back: frozenset[Card] = frozenset()
    """Cards that the player has taken off a foundation and not returned."""
    scores: tuple[Score, ...] = ()
    """One for each of the game's ways of scoring."""

    @classmethod
    def opening(cls, position: Position) -> Turn:
        scorings = position.variant.game.scorings
        return cls(position, scores=tuple(scoring.at_start(position) for scoring in scorings))

    def then(self, moves: Sequence[Move]) -> Turn:
        """The next turn. Raises IllegalMove."""
        position, taken_back, scores = self.position, self.taken_back, self.scores
        scorings = position.variant.game.scorings
        for move in moves:
            before, position = position, position.play(move)
            scores = tuple(
                scoring.after(score, before, move, position)
                for scoring, score in zip(scorings, scores, strict=True)
            )
            if move.target.startswith(FOUNDATION):
                taken_back -= {before[move.source][-1]}
            elif move.source.startswith(FOUNDATION):
                taken_back |= {before[move.source][-1]}
        return Turn(
            position, tuple(moves), " ".join(map(str, moves)), self.total + len(moves), taken_back, scores
        )


@dataclass(frozen=True)
class History:
    turns: tuple[Turn, ...]
    """The first stands for the opening and has no moves."""
    cursor: int = 0
    log: str = ""
    """Every turn's text, with commas between."""

    @classmethod
    def starting(cls, opening: Position) -> History:
        return cls((Turn.opening(opening),))

    @classmethod
    def replayed(cls, opening: Position, turns: Iterable[Sequence[Move]]) -> History:
        played = [Turn.opening(opening)]
        for moves in turns:
            played.append(played[-1].then(moves))
        return cls(tuple(played), len(played) - 1, ",".join(turn.text for turn in played[1:]))

    @classmethod
    def from_log(cls, opening: Position, log: str) -> History:
        turns = log.split(",") if log else []
        return cls.replayed(opening, ([read_move(word) for word in text.split(" ")] for text in turns))

    @property
    def opening(self) -> Position:
        return self.turns[0].position

    @property
    def now(self) -> Turn:
        return self.turns[self.cursor]

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def moves(self) -> list[Move]:
        """Those that lead from the opening to the cursor."""
        return [move for turn in self.turns[: self.cursor + 1] for move in turn.moves]

    @property
    def played(self) -> Played:
        """The whole line, with whatever could be redone."""
        return Played(self.opening, tuple(move for turn in self.turns for move in turn.moves))

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns) - 1

    def play(self, moves: Sequence[Move]) -> History:
        """Plays the moves as one turn, in place of anything that could have been redone."""
        turn = self.now.then(moves)
        kept, undone = self.turns[: self.cursor + 1], self.turns[self.cursor + 1 :]
        log = self.log[: len(self.log) - sum(len(old.text) + 1 for old in undone)]
        return History((*kept, turn), self.cursor + 1, f"{log},{turn.text}" if self.cursor else turn.text)

    def seek(self, cursor: int) -> History:
        return replace(self, cursor=max(0, min(cursor, len(self.turns) - 1)))
