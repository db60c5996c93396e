"""A deal that can be won, with its grade and the line that wins it, and its one-line text."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_letters, digits
from typing import NamedTuple

from patience.engine.moves import DRAW, REDEAL, Move, pair, pair_from, transfer
from patience.engine.position import Position
from patience.engine.variant import Variant

from .grades import GRADES, Grade

_SYMBOLS = f"{ascii_letters}@$%&"
_DRAW, _REDEAL, _PAIR, _FREE_PAIR = ".", "!", "=", "+"
_LEVELS = (None, *GRADES)


class Proved(NamedTuple):
    variant: Variant
    number: int
    level: int
    """1 to 3 for the grades. Any other number leaves the deal ungraded."""
    packed: str
    """Empty for a deal from the bank, until the worker has won it again."""

    def __str__(self) -> str:
        return f"{self.number} {self.level} {self.packed}"

    @classmethod
    def read(cls, variant: Variant, text: str) -> Proved:
        number, level, packed = text.split(" ")
        return cls(variant, int(number), int(level), packed)

    @classmethod
    def of(cls, variant: Variant, number: int, grade: Grade | None, line: Sequence[Move] = ()) -> Proved:
        return cls(variant, number, _LEVELS.index(grade), _pack(variant, line))

    @property
    def grade(self) -> Grade | None:
        return _LEVELS[self.level] if 0 <= self.level < len(_LEVELS) else None

    @property
    def opening(self) -> Position:
        return self.variant.deal(self.number)

    def line(self) -> list[Move]:
        """Raises ValueError if the text is garbled."""
        names, moves, cards = self.variant.names, [], 0
        symbols = iter(self.packed)
        try:
            for symbol in symbols:
                if symbol in digits:
                    cards = cards * 10 + int(symbol)
                elif symbol in (_DRAW, _REDEAL):
                    moves.append(DRAW if symbol == _DRAW else REDEAL)
                elif symbol == _FREE_PAIR:
                    moves.append(pair_from(*[names[_SYMBOLS.index(next(symbols))] for _ in range(2)]))
                else:
                    source = None if symbol == _PAIR else names[_SYMBOLS.index(symbol)]
                    second = _SYMBOLS.index(next(symbols))
                    moves.append(transfer(source, names[second], cards or 1) if source else pair(second))
                    cards = 0
        except (IndexError, StopIteration):
            raise ValueError("the line is garbled") from None
        return moves


def _pack(variant: Variant, moves: Sequence[Move]) -> str:
    """A letter for each of a move's two piles, after the number of cards if that is not one."""

    def symbols(move: Move) -> str:
        if move.source:
            piles = _SYMBOLS[variant.index[move.source]] + _SYMBOLS[variant.index[move.target]]
            return f"{_FREE_PAIR if move.verb == 'pair' else move.cards if move.cards > 1 else ''}{piles}"
        return {"draw": _DRAW, "redeal": _REDEAL}.get(move.verb) or _PAIR + _SYMBOLS[move.place]

    return "".join(map(symbols, moves))
