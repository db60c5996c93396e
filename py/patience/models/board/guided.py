"""The board with a heuristic, and with shortcuts that may miss a win. It can only find one."""

from math import isqrt
from operator import itemgetter

from patience.engine.actions import Draw
from patience.engine.cards import ALL_UP, Pile
from patience.engine.position import Position
from patience.engine.relations import ANYTHING
from patience.engine.routes import run_length
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.search.memo import Memo
from patience.search.problem import Child, Path

from .costs import Costs
from .due import DueTimes
from .homes import Homes
from .model import BoardModel, Node
from .pruning import runs_swap_seats, sound_pruning
from .state import DRAW_STEP, FOLD, Board, BoardMove, BoardState
from .steps import Stepper
from .weights import Weights

_BLUR = 4
"""Due times are worked out afresh once in this many cards of the stock."""
_MOST_PLACINGS = 6
"""How many steps are kept where any card goes on any pile."""


def hasty_stepper(variant: Variant, base: int | None, *, blind: bool = False) -> Stepper:
    """Never splits a run for nothing, and carries one through spare room in a single step."""
    sound = sound_pruning(variant)
    # Folding a two-pack stock would give each position dozens of steps, nearly all of them rash.
    folded = sound.folded_draws and variant.pack.copies == 1 and not blind
    pruning = sound._replace(whole_runs=runs_swap_seats(variant), folded_draws=folded)
    return Stepper(Board(variant, pruning, base), shuttles=True)


