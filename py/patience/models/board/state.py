"""Positions as a search sees them: plain tuples, moved by the engine's tables and rule objects."""

from functools import partial
from typing import TypeAlias

from patience.engine.cards import ALL_UP, FACE_DOWN, Pile
from patience.engine.moves import DRAW, REDEAL, Move, pair, transfer
from patience.engine.position import Position
from patience.engine.reflexes import settle
from patience.engine.shuttle import Shuttle
from patience.engine.variant import Variant
from patience.engine.zones import CELL, STOCK, WASTE
from patience.models.safety import may_leave
from patience.search.memo import Memo

from .burial import Burial
from .homes import Homes
from .pruning import Pruning, deals_onto_tableau
from .talon import Talon, TalonState, explore

BoardState: TypeAlias = tuple[Pile, ...]
"""A position's piles, then one more with a byte for each redeal left. The stock and waste come first."""

BoardMove: TypeAlias = tuple[int, int, int]
"""A source, a target and a number of cards; or `(FOLD, target, stop)`; or `(ACT, verb, place)`."""

FOLD, ACT = -1, -2
DRAWING, REDEALING, PAIRING = range(3)
DRAW_STEP = (ACT, DRAWING, 0)

_BETWEEN = b"\xff"
_RANKS_ONLY = bytes(card & ~3 for card in range(256))


def state_of(position: Position) -> BoardState:
    return (*position.piles, b"\0" * (position.redeals or 0))


def action_of(step: BoardMove) -> Move:
    return (DRAW, REDEAL)[step[1]] if step[1] != PAIRING else pair(step[2])


def span(piles: tuple[int, ...]) -> slice:
    return slice(piles[0], piles[-1] + 1) if piles else slice(0, 0)


class Board:
    def __init__(self, variant: Variant, pruning: Pruning, opening_base: int | None = None) -> None:
        self.variant, self.pruning = variant, pruning
        self.foundations, self.tableau = span(variant.foundations), span(variant.tableau)
        self.cells = span(variant.piles_of(CELL))
        self._others = slice(0, (variant.piles_of(CELL) or variant.foundations)[0])
        self._dealt_onto = deals_onto_tableau(variant)
        self._burial = Burial(variant) if pruning.burial else None
        self._settles = bool(variant.reflexes)
        self._stock = variant.index.get(STOCK)
        self._turns_up = frozenset(variant.free_piles)
        self.homes: Memo[BoardState, Homes] = Memo(partial(Homes, variant, opening_base=opening_base), 4_000)
        self.talons: Memo[TalonState, Talon] = Memo(
            partial(explore, variant), 1_200 // variant.pack.copies**3
        )
        draw = variant.actions.get("draw")
        endless = variant.redeal is not None and variant.redeal.limit is None
        self._endless = pruning.folded_draws and endless
        self._every_card_in_reach = self._endless and getattr(draw, "cards", 0) == 1
        assert not pruning.folded_draws or variant.names[:2] == (STOCK, WASTE)

    def start(self, position: Position) -> BoardState:
        """Where suits do not matter, a search sees every card as a club."""
        state = state_of(position)
        return tuple([pile.translate(_RANKS_ONLY) for pile in state]) if self.pruning.like_suits else state

    def piles_alike(self, state: BoardState) -> bool:
        return self.pruning.like_piles and not (self._dealt_onto and state[0])

    def key(self, state: BoardState, homes: Homes) -> bytes:
        """Equal for two states only if each can be won exactly when the other can."""
        tableau = state[self.tableau]
        others = (
            self.talons[state[0], state[1], b""].key + state[2 : self._others.stop]
            if self._endless
            else state[self._others]
        )
        return _BETWEEN.join(
            (
                *others,
                *sorted(state[self.cells]),
                *(sorted(tableau) if self.piles_alike(state) else tableau),
                state[-1],
                homes.key,
            )
        )

    def is_buried(self, state: BoardState, step: BoardMove | None) -> bool:
        """Whether the state is seen to be lost. Only the start, or a deal, is worth the test's time."""
        return self._burial is not None and (not step or step[0] == ACT) and self._burial.is_lost(state)

    def after(self, state: BoardState, step: BoardMove) -> BoardState:
        source, target, count = step
        piles = list(state)
        if source >= 0:
            pile = piles[source]
            piles[target] += pile[-count:]
            rest = pile[:-count]
            if rest and rest[-1] >= FACE_DOWN and source in self._turns_up:
                rest = rest[:-1] + rest[-1:].translate(ALL_UP)
            piles[source] = rest
            if self._settles and (not rest or source == self._stock):
                settle(self.variant, piles)
        elif source == FOLD:
            card, piles[0], piles[1], piles[-1], _ = self.talons[state[0], state[1], state[-1]].stops[count]
            piles[target] += bytes((card,))
        else:
            move = action_of(step)
            self.variant.actions[move.verb].apply(self.variant, piles, move)
            if target == REDEALING:
                piles[-1] = piles[-1][1:]
            settle(self.variant, piles)
        return tuple(piles)

    def safe_step(self, state: BoardState, homes: Homes) -> BoardMove | None:
        """A foundation move that loses nothing, if there is one. The caller rules out a pending fill."""
        wanted = homes.wanted
        for source in self.variant.free_piles:
            pile = state[source]
            if (
                pile
                and (card := pile[-1]) in wanted
                and card in homes.safe
                and may_leave(self.variant, state, source)
            ):
                return source, homes.safe[card], 1
        if self._every_card_in_reach:
            for index, stop in enumerate(self.talons[state[0], state[1], b""].stops):
                if stop.card in wanted and stop.card in homes.safe:
                    return FOLD, homes.safe[stop.card], index
        return None

    def to_moves(self, position: Position, steps: list[BoardMove]) -> list[Move]:
        """The engine's moves for some steps. Each is played, so an illegal one raises IllegalMove."""
        names, line = self.variant.names, []
        for step in steps:
            source, target, count = step
            if source == ACT:
                moves = [action_of(step)]
            elif source == FOLD:
                state = state_of(position)
                stop = self.talons[state[0], state[1], state[-1]].stops[count]
                moves = [*stop.moves, transfer(WASTE, names[target])]
            else:
                moves = [transfer(names[source], names[target], count)]
                if count > 1 and position.refusal(moves[0]):
                    moves = list(Shuttle(position, names[source], names[target]).plan(count) or moves)
            for move in moves:
                position = position.play(move)
            line += moves
        return line
