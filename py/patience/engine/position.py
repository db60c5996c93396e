"""A position, and the moves that lead on from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from patience.language import msg

from .cards import Pile, card_text, rank_of
from .errors import IllegalMove
from .moves import Move, read_move
from .reflexes import ForcedFill, settle
from .transfers import apply_transfer, legal_transfers, refuse_transfer

if TYPE_CHECKING:
    from .variant import Variant

_WON = msg("The game is already won.")
_ABSENT = {
    "draw": msg("{game} has no draw."),
    "redeal": msg("{game} has no redeal."),
    "pair": msg("{game} has no pairs to discard."),
}
_OPTED_OUT = {
    "draw": msg("{game} has no draw with these options."),
    "redeal": msg("{game} has no redeal with these options."),
    "pair": msg("{game} has no pairs to discard with these options."),
}


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Immutable and hashable. `str` gives its notation, and `position["t3"]` a pile, bottom card first."""

    variant: Variant
    piles: tuple[Pile, ...]
    redeals: int | None = None
    """The redeals left, or None where they are not counted."""

    def __getitem__(self, name: str) -> Pile:
        return self.piles[self.variant.index[name]]

    def __str__(self) -> str:
        lines = [f"game: {self.variant}"]
        if self.redeals is not None:
            lines.append(f"redeals: {self.redeals}")
        lines += map(_pile_line, self.variant.names, self.piles)
        return "\n".join(lines)

    def __repr__(self) -> str:
        variant = self.variant
        return f"<Position {variant}, {self.progress} of {variant.goal} cards {variant.aim.achieved}>"

    @property
    def score(self) -> int:
        """The number of cards on the foundations."""
        return sum(len(self.piles[pile]) for pile in self.variant.foundations)

    @property
    def progress(self) -> int:
        """How many cards count towards the goal."""
        return self.variant.aim.progress(self.variant, self.piles)

    @property
    def won(self) -> bool:
        return self.progress >= self.variant.goal

    @property
    def base(self) -> int | None:
        """The rank that the foundations start from, where a first card sets it and has done so."""
        if self.variant.has_base:
            for pile in self.variant.foundations:
                if self.piles[pile]:
                    return rank_of(self.piles[pile][0])
        return None

    @property
    def may_reshuffle(self) -> bool:
        """Whether a redeal is left that would bring an order of the cards that nobody can foresee."""
        return bool(self.variant.reshuffle and self.redeals)

    def obligations(self) -> list[Move]:
        """The moves of which one must come next, if the rules leave no other."""
        fill = self.variant.fill
        return fill.obligations(self.variant, self.piles) if isinstance(fill, ForcedFill) else []

    def moves(self) -> list[Move]:
        """Every legal move. A game that is won has none."""
        return [] if self.won else self.obligations() or [*legal_transfers(self), *self._legal_actions()]

    @property
    def stuck(self) -> bool:
        """Whether the game is not won and has no legal move."""
        if self.won or self.obligations():
            return False
        return not (any(self._legal_actions()) or any(legal_transfers(self)))

    def _legal_actions(self) -> Iterator[Move]:
        for action in self.variant.actions.values():
            yield from (move for move in action.candidates(self) if not action.refusal(self, move))

    def refusal(self, move: Move) -> str | None:
        """The rule that a move would break, or None if it is legal."""
        variant = self.variant
        if self.won:
            return _WON
        if isinstance(variant.fill, ForcedFill) and (due := self.obligations()):
            return None if move in due else variant.fill.demand
        if move.verb == "transfer":
            return refuse_transfer(self, move)
        if action := variant.actions.get(move.verb):
            return action.refusal(self, move)
        optional = any(move.verb in other.actions for other in variant.game.variants())
        return (_OPTED_OUT if optional else _ABSENT)[move.verb].fill(game=variant.game.name)

    def play(self, move: Move | str) -> Position:
        """The position after a move and whatever follows from it by itself."""
        if not isinstance(move, Move):
            move = read_move(str(move))
        if refusal := self.refusal(move):
            raise IllegalMove(refusal)
        variant, piles, redeals = self.variant, list(self.piles), self.redeals
        if move.verb == "transfer":
            apply_transfer(variant, piles, move)
        else:
            variant.actions[move.verb].apply(variant, piles, move)
        if move.verb == "redeal" and redeals:
            redeals -= 1
        settle(variant, piles)
        return Position(variant, tuple(piles), redeals)


# Most piles outlast a move, and a game is saved as text after each one.
@lru_cache(maxsize=256)
def _pile_line(name: str, pile: Pile) -> str:
    return " ".join([f"{name}:", *map(card_text, pile)])