class Guided(BoardModel):
    """A stage is how much of the stock is left, so that positions which have spent it crowd out no others."""

    def __init__(
        self, position: Position, stepper: Stepper, weights: Weights, *, eager: bool = True, seed: int = 0
    ) -> None:
        """An eager model plays to a foundation whenever it can. Any seed but 0 adds noise to the costs."""
        super().__init__(position, stepper)
        board, variant, build = self._board, position.variant, position.variant.tableau_zone.build
        self._weights, self._eager = weights, eager
        self._costs = Costs(variant, weights, board.homes[self.start[0][board.foundations]].base, seed)
        self._due_times, self._dues = DueTimes(variant, weights), dict[tuple[bytes, Pile], bytes]()
        self._staged = STOCK in variant.index and not (variant.redeal and variant.redeal.limit is None)
        self._pass = len(variant.pack.cards) // 2 if self._staged else 1
        self._draws_one, self._placing = variant.actions.get("draw") == Draw(1), build == ANYTHING
        self._sides = range(board.foundations.start)
        self._settled = slice(0, board.cells.start if board.cells.stop else board.foundations.start)
        self._stubs: Memo[Pile, int] = Memo(
            lambda pile: len(pile) - (run_length(build, pile) if build else 0)
        )
        """How many of a pile's cards lie beneath its top run."""
        self._visits: dict[object, int] = {}

    def opening_cost(self) -> int:
        state = self.start[0]
        due = self._due(state, self._board.homes[state[self._board.foundations]])
        return sum(self._costs.of(pile, state[pile], due) for pile in self._board.variant.tableau)

    def expand(self, node: Node) -> list[Child[Node]]:
        """An estimate looks only at the piles that a step touches, and keeps the parent's due times."""
        board, weights, (state, path, depth, _) = self._board, self._weights, node
        homes, by_due, by_card = (
            board.homes[state[board.foundations]],
            self._costs.by_due,
            self._costs.by_card,
        )
        first, tableau, due = board.tableau.start, state[board.tableau], self._due(state, homes)
        timed, laid = by_due[first], by_card[first]
        costs = [
            by_due[pile][state[pile].translate(due)] + by_card[pile][state[pile]] for pile in self._sides
        ]
        costs += [0] * len(homes.piles)
        costs += [timed[pile.translate(due)] + laid[pile] for pile in tableau]
        here, total, spaces = self._stage(state[0], state[-1], homes), sum(costs), tableau.count(b"")
        staleness, rearranging = self._staleness(state, homes, (here, total))
        cramped, last_space = weights.cramped * (spaces == 0), weights.cramped * (spaces == 1)
        start = total + cramped + staleness + depth * weights.move
        children: list[Child[Node]] = []
        for step in self._stepper.fills(state) or self._steps(state, homes, path):
            source, target, cards = step
            stage = here
            if source >= first:
                grown, rest = state[target] + state[source][-cards:], state[source][:-cards]
                estimate = (
                    start - costs[source] + (timed[rest.translate(due)] + laid[rest] if rest else -cramped)
                )
                if target >= first:
                    estimate += rearranging
                    if len(rest) > self._stubs[state[source]] and rest[-1] not in homes.wanted:
                        estimate += weights.unbuild
            elif source >= 0:
                grown, rest = state[target] + state[source][-1:], state[source][:-1]
                estimate = start - costs[source] + by_due[source][rest.translate(due)] + by_card[source][rest]
                stage += self._staged and source == 0
            elif source == FOLD:
                card, rest, waste, left, _ = board.talons[state[0], state[1], state[-1]].stops[cards]
                grown, stage = state[target] + bytes((card,)), self._stage(rest, left, homes)
                estimate = start + self._talon_cost(rest, waste, due) - costs[0] - costs[1]
            else:
                change, stage = self._action(state, step, homes, costs, due)
                children.append((stage, start + rearranging + change, (state, path, depth, step)))
                continue
            if target >= first:
                estimate += timed[grown.translate(due)] + laid[grown]
                estimate += -costs[target] if state[target] else last_space
            elif target < board.foundations.start:
                estimate += by_due[target][grown]
            children.append((stage, estimate, (state, path, depth, step)))
        return sorted(children, key=itemgetter(1))[:_MOST_PLACINGS] if self._placing else children

    def _steps(self, state: BoardState, homes: Homes, path: "Path[BoardMove]") -> list[BoardMove]:
        """Leaves out the steps that could have come before the last, or in its place."""
        if path and path[1] == DRAW_STEP:
            return self._stepper.steps_after_a_draw(state, homes)
        steps = self._stepper.steps(state, homes)
        if not path or path[1][0] < 0:
            return steps
        source, pile, cards = path[1]
        if source in (foundations := self._board.variant.foundations) and pile in foundations:
            # A card changes foundations only to make way for another.
            steps = [step for step in steps if step[0] >= 0 and step[1] in (source, pile)]
        return [step for step in steps if step[0] != pile or step[2] != cards]

    def _forced(self, state: BoardState, homes: Homes, chosen: BoardMove | None) -> BoardMove | None:
        """A move to a foundation that no other card or foundation competes for, or else a safe one."""
        variant, wanted = self._board.variant, homes.wanted
        if chosen and chosen[0] in variant.foundations:
            return None
        if self._eager:
            fitting = [pile for pile in variant.free_piles if state[pile] and state[pile][-1] in wanted]
            if not fitting:
                return None
            choices = [wanted[state[pile][-1]] for pile in fitting]
            for pile, targets in zip(fitting, choices, strict=True):
                if len(targets) == 1 and choices.count(targets) == 1:
                    return pile, targets[0], 1
        return self._board.safe_step(state, homes)

    def _due(self, state: BoardState, homes: Homes) -> bytes:
        to_come = state[0][: len(state[0]) // _BLUR * _BLUR] if self._staged else b""
        if not (due := self._dues.get((homes.key, to_come))):
            due = self._dues[homes.key, to_come] = self._due_times.table(homes, to_come)
        return due

    def _talon_cost(self, stock: Pile, waste: Pile, due: bytes) -> int:
        return self._costs.by_due[0][stock] + self._costs.of(1, waste, due)

    def _action(
        self, state: BoardState, step: BoardMove, homes: Homes, costs: list[int], due: bytes
    ) -> tuple[int, int]:
        """How a draw, a deal or the like changes the cost, and the stage that it leads to."""
        if step == DRAW_STEP and self._draws_one:
            stock, waste = state[0][:-1], state[1] + state[0][-1:].translate(ALL_UP)
            return self._talon_cost(stock, waste, due) - costs[0] - costs[1], self._stage(
                stock, state[-1], homes
            )
        after, tableau = self._board.after(state, step), self._board.tableau
        change = self._weights.cramped * ((b"" in state[tableau]) - (b"" in after[tableau]))
        for pile, cost in enumerate(costs):
            if (cards := after[pile]) is not state[pile]:
                change += self._costs.of(pile, cards, due) - cost
        return change, self._stage(after[0], after[-1], homes)

    def _stage(self, stock: Pile, redeals: bytes, homes: Homes) -> int:
        to_come = (self._board.variant.goal - homes.count) * self._weights.band // 100
        return -to_come - len(stock) * self._staged - len(redeals) * self._pass

    def _staleness(self, state: BoardState, homes: Homes, cost: tuple[int, int]) -> tuple[int, int]:
        """What it costs to be much like states already tried: for every step, and for a mere rearrangement.

        Without this the search tries every ordering of a few harmless moves before it risks a real one.
        """
        visits, weights = self._visits, self._weights
        layout = (homes.key, state[self._settled], state[-1])
        runs = (layout, bytes(map(self._stubs.__getitem__, state[self._board.tableau])))
        layouts = visits[layout] = visits.get(layout, 0) + 1
        like_runs = visits[runs] = visits.get(runs, 0) + 1
        like_costs = visits[cost] = visits.get(cost, -1) + 1
        every = (isqrt(256 * like_runs) - 16) * weights.novelty_runs + like_costs * weights.novelty_cost
        return every, (isqrt(256 * layouts) - 16) * weights.novelty_layout
