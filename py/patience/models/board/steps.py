"""Lists the steps that lead on from a state. A test holds them equal to the engine's moves."""

from functools import partial

from patience.engine.actions import DiscardPair
from patience.engine.cards import Card, Pile
from patience.engine.reflexes import ForcedFill
from patience.engine.routes import run_length
from patience.engine.variant import Variant
from patience.engine.zones import CELL, FOUNDATION, TABLEAU, WASTE
from patience.search.memo import Memo

from .homes import SPACE, Homes, Seats
from .state import ACT, DRAW_STEP, FOLD, PAIRING, REDEALING, Board, BoardMove, BoardState

_SPACE = bytes([SPACE])


class Stepper:
    def __init__(self, board: Board, *, shuttles: bool = False) -> None:
        """With `shuttles`, a run that could go card by card through cells and spaces goes in one step."""
        self.board, variant = board, board.variant
        self._variant, self._pruning = variant, board.pruning
        self._first = variant.tableau[0]
        self._cells = variant.piles_of(CELL)
        self._forced_fill = variant.fill if isinstance(variant.fill, ForcedFill) else None
        self._shuttles = shuttles and not variant.runs and not variant.fill
        self._lifts: Memo[Pile, list[tuple[int, Card, Card | None]]] = Memo(
            partial(_lifts, variant, self._shuttles), 20_000
        )
        self._leaves_tableau = not variant.refuse_route(TABLEAU, self._first)
        self._exchanges = (FOUNDATION, FOUNDATION) in variant.routes
        self._pairing = variant.rules.one(DiscardPair)
        self._draws_wait = WASTE in variant.index and not variant.fill and not self._cells
        self._parks_waste = bool(self._cells) and not variant.refuse_route(WASTE, self._cells[0])
        folded = board.pruning.folded_draws
        self._side_piles = [
            (
                pile,
                kind,
                bool(self._cells) and not variant.refuse_route(kind, self._cells[0]) and kind != CELL,
            )
            for pile in variant.free_piles
            if (kind := variant.zones[pile].kind) != TABLEAU and not (folded and kind == WASTE)
        ]

    def fills(self, state: BoardState) -> list[BoardMove]:
        """The steps to choose between while a space must be filled."""
        if not self._forced_fill or b"" not in (tableau := state[self.board.tableau]):
            return []
        sources = self._forced_fill.stocked(self._variant, state)
        if self.board.piles_alike(state):
            return [(source, self._first + tableau.index(b""), 1) for source in sources]
        spaces = [space for space, pile in enumerate(tableau, self._first) if not pile]
        return [(source, space, 1) for space in spaces for source in sources]

    def steps(self, state: BoardState, homes: Homes) -> list[BoardMove]:
        """Every step but a forced fill. The likelier come first, and draws last."""
        board, first, wanted = self.board, self._first, homes.wanted
        tableau = state[board.tableau]
        tops = b"".join([pile[-1:] or _SPACE for pile in tableau])
        alike = board.piles_alike(state)
        spaces = [first + place for place, top in enumerate(tops) if top == SPACE] if SPACE in tops else []
        cell = next((cell for cell in self._cells if not state[cell]), None) if self._cells else None
        targets = spaces[:1] if alike else spaces

        steps = [
            (first + place, home, 1)
            for place, top in enumerate(tops)
            if top in wanted
            for home in wanted[top]
        ]
        incoming = self._from_the_side(state, homes, tops, targets, cell)
        if self._leaves_tableau:
            self._rearrange(steps, state, homes, tops, spaces, alike)
        steps += incoming
        if cell is not None:
            steps += [(first + place, cell, 1) for place, top in enumerate(tops) if top != SPACE]
        for source, card in homes.leavers:
            self._seat(steps, (source, 1), card, homes.seats[FOUNDATION], tops, targets)
            if self._exchanges:
                steps += [
                    (source, home, 1) for home in wanted.get(card, ()) if home != source and state[home]
                ]
        if not self._pruning.folded_draws and self._variant.actions:
            return self._with_actions(steps, state)
        return steps

    def steps_after_a_draw(self, state: BoardState, homes: Homes) -> list[BoardMove]:
        """Only those that could not just as well have been taken before it."""
        if not self._draws_wait:
            return self.steps(state, homes)
        tops = b"".join([pile[-1:] or _SPACE for pile in state[self.board.tableau]])
        spaces = [self._first + tops.index(SPACE)] if SPACE in tops else []
        return self._with_actions(self._from_the_side(state, homes, tops, spaces, None), state)

    def _from_the_side(
        self, state: BoardState, homes: Homes, tops: bytes, spaces: list[int], cell: int | None
    ) -> list[BoardMove]:
        """The steps from the stock, waste, reserves and cells."""
        steps: list[BoardMove] = []
        wanted = homes.wanted
        for source, kind, parks in self._side_piles:
            if pile := state[source]:
                if pile[-1] in wanted:
                    steps += [(source, home, 1) for home in wanted[pile[-1]]]
                self._seat(steps, (source, 1), pile[-1], homes.seats[kind], tops, spaces)
                if parks and cell is not None:
                    steps.append((source, cell, 1))
        if self._pruning.folded_draws:
            seats = homes.seats[WASTE]
            for index, stop in enumerate(self.board.talons[state[0], state[1], state[-1]].stops):
                if stop[0] in wanted:
                    steps += [(FOLD, home, index) for home in wanted[stop[0]]]
                self._seat(steps, (FOLD, index), stop[0], seats, tops, spaces)
                if cell is not None and self._parks_waste:
                    steps.append((FOLD, cell, index))
        return steps

    def _seat(
        self,
        steps: list[BoardMove],
        lift: tuple[int, int],
        card: Card,
        seats: Seats,
        tops: bytes,
        spaces: list[int],
    ) -> None:
        hosts = tops.translate(seats.hosts[card])
        place = hosts.find(1)
        while place >= 0:
            steps.append((lift[0], self._first + place, lift[1]))
            place = hosts.find(1, place + 1)
        if spaces and card in seats.spaces:
            steps += [(lift[0], space, lift[1]) for space in spaces]

    def _rearrange(
        self,
        steps: list[BoardMove],
        state: BoardState,
        homes: Homes,
        tops: bytes,
        spaces: list[int],
        alike: bool,
    ) -> None:
        """Adds the moves within the tableau.

        This is the inner loop, so it repeats `_seat` rather than call it.
        """
        first, lifts, wanted = self._first, self._lifts, homes.wanted
        all_hosts, openers = homes.seats[TABLEAU]
        whole_runs = self._pruning.whole_runs and alike
        reach = reach_into_space = 104
        if self._shuttles:
            usable = len(spaces) if len(openers) == SPACE else 0
            cells = state[self.board.cells].count(b"") + 1
            reach, reach_into_space = cells << usable, cells << max(usable - 1, 0)
        if alike:
            spaces = spaces[:1]
        for source, pile in enumerate(state[self.board.tableau], first):
            for count, card, seat in lifts[pile]:
                if count > reach:
                    break
                if not whole_runs or seat is None or seat in wanted:
                    hosts = tops.translate(all_hosts[card])
                    place = hosts.find(1)
                    while place >= 0:
                        if first + place != source:
                            steps.append((source, first + place, count))
                        place = hosts.find(1, place + 1)
                if (
                    spaces
                    and card in openers
                    and count <= reach_into_space
                    and (count < len(pile) or not alike)
                ):
                    steps += [(source, space, count) for space in spaces]

    def _with_actions(self, steps: list[BoardMove], state: BoardState) -> list[BoardMove]:
        variant = self._variant
        if self._pairing:
            row, followers = state[self._first], self._pairing.relation.followers
            pairs = [
                (ACT, PAIRING, place)
                for place in range(1, len(row))
                if row[place] in followers[row[place - 1]]
            ]
            if pairs and self._pruning.first_pair:
                return pairs[:1]
            steps += pairs
        if "draw" in variant.actions and state[0]:
            steps.append(DRAW_STEP)
        redeal = variant.redeal
        if redeal and (state[-1] or redeal.limit is None) and not redeal.untimely(variant, state):
            steps.append((ACT, REDEALING, 0))
        return steps


def _lifts(variant: Variant, shuttles: bool, pile: Pile) -> list[tuple[int, Card, Card | None]]:
    """Each number of cards that may be lifted, the lowest of them, and the card that it is built on."""
    build = variant.tableau_zone.build
    run = run_length(build, pile) if build else 1
    sizes = variant.runs.sizes(variant, pile) if variant.runs else range(2, run * shuttles + 1)
    return [(size, pile[-size], pile[-size - 1] if size < run else None) for size in (1, *sizes) if pile]
