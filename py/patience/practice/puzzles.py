"""The puzzles that ship with the app. `patience puzzles` mines them, and writes `puzzles.txt`."""

from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from patience.deals.proved import Proved
from patience.engine.game import Game
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.games import GAMES, deal

PUZZLES = Path(__file__).with_name("puzzles.txt")


class Puzzle(NamedTuple):
    """Find the way to win, with every card shown."""

    rating: int
    turn: int
    """How many moves of ordinary play lead to its position."""
    win: Proved
    """Its deal, with those moves and then the solution."""

    @property
    def game(self) -> Game:
        return self.win.variant.game

    @property
    def number(self) -> int:
        """That of its deal, which no other puzzle of the game has."""
        return self.win.number

    @property
    def position(self) -> Position:
        return reduce(Position.play, self.win.line()[: self.turn], self.win.opening)

    @property
    def solution(self) -> list[Move]:
        return self.win.line()[self.turn :]


def puzzles(game: str | Game) -> list[Puzzle]:
    """A game's puzzles, the easiest first. Raises ValueError for an unknown game."""
    wanted = deal(game, 1).variant.game
    return [puzzle for puzzle in all_puzzles() if puzzle.game is wanted]


@cache
def all_puzzles() -> list[Puzzle]:
    return read_puzzles(PUZZLES.read_text(encoding="ascii"))


def read_puzzles(text: str) -> list[Puzzle]:
    rows = (line.split(" ", 3) for line in text.splitlines())
    return [
        Puzzle(int(rating), int(turn), Proved.read(GAMES[game].variant(), win))
        for game, rating, turn, win in rows
    ]


def puzzles_text(found: Iterable[Puzzle]) -> str:
    ordered = sorted(found, key=lambda each: (list(GAMES).index(each.game.id), each.rating, each.number))
    return "".join(f"{each.game.id} {each.rating} {each.turn} {each.win}\n" for each in ordered)
