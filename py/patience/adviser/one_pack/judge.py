"""Prices positions by their traits, remembering the parts that a move leaves alone."""

from collections.abc import Sequence
from operator import mul

from patience.engine.cards import Pile
from patience.engine.zones import RESERVE, WASTE
from patience.solver.board import Board, BoardState, span
from patience.solver.memo import Memo
from patience.solver.talon import TalonState

from .survey import Cards, PileSets, Survey, TalonSets
from .traits import TRAITS, PileTraits, TableTraits, TalonTraits
from .weights import Weights

_REMEMBERED = 4_000
_PILE, _TALON, _TABLE = (TRAITS.index(kind._fields[0]) for kind in (PileTraits, TalonTraits, TableTraits))


class Judge:
    def __init__(self, board: Board, weights: Weights, base: int | None) -> None:
        variant = board.variant
        self._board, self._survey, self._weights = board, Survey(board, base), weights
        self._reserves = span(variant.piles_of(RESERVE))
        self._has_waste = WASTE in variant.index
        self.endless = self._survey.endless
        self._table_now, self._table_later = weights.now[_TABLE:], weights.later[_TABLE:]
        self._piles = Memo(self._price_pile, _REMEMBERED)
        self._talons = Memo(self._price_talon, _REMEMBERED)
        self._tops = Memo(self._survey.reserve, _REMEMBERED)
        self._homes = Memo(self._survey.homes, _REMEMBERED)

    def key(self, state: BoardState) -> bytes:
        """Equal for states that differ only in the order of their piles, or by draws that cost nothing."""
        talon = self._survey.circuit(state[0], state[1]) if self.endless else state[:2]
        piles = *talon, *state[self._reserves], *sorted(state[self._board.tableau]), state[-1]
        return b"\xff".join(piles)

    def costs(self, state: BoardState, unseen: Cards, *, committing: bool) -> tuple[int, int]:
        """What a state costs now and later. The first is worked out only for a line still `committing`."""
        now, later, talon = self._talons[self._talon_of(state)]
        sets = []
        for pile in state[self._board.tableau]:
            pile_now, pile_later, pile_sets = self._piles[pile]
            now += pile_now
            later += pile_later
            sets.append(pile_sets)
        traits = self._table(state, sets, talon, unseen)
        now = now + sum(map(mul, traits, self._table_now)) if committing else 0
        return now, later + sum(map(mul, traits, self._table_later))

    def traits(self, state: BoardState, unseen: Cards) -> list[int]:
        """Every trait but the steps, in the order of the weights."""
        piles, sets = zip(*map(self._survey.pile, state[self._board.tableau]), strict=True)
        talon, talon_sets = self._survey.talon(self._talon_of(state))
        return [*map(sum, zip(*piles, strict=True)), *talon, *self._table(state, [*sets], talon_sets, unseen)]

    def _table(self, state: BoardState, sets: list[PileSets], talon: TalonSets, unseen: Cards) -> TableTraits:
        board, reserve = self._board, 0
        for pile in state[self._reserves]:
            reserve += len(pile)
            sets.append(self._tops[pile[-1:]])
        homes = self._homes[state[board.foundations]]
        return self._survey.table(sets, talon, homes, unseen, reserve, b"" in state[board.tableau])

    def _talon_of(self, state: BoardState) -> TalonState:
        return (state[0], state[1], state[-1]) if self._has_waste else (b"", b"", b"")

    def _price_pile(self, pile: Pile) -> tuple[int, int, PileSets]:
        traits, sets = self._survey.pile(pile)
        return *self._priced(traits, _PILE), sets

    def _price_talon(self, state: TalonState) -> tuple[int, int, TalonSets]:
        traits, sets = self._survey.talon(state)
        return *self._priced(traits, _TALON), sets

    def _priced(self, traits: Sequence[int], first: int) -> tuple[int, int]:
        _, now, later = self._weights
        return sum(map(mul, traits, now[first:])), sum(map(mul, traits, later[first:]))
