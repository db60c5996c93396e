"""Tells the fast search how promising each step is, and which stage of the game it leads to."""

from math import isqrt
from typing import TypeAlias

from patience.engine.actions import Draw
from patience.engine.cards import ALL_UP, Pile
from patience.engine.relations import ANYTHING
from patience.engine.routes import run_length
from patience.engine.zones import STOCK

from .board import DRAWING, FOLD, Board, BoardMove, BoardState
from .evaluation import Costs
from .homes import Homes
from .memo import Memo
from .urgency import Urgency
from .weights import SCALE, Weights

Rated: TypeAlias = tuple[int, int, BoardMove]
"""A step, after an estimate of the score and the stage that it leads to."""

_BLUR = 4
"""Urgency is worked out afresh once in this many cards of the stock."""
_MOST_PLACINGS = 6
"""How many steps are kept where any card goes on any pile."""


class Guide:
    def __init__(self, board: Board, weights: Weights, base: int | None, seed: int) -> None:
        variant = board.variant
        self._board, self._weights = board, weights
        self._costs, self._urgency = Costs(variant, weights, base, seed), Urgency(variant, weights)
        self._dues: dict[tuple[bytes, Pile], bytes] = {}
        self._staged = STOCK in variant.index and not (variant.redeal and variant.redeal.limit is None)
        self._pass = len(variant.pack.cards) // 2 if self._staged else 1
        self._draws_one = variant.actions.get("draw") == Draw(1)
        self._toll, self._cramped = round(weights.move * SCALE), round(weights.cramped * SCALE)
        self._unbuild = round(weights.unbuild * SCALE)
        self._sides = range(board.foundations.start)
        self._settled = slice(0, board.cells.start if board.cells.stop else board.foundations.start)
        build = variant.tableau_zone.build
        self._placing = build == ANYTHING
        self._stubs: Memo[Pile, int] = Memo(
            lambda pile: len(pile) - (run_length(build, pile) if build else 0)
        )
        self._visits: dict[object, int] = {}

    def rate(
        self, state: BoardState, homes: Homes, steps: list[BoardMove], depth: int
    ) -> tuple[int, list[Rated]]:
        """The state's own score, and its steps. An estimate looks only at the piles that a step touches."""
        board, burial, shape = self._board, self._costs.burial, self._costs.shape
        first, tableau, due = board.tableau.start, state[board.tableau], self._due(state, homes)
        piled, shaped = burial[first], shape[first]
        costs = [burial[pile][state[pile].translate(due)] + shape[pile][state[pile]] for pile in self._sides]
        costs += [0] * len(homes.piles)
        costs += [piled[pile.translate(due)] + shaped[pile] for pile in tableau]
        here, total = self._stage(len(state[0]), len(state[-1]), homes), sum(costs)
        staleness, rut = self._staleness(state, homes, (here, total))
        spaces = tableau.count(b"")
        cramped, last_space = self._cramped * (spaces == 0), self._cramped * (spaces == 1)
        score = total + cramped + depth * self._toll
        start = score + staleness + self._toll
        rated, lifted, bare = [], -1, 0
        for step in steps:
            source, target, cards = step
            stage = here
            if source >= first:
                grown, rest = state[target] + state[source][-cards:], state[source][:-cards]
                estimate = start - costs[source]
                if target >= first:
                    estimate += rut
                    if len(rest) > self._stubs[state[source]] and rest[-1] not in homes.wanted:
                        estimate += self._unbuild
                estimate += piled[rest.translate(due)] + shaped[rest] if rest else -cramped
            elif source >= 0:
                if source != lifted:
                    lifted, rest = source, state[source][:-1]
                    bare = start - costs[source] + burial[source][rest.translate(due)] + shape[source][rest]
                grown, estimate = state[target] + state[source][-1:], bare
                stage += self._staged and source == 0
            elif source == FOLD:
                card, rest, waste, left, draws = board.talons[state[0], state[1], state[-1]].stops[cards]
                grown = state[target] + bytes((card,))
                estimate = start - costs[0] - costs[1] + burial[0][rest] + len(draws) * self._toll // 2
                estimate += burial[1][waste.translate(due)] + shape[1][waste]
                stage = self._stage(len(rest), len(left), homes)
            else:
                change, stage = self._action(state, step, homes, costs, due)
                rated.append((start + rut + change, stage, step))
                continue
            if target >= first:
                estimate += piled[grown.translate(due)] + shaped[grown]
                estimate += -costs[target] if state[target] else last_space
            elif target < board.foundations.start:
                estimate += burial[target][grown]
            rated.append((estimate, stage, step))
        return score, sorted(rated)[:_MOST_PLACINGS] if self._placing else rated

    def _due(self, state: BoardState, homes: Homes) -> bytes:
        stock = state[0]
        to_come = stock[: len(stock) - len(stock) % _BLUR] if self._staged else b""
        if not (due := self._dues.get((homes.key, to_come))):
            due = self._dues[homes.key, to_come] = self._urgency.table(homes, to_come)
        return due

    def _action(
        self, state: BoardState, step: BoardMove, homes: Homes, costs: list[int], due: bytes
    ) -> tuple[int, int]:
        """How a draw, a deal or the like changes the score, and the stage that it leads to."""
        burial, shape, tableau = self._costs.burial, self._costs.shape, self._board.tableau
        if step[1] == DRAWING and self._draws_one:
            stock, waste = state[0][:-1], state[1] + state[0][-1:].translate(ALL_UP)
            change = burial[0][stock] + burial[1][waste.translate(due)] + shape[1][waste]
            return change - costs[0] - costs[1], self._stage(len(stock), len(state[-1]), homes)
        after = self._board.after(state, step)
        change = self._cramped * ((b"" in state[tableau]) - (b"" in after[tableau]))
        for pile, cost in enumerate(costs):
            if (cards := after[pile]) is not state[pile]:
                change += burial[pile][cards.translate(due)] + shape[pile][cards] - cost
        return change, self._stage(len(after[0]), len(after[-1]), homes)

    def _stage(self, stock: int, redeals: int, homes: Homes) -> int:
        """The stages count up to 0, which is the last."""
        to_come = int((self._board.variant.goal - homes.count) * self._weights.band)
        return -to_come - stock * self._staged - redeals * self._pass

    def _staleness(self, state: BoardState, homes: Homes, echo: tuple[int, int]) -> tuple[int, int]:
        """What it costs to be much like states already tried: for every step, and for a mere rearrangement.

        Without this the search tries every ordering of a few harmless moves before it risks a real one.
        """
        visits, weights = self._visits, self._weights
        rut = (homes.key, state[self._settled], state[-1])
        groove = (rut, bytes(map(self._stubs.__getitem__, state[self._board.tableau])))
        ruts = visits[rut] = visits.get(rut, 0) + 1
        grooves = visits[groove] = visits.get(groove, 0) + 1
        echoes = visits[echo] = visits.get(echo, -1) + 1
        every = (isqrt(grooves * SCALE**2) - SCALE) * weights.groove + echoes * SCALE * weights.echo
        return int(every), int((isqrt(ruts * SCALE**2) - SCALE) * weights.rut)
